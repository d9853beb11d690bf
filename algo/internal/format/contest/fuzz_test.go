package contest_test

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/dominators"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/bruteforce"
	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
	"chokepoint/algo/roads"
	"chokepoint/algo/sabotage"
)

// bruteForceLimits keep accepted inputs small enough for the brute force.
var bruteForceLimits = problem.Limits{Bytes: 4096, Vertices: 30, Edges: 100, Queries: 30}

func FuzzReadRoads(f *testing.F)      { fuzzRead(f, roads.Problem) }
func FuzzReadDominators(f *testing.F) { fuzzRead(f, dominators.Problem) }
func FuzzReadSabotage(f *testing.F)   { fuzzRead(f, sabotage.Problem) }

func addSeeds(f *testing.F) {
	for _, p := range registry.Problems {
		f.Add([]byte(p.Sample))
		f.Add([]byte(strings.ReplaceAll(p.Sample, "\n", " ")))
		f.Add([]byte("Input 1:\r\n```\r\n" + strings.ReplaceAll(p.Sample, "\n", ",\r\n") + "```\x1a"))
	}
	f.Add([]byte(signedRing))
	f.Add([]byte(strings.ReplaceAll(signedRing, "\n", " ")))
	f.Add([]byte("\xff\xfe1\x00 \x000\x00 \x000\x00"))
	f.Add([]byte("２\u00a01\u200b １\n+1;02\n1 2\n\n1\n"))
}

func fuzzRead(f *testing.F, p *problem.Problem) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, file []byte) {
		text := scan.Decode(file)
		source, err := contest.Read(p, text, bruteForceLimits, nil)
		checkPathsAgree(t, p, text, source)
		if err != nil {
			cause, ok := errors.AsType[*diagnostic.Diagnostic](err)
			if !ok || cause.Span.Start > cause.Span.End || cause.Span.End > len(text) || diagnostic.Escape(cause.Error()) != cause.Error() {
				t.Fatalf("invalid diagnostic: %#v", err)
			}
			if input, _, ok := contest.SplitOutput(p, text); ok {
				mustRead(t, p, string(input))
			}
			return
		}
		checkNumbers(t, source, text)
		isValid, err := bruteforce.Verify(p, source.Input)
		if err != nil {
			t.Fatal(err)
		}
		if inputError, ok := errors.AsType[*problem.InputError](p.Validate(source.Input)); ok {
			if at := source.FindItem(inputError.Item); at.Start >= at.End || inputError.BuildDiagram() == nil {
				t.Fatalf("%v has no span or no diagram", inputError)
			}
		}
		if q := source.Input.Size().Q; isValid && q > 0 {
			checkAppendQuery(t, source, source.Input.Query(q-1))
		}
	})
}

// checkPathsAgree reads the text again with padding, which lets the fast
// path run to its end, and with wide spaces, which keep it from running.
func checkPathsAgree(t *testing.T, p *problem.Problem, text []byte, expected *contest.Source) {
	for _, other := range [][]byte{
		append(slices.Clip(text), strings.Repeat(" ", 32)...),
		bytes.ReplaceAll(text, []byte(" "), []byte("\u2003")),
	} {
		actual, err := contest.Read(p, other, bruteForceLimits, nil)
		if (actual == nil) != (expected == nil) || actual != nil && !equalInputs(actual.Input, expected.Input) {
			t.Fatalf("%q reads differently: %v", other, err)
		}
	}
}

var plainText = regexp.MustCompile(`^[0-9\s]*$`)

// checkNumbers compares the parse of a plain text with that of strconv.Atoi.
func checkNumbers(t *testing.T, source *contest.Source, text []byte) {
	if !plainText.Match(text) || source.Signed {
		return
	}
	written := strings.Fields(string(contest.Write(source.Problem, source.Input, false)))
	if !slices.EqualFunc(strings.Fields(string(text)), written, func(typed, read string) bool {
		value, err := strconv.Atoi(typed)
		return err == nil && strconv.Itoa(value) == read
	}) {
		t.Fatalf("read as %v", written)
	}
}

func checkAppendQuery(t *testing.T, source *contest.Source, query []graph.Edge) {
	t.Helper()
	text, err := source.AppendQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	expected := *source.Input
	expected.Pairs, expected.QueryEndOffsets = slices.Clone(expected.Pairs), slices.Clone(expected.QueryEndOffsets)
	source.Problem.AppendQuery(&expected, query)
	if actual := mustRead(t, source.Problem, string(text)); !equalInputs(actual.Input, &expected) {
		t.Fatalf("%q reads as %+v, not %+v", text, actual.Input, expected)
	}
}

func FuzzStrict(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, file []byte) {
		for _, p := range registry.Problems {
			source, err := contest.Read(p, scan.Decode(file), bruteForceLimits, nil)
			if err != nil {
				continue
			}
			err = errors.Join(source.CheckLayout(file), contest.CheckRules(p, source.Input))
			if expected := hasExactLayout(p, source.Input, string(file)) && satisfiesRules(p, source.Input); expected != (err == nil) {
				t.Fatalf("%s: valid is %t, but the checker says %v", p.Name, expected, err)
			}
			if _, err := bruteforce.Verify(p, source.Input); err != nil {
				t.Fatal(err)
			}
		}
	})
}

var exactLines = regexp.MustCompile(`^((0|[1-9]\d*)( (0|-?[1-9]\d*))*\n)+$`)

// hasExactLayout reports whether a file that parses to in has plain numbers, and the right count on each line.
func hasExactLayout(p *problem.Problem, in *problem.Input, file string) bool {
	var actual []int
	for line := range strings.Lines(file) {
		actual = append(actual, len(strings.Fields(line)))
	}
	pairs := func(count int) []int { return slices.Repeat([]int{2}, count) }
	first := slices.Concat([]int{3}, pairs(len(in.Edges)))
	second := slices.Concat([]int{2}, pairs(len(in.Edges)), []int{1})
	for i := range in.Size().Q {
		if p.HasEvents {
			first = append(first, 1)
		}
		first = append(first, pairs(len(in.Query(i)))...)
		second = append(second, 1+len(in.Query(i)))
	}
	return exactLines.MatchString(file) && (slices.Equal(actual, first) || p.HasEvents && slices.Equal(actual, second))
}

// satisfiesRules checks the contests' rules that an input within bruteForceLimits can break.
func satisfiesRules(p *problem.Problem, in *problem.Input) bool {
	if p == sabotage.Problem {
		for i := range in.QueryEndOffsets {
			if len(in.Query(i)) > len(in.Edges) {
				return false
			}
		}
		return in.N >= 2
	}
	for i, e := range in.Edges {
		if e.From == e.To || slices.Contains(in.Edges[:i], e) {
			return false
		}
	}
	return p == roads.Problem || len(in.Edges) <= 2*in.N
}
