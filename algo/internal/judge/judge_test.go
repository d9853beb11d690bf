package judge

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/judge/shrink"
	"chokepoint/algo/internal/mutants"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
	"chokepoint/algo/roads"
)

const (
	testTimeout = 2 * time.Minute
	// minFailingN is the smallest n at which a fake program crashes or hangs.
	minFailingN = 4
)

// fakeRunner parses standard input, and calls run instead of executing a program.
type fakeRunner struct {
	problem *problem.Problem
	run     func(in *problem.Input, limits RunLimits) RunResult
}

func (r fakeRunner) Run(ctx context.Context, stdin []byte, limits RunLimits) (RunResult, error) {
	source, err := contest.Read(r.problem, stdin, problem.DefaultLimits(), nil)
	if err != nil {
		return RunResult{}, err
	}
	return r.run(source.Input, limits), ctx.Err()
}

func newFakeJudge(p *problem.Problem, run func(*problem.Input, RunLimits) RunResult) Judge {
	return Judge{Problem: p, Runner: fakeRunner{p, run}, TimeLimit: time.Second}
}

func newMutantJudge(mutant mutants.Mutant) Judge {
	return newFakeJudge(mutant.Problem, func(in *problem.Input, _ RunLimits) RunResult {
		return RunResult{Stdout: scan.FormatLines(mutant.Solve(in), 1<<30)}
	})
}

// newCorrectJudge judges a correct program, except that a run returns override's result unless that is accepted.
func newCorrectJudge(p *problem.Problem, override func(n int, limits RunLimits) RunResult) Judge {
	return newFakeJudge(p, func(in *problem.Input, limits RunLimits) RunResult {
		result := override(in.N, limits)
		if result.Verdict == VerdictAccepted {
			answers, _ := p.Solve(in, nil) // RunTest has validated the input
			result.Stdout = scan.FormatLines(answers, in.N)
		}
		return result
	})
}

// crashFromThreshold also crashes at a smaller n, with another status, which shrinking must not accept.
func crashFromThreshold(n int, _ RunLimits) RunResult {
	if n >= minFailingN {
		return RunResult{Verdict: VerdictRuntimeError, ExitStatus: "exit status 3"}
	}
	return RunResult{Verdict: VerdictRuntimeError, ExitStatus: "exit status 4"}
}

