package mutants

import (
	"slices"
	"testing"

	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
)

// This ensures that a mutant fails only because of its own mutation.
func TestUnmutatedSolutionsAreCorrect(t *testing.T) {
	unmutated := map[string]func(*problem.Input) []int32{
		"roads": roadsMutations{}.solve, "dominators": dominatorsMutations{}.solve, "sabotage": sabotageMutations{}.solve,
	}
	for _, p := range registry.Problems {
		for _, test := range generate.ListTests(p, 1, false) {
			options := test.Options
			if options.N > max(300, p.Contest.Max.N/10) {
				continue
			}
			in, err := generate.Input(p, options)
			if err != nil {
				t.Fatal(err)
			}
			if expected, err := p.Solve(in, nil); err != nil || !slices.Equal(unmutated[p.Name](in), expected) {
				t.Errorf("%s %+v: the answers differ (%v)", p.Name, options, err)
			}
		}
	}
}

func TestEachProblemHasAtLeastFourMutants(t *testing.T) {
	for _, p := range registry.Problems {
		if problemMutants := slices.DeleteFunc(All(), func(s Mutant) bool { return s.Problem != p }); len(problemMutants) < 4 {
			t.Errorf("%s has %d mutants, expected at least 4", p.Name, len(problemMutants))
		}
	}
}
