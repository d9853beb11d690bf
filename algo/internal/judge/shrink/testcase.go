package shrink

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/problem"
)

// ValidateTestCase returns an error if a correct contest program need not handle in. A test case is valid, obeys the
// contest's rules, and has none of the corner cases that statements leave unspecified: n = 1, q = 0, or anything that
// Normalize removes.
func ValidateTestCase(p *problem.Problem, in *problem.Input) error {
	size := in.Size()
	if size.N < 2 || size.Q < 1 {
		return diagnostic.New(diagnostic.CodeConstraint, "judge.testTooSmall", p.VertexTerm.Count(2), p.QueryTerm.Count(1))
	}
	if err := contest.CheckRules(p, in); err != nil {
		return err
	}
	if normalized := Normalize(p, in); normalized.Size() != size || len(normalized.Pairs) != len(in.Pairs) {
		return diagnostic.New(diagnostic.CodeConstraint, "judge.testNotNormalized")
	}
	return p.Validate(in)
}

// Normalize returns a copy of in without self-loops, parallel edges, duplicate pairs within a query,
// or queries with equal endpoints.
func Normalize(p *problem.Problem, in *problem.Input) *problem.Input {
	normalized := &problem.Input{N: in.N, Edges: deduplicateEdges(in.Edges, p.Kind)}
	for i := range in.Size().Q {
		query := in.Query(i)
		if len(query) > 1 {
			query = deduplicateEdges(query, graph.KindDirected)
		}
		if p.HasEvents || query[0].From != query[0].To {
			p.AppendQuery(normalized, query)
		}
	}
	return normalized
}

// deduplicateEdges keeps the first of each set of parallel edges, and no self-loop.
func deduplicateEdges(edges []graph.Edge, kind graph.Kind) []graph.Edge {
	seen, kept := graph.NewEdgeSet(len(edges)), make([]graph.Edge, 0, len(edges))
	for _, e := range edges {
		key := e
		if kind == graph.KindUndirected {
			key = e.Ascending()
		}
		if e.From != e.To && seen.Add(key) {
			kept = append(kept, e)
		}
	}
	return kept
}