func runSmallTest(t *testing.T, j Judge) *TestResult {
	t.Helper()
	result, err := j.runGeneratedTest(t.Context(), generate.Options{Shape: "chain", Size: problem.Size{N: 8, M: 10, Q: 4}, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// findWrongAnswer uses a Duration so long that no input is skipped on a loaded machine.
func findWrongAnswer(t *testing.T, j Judge, jobs int) *SearchResult {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), testTimeout)
	defer cancel()
	result, err := Search{Judge: j, Seed: 1, Jobs: jobs, Duration: time.Hour}.Run(ctx)
	if err != nil || result.Failure == nil || result.Failure.Verdict != VerdictWrongAnswer {
		t.Fatalf("failure %+v, error %v", result.Failure, err)
	}
	return result
}

func shrinkFailure(t *testing.T, j Judge, failure *TestResult) *TestResult {
	t.Helper()
	best, isComplete := j.Shrink(t.Context(), failure, testTimeout, func(problem.Size) {})
	if !isComplete || best.Verdict != failure.Verdict {
		t.Errorf("verdict %d shrank to verdict %d, isComplete = %t", failure.Verdict, best.Verdict, isComplete)
	}
	return best
}

func TestMutantsAreDetectedAndShrunk(t *testing.T) {
	for _, mutant := range mutants.All() {
		t.Run(mutant.Problem.Name+" "+mutant.Name, func(t *testing.T) {
			j := newMutantJudge(mutant)
			if best := shrinkFailure(t, j, findWrongAnswer(t, j, 2).Failure); best.Input.N > 6 || best.Input.Size().Q != mutant.MinQueryCount {
				t.Errorf("shrunk only to\n%s", best.Stdin)
			}
		})
	}
}

func TestFailureIsIndependentOfJobCount(t *testing.T) {
	for _, mutant := range mutants.All()[:3] {
		j := newMutantJudge(mutant)
		if serial, parallel := findWrongAnswer(t, j, 1).FailureOptions, findWrongAnswer(t, j, 5).FailureOptions; serial != parallel {
			t.Errorf("%s: 1 job found %+v, and 5 jobs %+v", mutant.Name, serial, parallel)
		}
	}
}

func TestZeroDurationSearchReachesContestSize(t *testing.T) {
	for _, p := range registry.Problems {
		j := newCorrectJudge(p, func(int, RunLimits) RunResult { return RunResult{} })
		result, err := Search{Judge: j, Seed: 1, Jobs: 2}.Run(t.Context())
		if err != nil || result.Failure != nil || result.SizeRanges[0].PassedCount == 0 || result.LargestSize != p.Contest.Max {
			t.Errorf("%s: largest %v, failed = %t, error %v", p.Name, result.LargestSize, result.Failure != nil, err)
		}
	}
}

func TestPlannedInputsAreValidTestCases(t *testing.T) {
	for _, p := range registry.Problems {
		for _, sizeRange := range newSizeRanges(p) {
			indexes := []int{0, sizeRange.batchSize()} // in the last range, one at the contest's maximum and one below it
			if sizeRange.MaxN <= 500 {
				for index := 1; index < sizeRange.batchSize(); index++ {
					indexes = append(indexes, index)
				}
			}
			for _, index := range indexes {
				options := sizeRange.planInput(p, 1, index)
				options.Signed = p.HasEvents && index%2 == 1
				if err := validateGeneratedText(p, options); err != nil || options.N < sizeRange.MinN || options.N > sizeRange.MaxN {
					t.Errorf("%s %+v in %+v: %v", p.Name, options, sizeRange, err)
				}
			}
		}
	}
}

func validateGeneratedText(p *problem.Problem, options generate.Options) error {
	text, err := generate.Text(p, options)
	if err != nil {
		return err
	}
	source, err := contest.Read(p, text, problem.DefaultLimits(), nil)
	if err != nil {
		return err
	}
	return errors.Join(source.CheckLayout(text), shrink.ValidateTestCase(p, source.Input))
}

func TestRuntimeErrorShrinksWithSameExitStatus(t *testing.T) {
	j := newCorrectJudge(roads.Problem, crashFromThreshold)
	best := shrinkFailure(t, j, runSmallTest(t, j))
	if best.Input.Size() != (problem.Size{N: minFailingN, M: minFailingN - 1, Q: 1}) || best.ExitStatus != "exit status 3" {
		t.Errorf("%s on\n%s", best.ExitStatus, best.Stdin)
	}
}

func TestTimeoutShrinksToThreshold(t *testing.T) {
	// A slow program exceeds the shortened limit at a smaller n, which the full limit must reject.
	for name, minSlowN := range map[string]int{"hang": minFailingN, "slow": minFailingN - 1} {
		var timeLimits []time.Duration
		j := newCorrectJudge(roads.Problem, func(n int, limits RunLimits) (result RunResult) {
			timeLimits = append(timeLimits, limits.Time)
			if n >= minFailingN || n >= minSlowN && limits.Time < time.Second {
				result.Verdict = VerdictTimeLimitExceeded
			}
			return result
		})
		best := shrinkFailure(t, j, runSmallTest(t, j))
		if best.Input.Size() != (problem.Size{N: minFailingN, M: minFailingN - 1, Q: 1}) || slices.Min(timeLimits) != 100*time.Millisecond {
			t.Errorf("%s: shortest limit %v, shrunk to\n%s", name, slices.Min(timeLimits), best.Stdin)
		}
	}
}

func TestLoadExcusesOnlyTimeout(t *testing.T) {
	for _, verdict := range []Verdict{VerdictTimeLimitExceeded, VerdictRuntimeError} {
		var hasFailed atomic.Bool
		j := newCorrectJudge(roads.Problem, func(int, RunLimits) (result RunResult) {
			if !hasFailed.Swap(true) {
				result.Verdict = verdict
			}
			return result
		})
		result, err := Search{Judge: j, Seed: 1, Jobs: 2}.Run(t.Context())
		isExcused := verdict == VerdictTimeLimitExceeded
		if err != nil || (result.Failure == nil) != isExcused || result.TimedOutOnlyInParallel != isExcused || result.IsNondeterministic == isExcused {
			t.Errorf("verdict %d: result %+v, error %v", verdict, result, err)
		}
	}
}

func TestCanceledShrinkReturnsBestFailure(t *testing.T) {
	j := newCorrectJudge(roads.Problem, crashFromThreshold)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	best, isComplete := j.Shrink(ctx, runSmallTest(t, j), testTimeout, func(problem.Size) { cancel() })
	if isComplete || best.Verdict != VerdictRuntimeError || best.Input.Size().Q != 1 {
		t.Errorf("isComplete = %t with verdict %d on\n%s", isComplete, best.Verdict, best.Stdin)
	}
}
