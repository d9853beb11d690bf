package problem_test

import (
	"strings"
	"testing"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

func TestSolveRejectsOutOfRangeInput(t *testing.T) {
	pairs := []graph.Edge{{From: 1, To: 2}, {From: 2, To: 1}, {From: 2, To: 3}}
	for _, test := range []struct {
		hasEvents bool
		in        *problem.Input
		expected  string // a substring of the error; empty if in is valid
	}{
		{false, nil, "input is nil"},
		{false, &problem.Input{}, "invalid n = 0"},
		{false, &problem.Input{N: 11}, "limit of 10 vertices"},
		{false, &problem.Input{N: 2, Edges: pairs}, "vertex 3 of the edge at index 2"},
		{false, &problem.Input{N: 2, Edges: []graph.Edge{{From: -1, To: 1}}}, "vertex -1 of the edge at index 0"},
		{false, &problem.Input{N: 2, Edges: []graph.Edge{{From: 1, To: 0}}}, "vertex 0 of the edge at index 0"},
		{false, &problem.Input{N: 1, Pairs: pairs[1:]}, "vertex 2 of the query at index 0"},
		{false, &problem.Input{N: 3, Pairs: pairs, QueryEndOffsets: []int32{3}}, "must be nil"},
		{false, &problem.Input{N: 10, Edges: pairs, Pairs: pairs}, ""},
		{true, &problem.Input{N: 2, Pairs: pairs, QueryEndOffsets: []int32{0, 3}}, "vertex 3 of the query at index 1"},
		{true, &problem.Input{N: 3, Pairs: pairs, QueryEndOffsets: []int32{-1, 3}}, "QueryEndOffsets[0] = -1"},
		{true, &problem.Input{N: 3, Pairs: pairs, QueryEndOffsets: []int32{4, 3}}, "QueryEndOffsets[1] = 3"},
		{true, &problem.Input{N: 3, Pairs: pairs, QueryEndOffsets: []int32{4}}, "ends at 4"},
		{true, &problem.Input{N: 3, Pairs: pairs}, "ends at 0"},
		{true, &problem.Input{N: 3, Pairs: pairs, QueryEndOffsets: []int32{0, 3, 3}}, ""},
		{true, &problem.Input{N: 1}, ""},
	} {
		isPrepared := false
		p := problem.Problem{HasEvents: test.hasEvents, MaxVertices: 10, Prepare: func(*problem.Input) (problem.Solver, error) {
			isPrepared = true
			return func(*problem.Input, *problem.PhaseTimer) ([]int32, error) { return nil, nil }, nil
		}}
		_, err := p.Solve(test.in, nil)
		if isValid := test.expected == ""; isPrepared != isValid || (err == nil) != isValid {
			t.Errorf("%+v: isPrepared = %t, err = %v; expected error %q", test.in, isPrepared, err, test.expected)
		} else if !isValid && (!strings.Contains(err.Error(), test.expected) || diagnostic.FromError(err).Code == diagnostic.CodeSystem) {
			t.Errorf("%+v: expected a diagnostic with %q, got %v", test.in, test.expected, err)
		}
	}
}

func TestNilPhaseTimerRecordsNothing(t *testing.T) {
	var timer *problem.PhaseTimer
	timer.Begin("build")
	timer.Progress(1, 2)
	if phases := timer.Finish(); phases != nil {
		t.Errorf("expected no phases, got %v", phases)
	}
}
