// Package sabotage counts the centers of a network that are down, given the error reports.
//
// The network is a connected undirected graph with a center at each vertex. In an event, a proper subset of the
// centers goes down, and each edge between an up center and a down center produces one [Report].
package sabotage

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// Report states that the center Up is up, and that its neighbor Down is down.
type Report struct{ Up, Down int32 }

// Event holds all the reports that one set of down centers produces, in any order. Duplicates count once.
type Event []Report

// Options configures [Solve]. The zero value is valid.
type Options struct {
	// OnProgress, if not nil, receives the current phase, "build" or "answer", and its completed fraction, from 0
	// to 1. It is called on the goroutine that called Solve.
	OnProgress func(phase string, fraction float64)
}

// Solve returns, for each event, the number of centers that are down. It does not modify its arguments.
//
// Constraints: 1 ≤ n ≤ 2,000,000, and every vertex is in 1..n. The undirected edges connect all the vertices;
// parallel edges and self-loops are allowed. Each event is exactly the reports of some proper subset of the centers.
// A violation is an error that wraps a [*diagnostic.Diagnostic]. The check of an event is randomized: it accepts an
// impossible one with a probability of about 2⁻⁶³, and never rejects a possible one.
//
// Complexity: O(m log n) time for m edges, then O(k) for an event of k reports. Memory is linear in the input.
func Solve(n int, edges []graph.Edge, events []Event, options Options) ([]int32, error) {
	in := &problem.Input{N: n, Edges: edges, QueryEndOffsets: make([]int32, len(events))}
	for i, event := range events {
		for _, report := range event {
			in.Pairs = append(in.Pairs, graph.Edge{From: report.Up, To: report.Down})
		}
		in.QueryEndOffsets[i] = int32(len(in.Pairs))
	}
	return Problem.Solve(in, &problem.PhaseTimer{OnProgress: options.OnProgress})
}

const termCenter diagnostic.Term = "term.center"

// Problem describes the problem to the front ends.
var Problem = &problem.Problem{
	Name:       "sabotage",
	Sample:     "7 8 3\n1 2\n1 3\n2 3\n3 4\n4 5\n4 6\n5 6\n6 7\n1\n3 4\n3\n4 5\n6 5\n6 7\n0\n",
	VertexTerm: "term.city",
	EdgeTerm:   "term.channel",
	QueryTerm:  "term.event",

	Kind:        graph.KindUndirected,
	HasEvents:   true,
	MaxVertices: 2_000_000,
	Contest:     problem.ContestRules{Max: problem.Size{N: 100_000, M: 100_000, Q: 100_000}, MinVertices: 2},

	Prepare:            prepare,
	PrepareIncremental: prepareIncremental,
	Validate:           validateInput,
	NewExplainer:       newExplainer,
	BuildDiagram:       buildGraphDiagram,
	BuildQuery:         buildEvent,
	QueryVertices:      findDownCenters,
	GenerateQueries:    generateEvents,
}

func validateInput(in *problem.Input) error {
	solver, err := prepare(in)
	if err == nil {
		_, err = solver(in, nil)
	}
	return err
}
