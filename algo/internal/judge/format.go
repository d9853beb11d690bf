package judge

import (
	"context"

	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/judge/shape"
	"chokepoint/algo/problem"
)

// DetectSignedFormat reports whether the program reads events as signed channel numbers. It runs the sample in both
// formats. If the program fails both, the format in which it does better on a few more inputs is taken.
func (j Judge) DetectSignedFormat(ctx context.Context) (bool, error) {
	const extraInputCount = 6
	if !j.Problem.HasEvents {
		return false, nil
	}
	sample, err := contest.Read(j.Problem, []byte(j.Problem.Sample), problem.DefaultLimits(), nil)
	if err != nil {
		return false, err
	}
	inputs := []*problem.Input{sample.Input}
	for i := range extraInputCount {
		in, err := generate.Input(j.Problem, generate.Options{Shape: shape.All[i].Name, Size: problem.Size{N: 3 + i, M: 2 + i + i/2, Q: 12}, Seed: 1})
		if err != nil {
			return false, err
		}
		inputs = append(inputs, in)
	}

	var scores [2]int // by format
	var exceededLimit [2]bool
	for _, in := range inputs {
		for format := range scores {
			if exceededLimit[format] {
				continue // further runs would be as slow
			}
			j.Signed = format == 1
			result, err := j.RunTest(ctx, in)
			switch {
			case err != nil:
				return false, err
			case result.Report == nil:
				exceededLimit[format] = result.Verdict != VerdictRuntimeError
			case result.Report.Matches() && in == sample.Input:
				return j.Signed, nil
			case result.Report.Matches():
				scores[format] += 2
			case result.Report.HasExpectedCount():
				scores[format]++
			}
		}
	}
	return scores[1] > scores[0], nil
}
