package contest_test

import (
	"strings"
	"testing"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/problem"
	"chokepoint/algo/roads"
	"chokepoint/algo/sabotage"
)

func TestAppendQueryPreservesLayout(t *testing.T) {
	pair, event := []graph.Edge{{From: 1, To: 2}}, []graph.Edge{{From: 2, To: 1}, {From: 2, To: 3}}
	for _, c := range []struct {
		problem        *problem.Problem
		query          []graph.Edge
		text, expected string
	}{
		{roads.Problem, pair, "2 1 1/1 2/2 2/", "2 1 2/1 2/2 2/1 2/"},
		{roads.Problem, pair, "2 1 0/1 2", "2 1 1/1 2/1 2"},
		{roads.Problem, pair, "Input/```/2,1,00/1,2/```/", "Input/```/2,1,1/1,2/1 2/```/"},
		{roads.Problem, pair, "2 1 0 1 2/", "2 1 1 1 2 1 2/"},
		{roads.Problem, pair, "2 1 9/" + strings.Repeat("1 2/", 10), "2 1 10/" + strings.Repeat("1 2/", 11)},
		{roads.Problem, []graph.Edge{{From: 1, To: 1}}, "1 0 0/", "1 0 1/1 1/"},
		{sabotage.Problem, event, "3 2 1/1 2/2 3/0/", "3 2 2/1 2/2 3/0/2/2 1/2 3/"},
		{sabotage.Problem, nil, "3 2 0/1 2/2 3/", "3 2 1/1 2/2 3/0/"},
		{sabotage.Problem, event, "3 2 0 1 2 2 3", "3 2 1 1 2 2 3 2 2 1 2 3"},
		{sabotage.Problem, event, "3 2/1 2/2 3/0/", "3 2/1 2/2 3/1/2 -1 2/"},
		{sabotage.Problem, event, "3 2 1 2 2 3 1 1 -2", "3 2 1 2 2 3 2 1 -2 2 -1 2"},
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			source := mustRead(t, c.problem, strings.ReplaceAll(c.text, "/", lineEnd))
			if actual, err := source.AppendQuery(c.query); err != nil || string(actual) != strings.ReplaceAll(c.expected, "/", lineEnd) {
				t.Errorf("%q with %q becomes %q, %v", c.text, lineEnd, actual, err)
			}
			checkAppendQuery(t, source, c.query)
		}
	}
}

func TestFindItem(t *testing.T) {
	for _, c := range []struct {
		text     string
		at       problem.ItemRef
		expected string
	}{
		{ring, problem.ItemRef{Index: 2}, "3"},
		{ring, problem.ItemRef{Section: problem.SectionEdges, Index: 3}, "4 2"},
		{ring, problem.ItemRef{Section: problem.SectionQueries, Index: 1}, "0"},
		{ring, problem.ItemRef{Section: problem.SectionQueries, Index: 2}, "3/2 4/3 4/5 4"},
		{ring, problem.ItemRef{Section: problem.SectionQueries, Index: 2, Pair: 3}, "5 4"},
		{signedRing, problem.ItemRef{Section: problem.SectionQueries, Index: 2}, "3 -4 3 -5"},
		{signedRing, problem.ItemRef{Section: problem.SectionQueries, Index: 2, Pair: 3}, "-5"},
	} {
		if span := mustRead(t, sabotage.Problem, c.text).FindItem(c.at); c.text[span.Start:span.End] != expandLines(c.expected) {
			t.Errorf("%+v is %q, not %q", c.at, c.text[span.Start:span.End], c.expected)
		}
	}
}

func TestWriteConvertsBetweenTheFormats(t *testing.T) {
	for _, text := range []string{ring, signedRing} {
		in := mustRead(t, sabotage.Problem, text).Input
		for signed, expected := range map[bool]string{false: ring, true: signedRing} {
			if actual := contest.Write(sabotage.Problem, in, signed); string(actual) != expected {
				t.Errorf("%q is written as %q", text, actual)
			}
		}
	}
}

func TestSplitOutput(t *testing.T) {
	const input = "3 2 2/1 2/2 3/1 2/1 3/"
	for _, c := range []struct {
		problem             *problem.Problem
		text, input, output string
	}{
		{roads.Problem, input + "/2/1/", input, "2/1/"},
		{roads.Problem, input + "2 1", input, "2 1/"},
		{roads.Problem, input + "Sample Output 1:/```/2/1/```/", input, "2/1/"},
		{roads.Problem, "3 2 2 1 2 2 3 1 2 1 3/2 1", "3 2 2 1 2 2 3 1 2 1 3/", "2 1/"},
		{sabotage.Problem, ring + "4/0/1/", ring, "4/0/1/"},
		{sabotage.Problem, signedRing + "Output/4/0/1/", signedRing, "4/0/1/"},
		{problem: roads.Problem, text: input},
		{problem: roads.Problem, text: input + "2/"},
		{problem: roads.Problem, text: input + "2/1/0/"},
		{problem: roads.Problem, text: input + "2/one/"},
		{problem: roads.Problem, text: "2 1 1/1 2/1 2 1/"},
		{problem: roads.Problem, text: "2 1 1/1 3/1 2/1/"},
		{problem: roads.Problem, text: "1 0 0/"},
	} {
		input, output, ok := contest.SplitOutput(c.problem, []byte(expandLines(c.text)))
		if ok != (c.input != "") || ok && (string(input) != expandLines(c.input) || string(output) != expandLines(c.output)) {
			t.Errorf("%q is split into %q and %q, %t", c.text, input, output, ok)
		}
	}
}
