package shrink_test

import (
	"context"
	"reflect"
	"slices"
	"testing"

	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/judge/shape"
	"chokepoint/algo/internal/judge/shrink"
	"chokepoint/algo/internal/mutants"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
)

func generateInput(t *testing.T, p *problem.Problem, shapeName string, size problem.Size) *problem.Input {
	t.Helper()
	in, err := generate.Input(p, generate.Options{Shape: shapeName, Size: size, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func findFirstMismatch(s mutants.Mutant, in *problem.Input) (int, bool) {
	expected, _ := s.Problem.Solve(in, nil)
	for i, actual := range s.Solve(in) {
		if actual != expected[i] {
			return i, true
		}
	}
	return 0, false
}

// checkShrinks reports whether s fails on in at all.
func checkShrinks(t *testing.T, s mutants.Mutant, in *problem.Input) bool {
	t.Helper()
	query, fails := findFirstMismatch(s, in)
	if !fails {
		return false
	}
	var lastFailed, lastImproved *problem.Input
	minimized := shrink.Minimize(t.Context(), s.Problem, in, query, shrink.Oracle{
		Fails: func(candidate *problem.Input) (int, bool) {
			if err := shrink.ValidateTestCase(s.Problem, candidate); err != nil {
				t.Fatalf("invalid candidate: %v", err)
			}
			query, fails := findFirstMismatch(s, candidate)
			if fails {
				lastFailed = candidate
			}
			return query, fails
		},
		OnImprovement: func(best *problem.Input) {
			if lastImproved = best; best != lastFailed {
				t.Error("the best input is not the one that last failed")
			}
		},
	})
	if _, fails := findFirstMismatch(s, minimized); !fails || minimized != lastImproved || minimized.N > 6 || minimized.Size().Q != s.MinQueryCount {
		t.Errorf("from %v, fails = %t on\n%s", in.Size(), fails, contest.Write(s.Problem, minimized, false))
	}
	return true
}

func TestMutantFailuresShrinkFromEveryShape(t *testing.T) {
	for _, s := range mutants.All() {
		t.Run(s.Problem.Name+" "+s.Name, func(t *testing.T) {
			t.Parallel()
			detected := false
			for _, name := range shape.Names() {
				detected = checkShrinks(t, s, generateInput(t, s.Problem, name, problem.Size{N: 300, M: 500, Q: 300})) || detected
			}
			if !detected {
				t.Error("no shape detects the mutant")
			}
		})
	}
}

func TestContestSizeShrinks(t *testing.T) {
	for _, s := range mutants.All() {
		if slices.Contains([]string{"one-detour", "one-pass", "first-report"}, s.Name) {
			t.Run(s.Name, func(t *testing.T) {
				t.Parallel()
				if !checkShrinks(t, s, generateInput(t, s.Problem, "local", s.Problem.Contest.Max)) {
					t.Error("the input does not detect the mutant")
				}
			})
		}
	}
}

func TestSizeDependentFailureShrinksToThreshold(t *testing.T) {
	for _, p := range registry.Problems {
		runCount := 0
		minimized := shrink.Minimize(t.Context(), p, generateInput(t, p, "deep", problem.Size{N: 2500, M: 4000, Q: 100}), 0, shrink.Oracle{
			Fails: func(in *problem.Input) (int, bool) {
				runCount++
				return 0, in.N > 1000
			},
		})
		if expected := (problem.Size{N: 1001, M: 1000, Q: 1}); minimized.Size() != expected || runCount > 1000 {
			t.Errorf("%s: %v after %d runCount, expected %v", p.Name, minimized.Size(), runCount, expected)
		}
	}
}

func TestCancellationReturnsBestInput(t *testing.T) {
	p := registry.Problems[0]
	size := problem.Size{N: 50, M: 70, Q: 50}
	in := generateInput(t, p, "random", size)
	ctx, cancel := context.WithCancel(t.Context())
	runCount := 0
	minimized := shrink.Minimize(ctx, p, in, 7, shrink.Oracle{Fails: func(*problem.Input) (int, bool) {
		runCount++
		cancel()
		return 0, true
	}})
	if runCount != 1 || !slices.Equal(minimized.Pairs, in.Query(7)) {
		t.Errorf("%d runCount left the queries %v", runCount, minimized.Pairs)
	}
	if !reflect.DeepEqual(in, generateInput(t, p, "random", size)) {
		t.Error("the original input was changed")
	}
}

func TestValidateTestCaseAndNormalize(t *testing.T) {
	for _, c := range []struct{ problem, text, normalized string }{
		{"roads", "2 2 1\n1 2\n1 2\n1 2\n", "2 1 1\n1 2\n1 2\n"},
		{"roads", "2 1 2\n1 2\n2 2\n1 2\n", "2 1 1\n1 2\n1 2\n"},
		{"dominators", "2 3 1\n1 2\n2 2\n2 1\n2 1\n", "2 2 1\n1 2\n2 1\n2 1\n"},
		{"sabotage", "2 2 1\n2 1\n1 2\n0\n", "2 1 1\n2 1\n0\n"},
		{"sabotage", "3 2 1\n1 2\n2 3\n2\n1 2\n1 2\n", "3 2 1\n1 2\n2 3\n1\n1 2\n"},
		// These remain invalid after Normalize.
		{"roads", "2 1 0\n1 2\n", ""},
		{"roads", "2 1 1\n1 2\n2 1\n", ""},
		{"dominators", "1 0 1\n1 1\n", ""},
		{"dominators", "4 9 1\n1 2\n1 3\n1 4\n2 1\n2 3\n2 4\n3 1\n3 2\n3 4\n1 2\n", ""},
	} {
		p, _ := registry.Find(c.problem)
		source, err := contest.Read(p, []byte(c.text), problem.DefaultLimits(), nil)
		if err != nil {
			t.Fatal(err)
		}
		if shrink.ValidateTestCase(p, source.Input) == nil {
			t.Errorf("%s %q passes ValidateTestCase", c.problem, c.text)
		}
		normalized, actual := shrink.Normalize(p, source.Input), ""
		if shrink.ValidateTestCase(p, normalized) == nil {
			actual = string(contest.Write(p, normalized, false))
		}
		if actual != c.normalized {
			t.Errorf("%s %q normalizes to %q, expected %q", c.problem, c.text, actual, c.normalized)
		}
	}
}
