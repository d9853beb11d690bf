package sabotage_test

import (
	"errors"
	"testing"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/bruteforce"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/problem"
	"chokepoint/algo/sabotage"
)

func TestSolveRejectsOutOfRangeArguments(t *testing.T) {
	expectError := func(n int, edges []graph.Edge, events ...sabotage.Event) {
		t.Helper()
		answers, err := sabotage.Solve(n, edges, events, sabotage.Options{})
		if _, ok := errors.AsType[*diagnostic.Diagnostic](err); !ok || answers != nil {
			t.Errorf("n = %d, events %v: got %v, %v; expected a diagnostic", n, events, answers, err)
		}
	}
	edge := graph.Edge{From: 1, To: 2}
	for _, v := range []int32{-1, 0, 3} {
		expectError(2, []graph.Edge{edge, {From: v, To: 1}})
		expectError(2, []graph.Edge{edge, {From: 1, To: v}})
		expectError(2, []graph.Edge{edge}, nil, sabotage.Event{{Up: v, Down: 1}})
		expectError(2, []graph.Edge{edge}, sabotage.Event{{Up: 1, Down: 2}, {Up: 1, Down: v}})
	}
	expectError(0, nil)
	expectError(-1, nil)
	tooLarge := bruteforce.NewPathGraph(int32(sabotage.Problem.MaxVertices + 1))
	expectError(tooLarge.N, tooLarge.Edges)
}

func TestReportsWithoutOffsetsAreAnError(t *testing.T) {
	in := bruteforce.NewPathGraph(3)
	in.Pairs = []graph.Edge{{From: 1, To: 2}, {From: 2, To: 3}}
	if answers, err := sabotage.Problem.Solve(in, nil); err == nil {
		t.Errorf("got %v, expected an error", answers)
	}
}

func TestLegendDescribesReportWithoutChannel(t *testing.T) {
	_, err := sabotage.Solve(3, bruteforce.NewPathGraph(3).Edges, []sabotage.Event{{{Up: 1, Down: 3}}}, sabotage.Options{})
	inputError, ok := errors.AsType[*problem.InputError](err)
	if !ok {
		t.Fatalf("expected an InputError, got %v", err)
	}
	descriptions := map[diagram.Style]diagnostic.MessageID{}
	for _, entry := range inputError.BuildDiagram().Legend {
		descriptions[entry.Style] = entry.Description.ID
	}
	if id := descriptions[diagram.StyleInvalidEdge]; id != "sabotage.legendNoChannel" {
		t.Errorf("the invalid edge is described by %q", id)
	}
}
