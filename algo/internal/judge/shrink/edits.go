package shrink

import (
	"iter"
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/random"
	"chokepoint/algo/problem"
)

const (
	// maxEdgesForEdits is the largest m at which single edits, at one run each, are tried.
	maxEdgesForEdits = 80
	// generatedQueryCount covers most of the possible queries on a small graph.
	generatedQueryCount = 60
)

// applySingleEdit applies the first vertex or edge removal that preserves the failure, and reports whether there was one.
func (s *shrinker) applySingleEdit() bool {
	if len(s.best.Edges) > maxEdgesForEdits {
		return false
	}
	e := newEditor(s.p, s.best)
	if e == nil {
		return false
	}
	for _, attempt := range []func(*problem.Input) bool{s.tryCandidate, s.tryGeneratedQueries} {
		for candidate := range e.enumerateSmallerGraphs() {
			if attempt(candidate) {
				return true
			}
			if s.isCanceled() {
				return false
			}
		}
	}
	return false
}

// tryGeneratedQueries runs newly generated queries on candidate's graph,
// since an edit often moves a failure from one query to another.
func (s *shrinker) tryGeneratedQueries(candidate *problem.Input) bool {
	if candidate == nil || candidate.N < 2 {
		return false
	}
	generated := &problem.Input{N: candidate.N, Edges: candidate.Edges}
	s.p.GenerateQueries(generated, generatedQueryCount, false, random.NewSource(1))

	fork := *s
	fork.oracle.OnImprovement = nil
	if !fork.tryCandidate(generated) {
		return false
	}
	fork.isolateFailingQuery()
	fork.removeChunks(removeQueries)
	if fork.best.Size().Q > s.best.Size().Q {
		return false
	}
	s.setBest(fork.best, fork.failingQuery)
	return true
}

// enumerateSmallerGraphs yields copies with one vertex removed, and then copies with one edge removed.
func (e *editor) enumerateSmallerGraphs() iter.Seq[*problem.Input] {
	return func(yield func(*problem.Input) bool) {
		for v := int32(e.in.N); v > 1; v-- {
			if !yield(e.bypassVertex(v)) {
				return
			}
			for _, target := range e.listMergeTargets(v) {
				representative := e.newIdentityMap()
				representative[v] = target
				if !yield(e.mergeVertices(representative, e.in.Edges)) {
					return
				}
			}
		}
		for i := range e.in.Edges {
			if !yield(e.withEdges(slices.Delete(slices.Clone(e.in.Edges), i, i+1))) {
				return
			}
		}
	}
}

// listMergeTargets returns the vertices that v may be merged into: its neighbors, or all others if n is just above targetVertexCount.
func (e *editor) listMergeTargets(v int32) []int32 {
	const targetVertexCount, maxVerticesForAllPairs = 6, 12
	if targetVertexCount < e.in.N && e.in.N <= maxVerticesForAllPairs {
		return slices.Delete(e.newIdentityMap(), int(v), int(v)+1)[1:]
	}
	return graph.Neighbors(e.in.N, e.in.Edges).Neighbors(v)
}

// bypassVertex removes v and connects its predecessors to its successors, which preserves reachability among the other vertices.
func (e *editor) bypassVertex(v int32) *problem.Input {
	var edges []graph.Edge
	for _, edge := range e.in.Edges {
		if e.p.Kind == graph.KindUndirected && edge.From == v {
			edge = edge.Reversed()
		}
		switch {
		case edge.To == v:
			for _, next := range e.adjacency.Neighbors(v) {
				edges = append(edges, graph.Edge{From: edge.From, To: next})
			}
		case edge.From != v:
			edges = append(edges, edge)
		}
	}
	representative := e.newIdentityMap()
	representative[v] = e.tree.Node[v].Parent
	return e.mergeVertices(representative, edges)
}
