package bruteforce

import (
	"errors"
	"fmt"
	"slices"

	"chokepoint/algo/problem"
)

// Verify compares p.Solve and p.Validate with brute force, and reports whether the input is valid.
func Verify(p *problem.Problem, in *problem.Input) (possible bool, err error) {
	sets, possible := FindCountedVertices(p, in)
	answers, solveErr := p.Solve(in, nil)
	if validateErr := p.Validate(in); fmt.Sprint(validateErr) != fmt.Sprint(solveErr) {
		return possible, newMismatchError(in, "Validate returned %v, but Solve returned %v", validateErr, solveErr)
	}
	if !possible {
		if _, rejected := errors.AsType[*problem.InputError](solveErr); !rejected || answers != nil {
			return false, newMismatchError(in, "an impossible input gets %v, %v", answers, solveErr)
		}
		return false, nil
	}
	if solveErr != nil || len(answers) != len(sets) {
		return true, newMismatchError(in, "a possible input gets %d answers, %v", len(answers), solveErr)
	}
	for i, set := range sets {
		if int(answers[i]) != len(set) {
			return true, newMismatchError(in, "query %v: got %d, expected %d", in.Query(i), answers[i], len(set))
		}
	}
	return true, nil
}

// VerifyExplanations compares the vertices of each explanation of a valid input with brute force.
// It calls inspect with every vertex's witness, and whether that vertex is counted.
func VerifyExplanations(p *problem.Problem, in *problem.Input, inspect func(queryIndex int, v int32, counted bool, w *problem.Witness) error) error {
	sets, _ := FindCountedVertices(p, in)
	explain := p.NewExplainer(in)
	for i, set := range sets {
		for v := range int32(in.N + 1) {
			e, err := explain(in.Query(i), v)
			switch {
			case err != nil:
			case !slices.Equal(e.Vertices, set):
				err = fmt.Errorf("got vertices %v, expected %v", e.Vertices, set)
			case (e.Witness == nil) != (v == 0):
				err = fmt.Errorf("the witness is %v", e.Witness)
			case v != 0:
				err = inspect(i, v, slices.Contains(set, v), e.Witness)
			}
			if err != nil {
				return newMismatchError(in, "query %v, vertex %d: %w", in.Query(i), v, err)
			}
		}
	}
	return nil
}

func newMismatchError(in *problem.Input, format string, args ...any) error {
	return fmt.Errorf("%w\nin the input %.2000s", fmt.Errorf(format, args...), fmt.Sprintf("%+v", *in))
}
