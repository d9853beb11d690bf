// Package dominators counts the vertices of a flow graph whose set of dominators changes when an edge is inserted
// (China's 2021 joint provincial selection, Luogu P7520). For the dominator tree itself, see [graph.DominatorTree].
package dominators

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/problem"
)

// Query inserts the edge From → To.
type Query struct{ From, To int32 }

// Options configures [Solve]. The zero value is valid.
type Options struct {
	// OnProgress, if not nil, is called on the caller's goroutine with the current phase, "build" or "answer", and
	// its completed fraction, in 0..1.
	OnProgress func(phase string, fraction float64)
}

// Solve returns, for each query, the number of vertices whose set of dominators changes. A vertex u dominates v if
// every path from vertex 1 to v contains u. Queries are independent. Solve does not modify its arguments.
//
// Constraints: 1 ≤ n ≤ 1,000,000; every vertex is in 1..n; and vertex 1 reaches every vertex. Otherwise the error is,
// or wraps, a [*diagnostic.Diagnostic]. Parallel edges and self-loops are allowed.
//
// Complexity: O(m log n + min(n, k) m/64 + q log q) time and O(n + m + q) memory, for m edges and q queries, of
// which k are distinct.
func Solve(n int, edges []graph.Edge, queries []Query, options Options) ([]int32, error) {
	in := &problem.Input{N: n, Edges: edges, Pairs: make([]graph.Edge, len(queries))}
	for i, query := range queries {
		in.Pairs[i] = graph.Edge(query)
	}
	return Problem.Solve(in, &problem.PhaseTimer{OnProgress: options.OnProgress})
}

// Problem is the descriptor through which the front ends solve, explain and generate this problem.
var Problem = &problem.Problem{
	Name:       "dominators",
	Sample:     "6 6 3\n1 2\n1 3\n3 4\n4 5\n2 6\n4 1\n5 6\n3 2\n2 4\n",
	VertexTerm: diagnostic.TermVertex,
	EdgeTerm:   diagnostic.TermEdge,
	QueryTerm:  diagnostic.TermQuery,

	Kind:        graph.KindDirected,
	MaxVertices: 1_000_000,
	Contest: problem.ContestRules{
		Max: problem.Size{N: 3000, M: 6000, Q: 20_000}, MinVertices: 1, EdgesPerVertex: 2, Simple: true,
	},

	Prepare:      prepareSolver,
	Validate:     validateInput,
	NewExplainer: newExplainer,
	BuildDiagram: func(in *problem.Input) *diagram.Diagram {
		return buildGraphDiagram(in, graph.DominatorTree(in.N, in.Edges, 1))
	},
	BuildQuery:      buildQuery,
	QueryVertices:   problem.PairVertices,
	GenerateQueries: generateQueries,
}

func validateInput(in *problem.Input) error {
	return checkReachability(in, graph.BreadthFirstSearch(graph.Successors(in.N, in.Edges), nil, 1).Unvisited())
}

// checkReachability returns an error unless unreachable is empty.
func checkReachability(in *problem.Input, unreachable []int32) error {
	if len(unreachable) == 0 {
		return nil
	}
	message := diagnostic.NewMessage("dominators.unreachable", diagnostic.Vertex(1), diagnostic.VertexSet(unreachable))
	return problem.NewUnreachableError(in, message, unreachable, false)
}

func buildQuery(_ *problem.Input, vertices []int32) ([]graph.Edge, error) {
	if len(vertices) < 2 {
		return nil, nil
	}
	return []graph.Edge{{From: vertices[0], To: vertices[1]}}, nil
}
