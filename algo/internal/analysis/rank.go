// Package analysis finds the chokepoints of any graph: its dominator tree, its critical edges, its cut vertices and
// bridges, and what a removal disconnects.
package analysis

import (
	"cmp"
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/labeled"
)

// Ranking is a graph's dominator tree, in order of importance. It caches what it computes.
type Ranking struct {
	Graph *labeled.Rooted
	Tree  *graph.Tree
	// Order lists the vertices except the root, by descending Retained, then by descending DominatedCount, and then by
	// first appearance.
	Order []int32

	retained      []float64 // by vertex; nil if the graph has no weights
	successors    *graph.Adjacency
	shortestPaths *graph.BFSResult
	criticalHeads []int32
}

// Rank builds the dominator tree and orders its vertices, in O(m log n).
func Rank(g *labeled.Rooted) *Ranking {
	r := &Ranking{Graph: g, Tree: graph.DominatorTree(g.Input.N, g.Input.Edges, 1)}
	r.Order = r.sortByDominatedCount()
	if labeled.IsCoreModule || !r.HasWeights() {
		return r
	}
	r.retained = make([]float64, g.Input.N+1)
	for _, v := range slices.Backward(r.Tree.Order) {
		r.retained[v] += g.Weight(v)
		r.retained[r.Tree.Node[v].Parent] += r.retained[v]
	}
	slices.SortFunc(r.Order, func(a, b int32) int {
		if r.retained[a] != r.retained[b] {
			return cmp.Compare(r.retained[b], r.retained[a])
		}
		return cmp.Or(r.DominatedCount(b)-r.DominatedCount(a), int(a-b))
	})
	return r
}

// sortByDominatedCount is a stable counting sort of the vertices except the root, in descending order.
func (r *Ranking) sortByDominatedCount() []int32 {
	n := r.Graph.Input.N
	order, bucketEnds := make([]int32, n-1), make([]int32, n)
	for v := 2; v <= n; v++ {
		bucketEnds[n-1-r.DominatedCount(int32(v))]++
	}
	graph.ComputePrefixSums(bucketEnds)
	for v := int32(n); v >= 2; v-- {
		end := &bucketEnds[n-1-r.DominatedCount(v)]
		*end--
		order[*end] = v
	}
	return order
}

// HasWeights reports whether the vertices are weighed instead of counted.
func (r *Ranking) HasWeights() bool { return r.Graph.Graph.WeightName != "" }

// DominatedCount returns how many other vertices are reachable only through v.
func (r *Ranking) DominatedCount(v int32) int { return int(r.Tree.Node[v].Size) - 1 }

// Retained returns the total weight of v and the vertices that it dominates.
func (r *Ranking) Retained(v int32) float64 {
	if r.retained == nil {
		return float64(r.DominatedCount(v)) + r.Graph.Weight(v)
	}
	return r.retained[v]
}

// FindShortestPath returns a path with the fewest edges between the root and v, in the direction of the file's edges.
func (r *Ranking) FindShortestPath(v int32) []int32 {
	if r.shortestPaths == nil {
		r.shortestPaths = r.search(nil)
	}
	path := r.shortestPaths.PathTo(v)
	if r.Graph.Direction == labeled.Backward {
		slices.Reverse(path)
	}
	return path
}

// search runs a BFS from the root over the edges for which isAllowed is true, or over all if it is nil.
func (r *Ranking) search(isAllowed func(graph.Edge) bool) *graph.BFSResult {
	if r.successors == nil {
		r.successors = new(graph.Successors(r.Graph.Input.N, r.Graph.Input.Edges))
	}
	return graph.BreadthFirstSearch(*r.successors, isAllowed, 1)
}

// ListCriticalHeads returns, in the order of Order, each vertex v such that the removal of the edge from its immediate
// dominator disconnects it, and with it all that it dominates. No other edge disconnects anything. Parallel edges count
// as one, and those of a virtual exit are omitted. O(n + m).
//
// Lemma: every path to v uses the edge u → v if and only if v dominates all its predecessors but u.
func (r *Ranking) ListCriticalHeads() []int32 {
	if r.criticalHeads == nil {
		hasOtherEntry := make([]bool, len(r.Tree.Node))
		for _, e := range r.Graph.Input.Edges {
			if e.From != r.Tree.Node[e.To].Parent && !r.Tree.Contains(e.To, e.From) {
				hasOtherEntry[e.To] = true
			}
		}
		for _, v := range r.Graph.Exits {
			hasOtherEntry[v] = true
		}
		r.criticalHeads = slices.DeleteFunc(slices.Clone(r.Order), func(v int32) bool { return hasOtherEntry[v] })
	}
	return r.criticalHeads
}

// GetTreeEdge returns the edge between v and its immediate dominator, in the direction of the file's edges.
func (r *Ranking) GetTreeEdge(v int32) graph.Edge {
	if r.Graph.Direction == labeled.Backward {
		return graph.Edge{From: v, To: r.Tree.Node[v].Parent}
	}
	return graph.Edge{From: r.Tree.Node[v].Parent, To: v}
}
