package judge

import (
	"context"
	"time"

	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/problem"
)

// Timing is a program's time on an input of one size.
type Timing struct {
	Size     problem.Size
	Time     time.Duration
	TimedOut bool
}

// Scaling shows how a program's time grows toward a timeout.
type Scaling struct {
	Timings []Timing // by ascending size; only the last has timed out
	// IsSlow means that the time grew steadily to the limit, which rules out an infinite loop.
	IsSlow bool
}

// MeasureScaling times the program on inputs like the one that options generates, on which it has timed out.
// Their size doubles until one times out.
func (j Judge) MeasureScaling(ctx context.Context, options generate.Options) (Scaling, error) {
	// Halving the size divides the time of a quartic algorithm by 16.
	const maxHalvingCount, minVertexCount, maxGrowthFactor = 7, 8, 20
	var scaling Scaling
	timeout := Timing{options.Size, j.MaxRunTime(), true}
	for shift := maxHalvingCount; shift > 0; shift-- {
		smaller := options
		smaller.N, smaller.Q = options.N>>shift, max(1, options.Q>>shift)
		if smaller.N < minVertexCount {
			continue
		}
		smaller.M = min(smaller.N-1+(options.M-options.N+1)>>shift, j.Problem.Kind.MaxEdges(smaller.N), j.Problem.Contest.MaxEdges(smaller.N))
		result, err := j.runGeneratedTest(ctx, smaller)
		if err != nil {
			return Scaling{}, err
		}
		if result.Verdict == VerdictTimeLimitExceeded {
			timeout.Size = smaller.Size
			break
		}
		if result.Report != nil {
			scaling.Timings = append(scaling.Timings, Timing{smaller.Size, result.Time(), false})
		}
	}
	if count := len(scaling.Timings); count > 0 {
		// The first timing is mostly startup time.
		growth := scaling.Timings[count-1].Time - scaling.Timings[0].Time
		scaling.IsSlow = maxGrowthFactor*growth >= j.MaxRunTime()
	}
	scaling.Timings = append(scaling.Timings, timeout)
	return scaling, nil
}

// IsNondeterministic runs the program again on failure's input, and reports whether it passes or gives other answers.
func (j Judge) IsNondeterministic(ctx context.Context, failure *TestResult) bool {
	const repeatCount = 2
	if failure.Verdict != VerdictWrongAnswer && failure.Verdict != VerdictRuntimeError {
		return false
	}
	for range repeatCount {
		result, err := j.RunData(ctx, failure.TestData)
		if err != nil {
			return false
		}
		if result.Verdict == VerdictAccepted || result.Report != nil && failure.Report != nil && string(result.Stdout) != string(failure.Stdout) {
			return true
		}
	}
	return false
}
