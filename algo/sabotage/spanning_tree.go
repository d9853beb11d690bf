package sabotage

import "chokepoint/algo/graph"

// spanningTree is a spanning tree rooted at vertex 1. It is built by leaf pruning, without adjacency lists.
type spanningTree struct {
	parent       []int32
	order        []int32      // the pruned vertices, children before parents
	nonTreeEdges []graph.Edge // includes self-loops and parallel edges
	incidence    []incidence
}

// incidence summarizes a vertex's remaining edges. At degree 1, neighborXOR is its only neighbor.
type incidence struct{ degree, neighborXOR int32 }

// buildSpanningTree prunes every vertex except 1 if the graph is connected, and fewer otherwise.
func buildSpanningTree(n int, edges []graph.Edge) *spanningTree {
	s := &spanningTree{parent: make([]int32, n+1), order: make([]int32, 0, n+1), incidence: make([]incidence, n+1)}
	s.incidence[1].degree = 2 // never a leaf
	s.updateIncidence(edges, 1)
	s.pruneLeaves() // removes most of a sparse graph before the slower union-find pass
	s.collectNonTreeEdges(edges)
	s.updateIncidence(s.nonTreeEdges, -1)
	s.pruneLeaves()
	return s
}

// updateIncidence adds edges if sign is 1, and removes them if it is -1.
func (s *spanningTree) updateIncidence(edges []graph.Edge, sign int32) {
	incident := s.incidence
	for _, e := range edges {
		from := &incident[e.From]
		from.degree, from.neighborXOR = from.degree+sign, from.neighborXOR^e.To
		to := &incident[e.To]
		to.degree, to.neighborXOR = to.degree+sign, to.neighborXOR^e.From
	}
}

// pruneLeaves removes vertices of degree 1 until none remains.
func (s *spanningTree) pruneLeaves() {
	incident, parent, order := s.incidence, s.parent, s.order[:cap(s.order)]
	count := len(s.order)
	for v := range incident {
		if order[count] = int32(v); incident[v].degree == 1 {
			count++
		}
	}
	for i := len(s.order); i < count; i++ {
		v := order[i]
		neighbor := incident[v].neighborXOR
		if incident[v].degree == 0 { // its only neighbor is already pruned, so its component does not contain vertex 1
			s.order = order[:i]
			return
		}
		remaining := &incident[neighbor]
		parent[v], incident[v].degree, remaining.degree, remaining.neighborXOR = neighbor, 0, remaining.degree-1, remaining.neighborXOR^v
		if order[count] = neighbor; remaining.degree == 1 {
			count++
		}
	}
	s.order = order[:count]
}

// collectNonTreeEdges collects each remaining edge that closes a cycle, by union-find.
func (s *spanningTree) collectNonTreeEdges(edges []graph.Edge) {
	n := len(s.parent) - 1
	components, parent := graph.NewUnionFind(n), s.parent
	s.nonTreeEdges = make([]graph.Edge, 0, len(edges)-n+1)
	for _, e := range edges {
		if parent[e.From]|parent[e.To] != 0 {
			continue
		}
		if from, to := components.Find(e.From), components.Find(e.To); from == to {
			s.nonTreeEdges = append(s.nonTreeEdges, e)
		} else {
			components.Union(max(from, to), min(from, to))
		}
	}
}
