package generate_test

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"chokepoint/algo/internal/format/contest"

	"chokepoint/algo/dominators"
	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/judge/shape"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
	"chokepoint/algo/roads"
	"chokepoint/algo/sabotage"
)

type solvedInput struct {
	Text    []byte
	Input   *problem.Input
	Answers []int32
}

// solveText solves a text, which must pass the strict checks.
func solveText(t *testing.T, p *problem.Problem, text []byte) solvedInput {
	t.Helper()
	source, err := contest.Read(p, text, problem.DefaultLimits(), nil)
	if err != nil {
		t.Fatal(err)
	}
	answers, err := p.Solve(source.Input, nil)
	if err := errors.Join(err, source.CheckLayout(text), contest.CheckRules(p, source.Input)); err != nil {
		t.Fatalf("%s %.40q: %v", p.Name, text, err)
	}
	return solvedInput{text, source.Input, answers}
}

func generateAndSolve(t *testing.T, p *problem.Problem, options generate.Options) solvedInput {
	t.Helper()
	text, err := generate.Text(p, options)
	if err != nil {
		t.Fatal(err)
	}
	solved := solveText(t, p, text)
	if solved.Input.Size() != options.Size {
		t.Fatalf("%s %v: got the size %v", p.Name, options, solved.Input.Size())
	}
	return solved
}

func TestPresetsAreValidNontrivialAndStable(t *testing.T) {
	// A seed names the same bytes in every release: benchmarks and users' bug reports rely on it.
	pinned := map[string]string{
		"roads":      "8f8aabbedcc690cf",
		"dominators": "49621a65af69c211",
		"sabotage":   "b8db75c1f56b5e09",
	}
	for _, p := range registry.Problems {
		hash := sha256.New()
		for _, name := range shape.Names() {
			for _, preset := range generate.Presets(p) {
				solved := generateAndSolve(t, p, generate.Options{Shape: name, Size: preset.Size, Seed: 1})
				hash.Write(solved.Text)
				zeros := preset.Q - len(slices.DeleteFunc(solved.Answers, func(answer int32) bool { return answer == 0 }))
				if preset.Q >= 100 && 2*zeros >= preset.Q {
					t.Errorf("%s %s %s: %d of %d answers are 0", p.Name, name, preset.Name, zeros, preset.Q)
				}
			}
		}
		if actual := fmt.Sprintf("%.8x", hash.Sum(nil)); actual != pinned[p.Name] {
			t.Errorf("the inputs of %s have the hash %s", p.Name, actual)
		}
	}
}

func TestSeedsDiffer(t *testing.T) {
	for _, p := range registry.Problems {
		options := generate.Options{Shape: "chain", Size: generate.Presets(p)[1].Size}
		first := generateAndSolve(t, p, options)
		if options.Seed++; bytes.Equal(first.Text, generateAndSolve(t, p, options).Text) {
			t.Errorf("%s ignores the seed", p.Name)
		}
	}
}

func TestBothFormatsHoldTheSameEvents(t *testing.T) {
	for _, name := range shape.Names() {
		options := generate.Options{Shape: name, Size: problem.Size{N: 300, M: 400, Q: 200}}
		first := generateAndSolve(t, sabotage.Problem, options)
		options.Signed = true
		second := generateAndSolve(t, sabotage.Problem, options)
		if !bytes.HasPrefix(second.Text, []byte("300 400\n")) || !slices.Equal(first.Input.Pairs, second.Input.Pairs) || !slices.Equal(first.Answers, second.Answers) {
			t.Errorf("%s differs between the formats", name)
		}
	}
}

func TestSparsestAndDensestInputsAreValid(t *testing.T) {
	for _, p := range registry.Problems {
		for _, name := range shape.Names() {
			for _, n := range []int{1, 2, 3, 4, 10, 40} {
				for _, m := range []int{n - 1, generate.DefaultEdgeCount(p, n), p.Kind.MaxEdges(n)} {
					in, err := generate.Input(p, generate.Options{Shape: name, Size: problem.Size{N: n, M: m, Q: 20}})
					if err != nil || in.Size().Q != 20 || p.Validate(in) != nil {
						t.Fatalf("%s %s, n = %d, m = %d: %+v, %v", p.Name, name, n, m, in, err)
					}
				}
			}
		}
	}
}

func TestInvalidOptionsAreRejected(t *testing.T) {
	newSize := func(n, m, q int) generate.Options {
		return generate.Options{Shape: "random", Size: problem.Size{N: n, M: m, Q: q}}
	}
	for _, c := range []struct {
		problem  *problem.Problem
		options  generate.Options
		expected string
	}{
		{roads.Problem, generate.Options{Shape: "blob"}, `unknown shape "blob"; the shapes are random, chain`},
		{roads.Problem, generate.Options{Shape: "chain", Signed: true}, "roads has only one format"},
		{roads.Problem, newSize(0, 0, 0), "n must be from 1 to 2,000,000"},
		{dominators.Problem, newSize(1_000_001, 1_000_000, 0), "n must be from 1 to 1,000,000"},
		{roads.Problem, newSize(5, 4, -1), "q must be from 0 to 10,000,000"},
		{roads.Problem, newSize(5, 4, 10_000_001), "q must be from 0 to 10,000,000"},
		{roads.Problem, newSize(5, 3, 1), "m must be at least 4 to connect 5 cities"},
		{roads.Problem, newSize(5, 11, 1), "m must be at most 10: 5 cities can have only 10 roads without duplicates"},
		{dominators.Problem, newSize(5, 21, 1), "m must be at most 20"},
		{dominators.Problem, newSize(100_000, 10_000_001, 1), "m must be at most 10,000,000"},
		{sabotage.Problem, newSize(1000, 499_500, 1_000_000), "exceed the limit of 256 MiB"},
	} {
		if _, err := generate.Text(c.problem, c.options); err == nil || !strings.Contains(err.Error(), c.expected) {
			t.Errorf("%s %v gives %v, not %q", c.problem.Name, c.options, err, c.expected)
		}
	}
}

func TestZipContainsTestSet(t *testing.T) {
	var packed bytes.Buffer
	if err := generate.ZipTestSet(&packed, dominators.Problem, 1, false, nil); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		t.Fatal(err)
	}
	fileCount := 0
	err = generate.WriteTestSet(dominators.Problem, 1, false, nil, func(name string, expected []byte) error {
		actual, err := fs.ReadFile(archive, name)
		if fileCount++; !bytes.Equal(actual, expected) {
			t.Errorf("%s differs", name)
		}
		return err
	})
	if err != nil || fileCount != len(archive.File) {
		t.Errorf("%d files of %d, %v", len(archive.File), fileCount, err)
	}
}
