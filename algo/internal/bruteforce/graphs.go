package bruteforce

import (
	"iter"
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/judge/shape"
	"chokepoint/algo/internal/random"
	"chokepoint/algo/problem"
)

// ListPairs lists the ordered pairs of 1..n that satisfy predicate. A nil predicate accepts all.
func ListPairs(n int, predicate func(graph.Edge) bool) (pairs []graph.Edge) {
	for i := range n * n {
		if e := (graph.Edge{From: int32(i/n + 1), To: int32(i%n + 1)}); predicate == nil || predicate(e) {
			pairs = append(pairs, e)
		}
	}
	return pairs
}

// EnumerateSubsets yields every subset of edges.
func EnumerateSubsets(edges []graph.Edge) iter.Seq[[]graph.Edge] {
	return func(yield func([]graph.Edge) bool) {
		for mask := range 1 << len(edges) {
			var subset []graph.Edge
			for i, e := range edges {
				if mask>>i&1 == 1 {
					subset = append(subset, e)
				}
			}
			if !yield(subset) {
				return
			}
		}
	}
}

// GenerateInputs yields count seeded, valid inputs of each shape, with minN to maxN vertices and q queries.
// Every second input has parallel edges, and self-loops if p allows them.
func GenerateInputs(p *problem.Problem, count int, minN, maxN int32, q int) iter.Seq[*problem.Input] {
	return func(yield func(*problem.Input) bool) {
		rng := random.NewSource(uint64(maxN))
		for i := range count * len(shape.All) {
			graphShape, n := shape.All[i/count], rng.Int32InRange(minN, maxN)
			m := min(int(n-1+rng.Int32N(1+rng.Int32N(2*n))), p.Kind.MaxEdges(int(n)))
			in := &problem.Input{N: int(n), Edges: graphShape.Build(p.Kind, int(n), m, rng)}
			p.GenerateQueries(in, q, graphShape.TargetsHub, rng)
			if i%2 == 1 && m > 0 {
				addParallelEdgesAndLoops(p, in, rng)
			}
			if !yield(in) {
				return
			}
		}
	}
}

func addParallelEdgesAndLoops(p *problem.Problem, in *problem.Input, rng *random.Source) {
	for _, e := range slices.Clone(in.Edges) {
		switch choice := rng.Int32N(12); {
		case choice == 0 && p.Kind != graph.KindAcyclic:
			in.Edges = append(in.Edges, graph.Edge{From: e.To, To: e.To})
		case choice == 1 && p.Kind == graph.KindUndirected:
			in.Edges = append(in.Edges, e.Reversed())
		case choice <= 2:
			in.Edges = append(in.Edges, e)
		}
	}
	random.Shuffle(rng, in.Edges)
}

// NewPathGraph returns the path 1 → 2 → … → n, with no queries.
func NewPathGraph(n int32) *problem.Input {
	in := &problem.Input{N: int(n)}
	for v := int32(1); v < n; v++ {
		in.Edges = append(in.Edges, graph.Edge{From: v, To: v + 1})
	}
	return in
}
