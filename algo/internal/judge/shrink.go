package judge

import (
	"context"
	"time"

	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/judge/shape"
	"chokepoint/algo/internal/judge/shrink"
	"chokepoint/algo/problem"
)

// Shrink returns the smallest input that it finds with the verdict and exit status of failure, and whether it completed
// before ctx was canceled or timeout elapsed. Runs are serial. onProgress receives the size of each new best input.
func (j Judge) Shrink(ctx context.Context, failure *TestResult, timeout time.Duration, onProgress func(problem.Size)) (best *TestResult, isComplete bool) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if failure.Verdict == VerdictTimeLimitExceeded {
		if hang, isComplete := j.shrinkHang(ctx, failure, timeout/3, onProgress); hang != nil && isComplete {
			return hang, true
		} else if hang != nil {
			failure = hang
		}
	}
	return j.shrinkInput(ctx, failure, onProgress)
}

func (j Judge) shrinkInput(ctx context.Context, failure *TestResult, onProgress func(problem.Size)) (best *TestResult, isComplete bool) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	best, latest := failure, failure
	shrink.Minimize(ctx, j.Problem, failure.Input, failure.FailingQuery(), shrink.Oracle{
		Fails: func(in *problem.Input) (int, bool) {
			result, err := j.RunTest(ctx, in)
			if err != nil {
				cancel()
				return 0, false
			}
			if result.Verdict != failure.Verdict || result.ExitStatus != failure.ExitStatus {
				return 0, false
			}
			latest = result
			return result.FailingQuery(), true
		},
		OnImprovement: func(in *problem.Input) {
			best = latest
			onProgress(in.Size())
		},
	})
	return best, ctx.Err() == nil
}

// shrinkHang assumes that a timeout is an infinite loop, which a much shorter time limit also detects.
// It verifies the result under j.TimeLimit, and returns nil if the program was only slow.
func (j Judge) shrinkHang(ctx context.Context, failure *TestResult, timeout time.Duration, onProgress func(problem.Size)) (hang *TestResult, isComplete bool) {
	fastJudge := j
	fastJudge.wallClockOnly, fastJudge.TimeAllowance = true, 0
	fastJudge.TimeLimit = 100*time.Millisecond + 3*fastJudge.measureStartupTime(ctx)
	if 2*fastJudge.TimeLimit > j.TimeLimit {
		return nil, false
	}
	fastCtx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	candidate, isComplete := fastJudge.shrinkInput(fastCtx, failure, onProgress)
	if candidate == failure {
		return failure, isComplete
	}
	if result, err := j.RunTest(ctx, candidate.Input); err == nil && result.Verdict == VerdictTimeLimitExceeded {
		return result, isComplete
	}
	onProgress(failure.Input.Size())
	return nil, false
}

// measureStartupTime returns the run time on the smallest input, or 0 if that run times out.
func (j Judge) measureStartupTime(ctx context.Context) time.Duration {
	j.TimeLimit /= 4
	result, err := j.runGeneratedTest(ctx, generate.Options{Shape: shape.All[0].Name, Size: problem.Size{N: 2, M: 1, Q: 1}})
	if err != nil || result.Verdict == VerdictTimeLimitExceeded {
		return 0
	}
	return result.Duration
}
