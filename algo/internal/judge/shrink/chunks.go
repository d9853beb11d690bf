package shrink

import (
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// reductionPass views an input as a sequence of count items. removeRange returns a copy without items [first, end).
type reductionPass func(p *problem.Problem, in *problem.Input) (count int, removeRange func(first, end int) *problem.Input)

func listPasses() []reductionPass {
	return []reductionPass{
		removeQueries,
		vertexContraction{keepQueryVertices: true}.listItems,
		vertexContraction{keepQueryVertices: true, moveEdges: true}.listItems,
		removeNonTreeEdges,
		vertexContraction{moveEdges: true}.listItems,
	}
}

// removeChunks removes halves, then quarters and so on, until it reaches a fixed point.
func (s *shrinker) removeChunks(passes ...reductionPass) {
	for before := (*problem.Input)(nil); before != s.best; {
		before = s.best
		for chunkCount := 1; chunkCount < 2*maxItemCount(s.best) && !s.isCanceled(); {
			start := s.best
			for _, pass := range passes {
				s.applyPass(pass, chunkCount)
			}
			// Halve the chunk size unless this iteration removed at least 1/8 of the input.
			if 8*inputSize(s.best) > 7*inputSize(start) {
				chunkCount *= 2
			}
		}
	}
}

func maxItemCount(in *problem.Input) int { return max(in.N, len(in.Edges), in.Size().Q) }
func inputSize(in *problem.Input) int {
	return in.N + len(in.Edges) + len(in.Pairs) + len(in.QueryEndOffsets)
}

// applyPass splits the pass's items into chunkCount chunks, and tries to remove each.
func (s *shrinker) applyPass(pass reductionPass, chunkCount int) {
	// If a long sequence keeps all its large chunks, the failure depends on size. Sampling bounds the number of runs.
	const samplingThreshold, sampleCount = 64, 8
	count, removeRange := pass(s.p, s.best)
	if chunkCount >= 2*count {
		return
	}
	size := (count + chunkCount - 1) / chunkCount
	stride := size
	if count > samplingThreshold {
		stride = max(size, count/sampleCount)
	}
	// Iterate backward, so that a removal does not shift the indexes that remain to be tried.
	for end := count; end > 0 && !s.isCanceled(); end = min(end-stride, count) {
		if s.tryCandidate(removeRange(max(0, end-size), end)) {
			count, removeRange = pass(s.p, s.best)
		}
	}
}

func removeQueries(p *problem.Problem, in *problem.Input) (int, func(first, end int) *problem.Input) {
	return in.Size().Q, func(first, end int) *problem.Input {
		return filterQueries(p, in, func(i int) bool { return i < first || end <= i })
	}
}

func filterQueries(p *problem.Problem, in *problem.Input, keep func(i int) bool) *problem.Input {
	kept := &problem.Input{N: in.N, Edges: in.Edges}
	for i := range in.Size().Q {
		if keep(i) {
			p.AppendQuery(kept, in.Query(i))
		}
	}
	return kept
}

// removeNonTreeEdges removes edges outside the DFS tree, so that vertex 1 still reaches every vertex.
func removeNonTreeEdges(p *problem.Problem, in *problem.Input) (int, func(first, end int) *problem.Input) {
	e := newEditor(p, in)
	if e == nil {
		return 0, nil
	}
	return len(in.Edges) - (in.N - 1), func(first, end int) *problem.Input {
		nonTreeIndex := -1
		return e.withEdges(slices.DeleteFunc(slices.Clone(in.Edges), func(edge graph.Edge) bool {
			if e.isTreeEdge(edge) {
				return false
			}
			nonTreeIndex++
			return first <= nonTreeIndex && nonTreeIndex < end
		}))
	}
}

// vertexContraction contracts vertices into their DFS parents. Its items are in preorder,
// so that a chunk consists mostly of whole subtrees.
type vertexContraction struct {
	keepQueryVertices bool // do not contract a vertex that occurs in a query
	moveEdges         bool // move a vertex's non-tree edges to its parent instead of deleting them
}

func (c vertexContraction) listItems(p *problem.Problem, in *problem.Input) (int, func(first, end int) *problem.Input) {
	e := newEditor(p, in)
	if e == nil {
		return 0, nil
	}
	isKept := make([]bool, in.N+1)
	for _, pair := range in.Pairs {
		isKept[pair.From], isKept[pair.To] = c.keepQueryVertices, c.keepQueryVertices
	}
	candidates := slices.DeleteFunc(slices.Clone(e.preorder[1:]), func(v int32) bool { return isKept[v] })
	return len(candidates), func(first, end int) *problem.Input { return c.contract(e, candidates[first:end]) }
}

// contract requires each of vertices to follow its ancestors.
func (c vertexContraction) contract(e *editor, vertices []int32) *problem.Input {
	representative, node := e.newIdentityMap(), e.tree.Node
	for _, v := range vertices {
		representative[v] = representative[node[v].Parent]
	}
	return e.mergeVertices(representative, slices.DeleteFunc(slices.Clone(e.in.Edges), func(edge graph.Edge) bool {
		moved := graph.Edge{From: representative[edge.From], To: representative[edge.To]}
		if moved == edge || e.isTreeEdge(edge) {
			return false
		}
		closesCycle := e.p.Kind == graph.KindAcyclic && node[moved.From].Position > node[moved.To].Position
		return closesCycle || !c.moveEdges
	}))
}
