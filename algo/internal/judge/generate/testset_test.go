package generate_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"chokepoint/algo/internal/format/scan"

	"chokepoint/algo/dominators"
	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/judge/shrink"
	"chokepoint/algo/internal/mutants"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
	"chokepoint/algo/roads"
)

func TestSetKillsEveryMutant(t *testing.T) {
	for _, s := range mutants.All() {
		for seed := range uint64(5) {
			isKilled := slices.ContainsFunc(generate.ListTests(s.Problem, seed, false), func(test generate.Test) bool {
				in, err := generate.Input(s.Problem, test.Options)
				if err != nil {
					t.Fatal(err)
				}
				expected, err := s.Problem.Solve(in, nil)
				if err != nil {
					t.Fatal(err)
				}
				return !slices.Equal(s.Solve(in), expected)
			})
			if !isKilled {
				t.Errorf("%s %s passes the set of seed %d", s.Problem.Name, s.Name, seed)
			}
		}
	}
}

func TestSetFilesAreStrictlyValidAndAnswered(t *testing.T) {
	for _, p := range registry.Problems {
		for _, signed := range []bool{false, true} {
			if !signed || p.HasEvents {
				t.Run(fmt.Sprintf("%s signed=%t", p.Name, signed), func(t *testing.T) {
					t.Parallel()
					checkSetFiles(t, p, signed)
				})
			}
		}
	}
}

func checkSetFiles(t *testing.T, p *problem.Problem, signed bool) {
	var last solvedInput
	fileCount := 0
	err := generate.WriteTestSet(p, 1, signed, nil, func(name string, data []byte) error {
		if name == generate.ManifestName {
			return nil
		}
		number, isInput := fileCount/2+1, fileCount%2 == 0
		fileCount++
		if !isInput {
			if name != fmt.Sprintf("%02d.ans", number) || !bytes.Equal(data, scan.FormatLines(last.Answers, last.Input.N)) {
				t.Errorf("%s does not hold the answers to test %d", name, number)
			}
			return nil
		}
		header, _, _ := bytes.Cut(data, []byte{'\n'})
		if name != fmt.Sprintf("%02d.in", number) || (len(bytes.Fields(header)) == 2) != signed {
			t.Errorf("test %d is called %s and starts with %q", number, name, header)
		}
		last = solveText(t, p, data)
		if err := shrink.ValidateTestCase(p, last.Input); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if fileCount != 2*len(generate.ListTests(p, 1, signed)) || last.Input.N != p.Contest.Max.N {
		t.Errorf("%d files, ending at size %v", fileCount, last.Input.Size())
	}
}

func TestSubtasksCoverTestsAndManifestListsThem(t *testing.T) {
	for _, p := range registry.Problems {
		totalPoints, uncovered := 0, generate.ListTests(p, 1, false)
		for _, subtask := range generate.ListSubtasks(p) {
			previousCount := len(uncovered)
			if uncovered = slices.DeleteFunc(uncovered, func(test generate.Test) bool { return test.Subtask == subtask.Name }); len(uncovered) < previousCount {
				totalPoints += subtask.Points
			}
		}
		if totalPoints != 100 || len(uncovered) > 0 {
			t.Errorf("%s: %d points, tests without a subtask: %v", p.Name, totalPoints, uncovered)
		}
	}

	var manifest struct{ Tests []generate.Test }
	err := generate.WriteTestSet(dominators.Problem, 1, false, nil, func(name string, data []byte) error {
		if name == generate.ManifestName {
			return json.Unmarshal(data, &manifest)
		}
		return nil
	})
	tests := generate.ListTests(dominators.Problem, 1, false)
	if err != nil || !slices.EqualFunc(manifest.Tests, tests, func(a, b generate.Test) bool {
		return a.Name == b.Name && a.Subtask == b.Subtask && a.Shape == b.Shape && a.Size == b.Size
	}) {
		t.Errorf("manifest %v, error %v", manifest, err)
	}
	for _, test := range tests {
		if test.Subtask == "acyclic" || test.Subtask == "tree" {
			in, err := generate.Input(dominators.Problem, test.Options)
			// The validator of roads rejects a cycle.
			if err != nil || roads.Problem.Validate(&problem.Input{N: in.N, Edges: in.Edges}) != nil {
				t.Errorf("test %s has a cycle (%v)", test.Name, err)
			}
		}
	}
}
