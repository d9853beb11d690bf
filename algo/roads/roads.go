// Package roads counts the vertices of a directed acyclic graph that become unreachable when a path of its depth-first
// search tree is removed (THUWC 2020, Luogu P10304).
package roads

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/problem"
)

// Query removes the tree edges on the path from Ancestor down to Descendant. The two may be equal.
type Query struct{ Ancestor, Descendant int32 }

// Options configures [Solve]. The zero value is valid.
type Options struct {
	// OnProgress, if not nil, is called on the caller's goroutine with the current phase, "build" or "answer", and
	// its completed fraction, in 0..1.
	OnProgress func(phase string, fraction float64)
}

// Solve returns, for each query, the number of vertices in the subtree of Descendant that vertex 1 no longer reaches.
// The tree is that of a depth-first search from vertex 1 that visits successors in ascending order. Queries are
// independent, and an edge parallel to a removed one remains. Solve does not modify its arguments.
//
// Constraints: 1 ≤ n ≤ 2,000,000; every vertex is in 1..n; the graph is acyclic; vertex 1 reaches every vertex; and
// each Ancestor is an ancestor of its Descendant. Otherwise the error is, or wraps, a [*diagnostic.Diagnostic].
//
// Complexity: O((n + m + q) log n) time and O(n + m + q) memory, for m edges and q queries.
func Solve(n int, edges []graph.Edge, queries []Query, options Options) ([]int32, error) {
	in := &problem.Input{N: n, Edges: edges, Pairs: make([]graph.Edge, len(queries))}
	for i, query := range queries {
		in.Pairs[i] = graph.Edge{From: query.Ancestor, To: query.Descendant}
	}
	return Problem.Solve(in, &problem.PhaseTimer{OnProgress: options.OnProgress})
}

// Problem is the descriptor through which the front ends solve, explain and generate this problem.
var Problem = &problem.Problem{
	Name:       "roads",
	Sample:     "6 7 3\n1 2\n1 3\n2 4\n2 5\n3 6\n1 4\n2 6\n1 4\n2 5\n1 6\n",
	VertexTerm: termCity,
	EdgeTerm:   "term.road",
	QueryTerm:  diagnostic.TermQuery,

	Kind:        graph.KindAcyclic,
	MaxVertices: 2_000_000,
	Contest:     problem.ContestRules{Max: problem.Size{N: 100_000, M: 150_000, Q: 100_000}, MinVertices: 1, Simple: true},

	Prepare:         prepareSolver,
	Validate:        validateInput,
	NewExplainer:    newExplainer,
	BuildDiagram:    func(in *problem.Input) *diagram.Diagram { return buildGraphDiagram(in, buildDFSTree(in)) },
	BuildQuery:      buildQuery,
	QueryVertices:   problem.PairVertices,
	GenerateQueries: generateQueries,
}

const termCity diagnostic.Term = "term.city"
