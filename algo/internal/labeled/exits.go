package labeled

import (
	"slices"

	"chokepoint/algo/graph"
)

// findExits returns, ascending, one vertex of each strongly connected component that no edge leaves: a vertex with no
// successor, or one of an infinite loop. O(n + m).
//
// The choice within a loop is LLVM's. From the first vertex that reaches no chosen vertex, it searches depth-first and
// chooses the vertex discovered last. Those searches can take quadratic time, so after a budget of steps they start
// only inside the loops.
func findExits(n int, reversedEdges []graph.Edge) []int32 {
	edges := graph.Reverse(reversedEdges)
	s := exitSearch{
		successors: graph.SortedSuccessors(n, edges), predecessors: graph.Successors(n, reversedEdges),
		reachesChosen: make([]bool, n+1), searchedFrom: make([]int32, n+1), remainingSteps: 1<<20 + 4*(n+len(edges)),
	}
	var exits []int32
	for v := int32(1); int(v) <= n; v++ {
		if len(s.successors.Neighbors(v)) == 0 {
			exits = append(exits, v)
			s.markAncestors(v)
		}
	}
	if !slices.Contains(s.reachesChosen[1:], false) {
		return exits
	}
	isTerminal := markTerminalComponents(n, edges)
	for v := int32(1); int(v) <= n; v++ {
		if s.reachesChosen[v] || s.remainingSteps < 0 && !isTerminal[v] {
			continue
		}
		chosen := s.findLastDiscovered(v)
		if s.markAncestors(chosen); isTerminal[chosen] {
			exits = append(exits, chosen)
		}
	}
	slices.Sort(exits)
	return exits
}

type exitSearch struct {
	successors, predecessors graph.Adjacency
	reachesChosen            []bool
	searchedFrom             []int32 // by vertex: the start of the last search that discovered it
	remainingSteps           int
	stack                    []int32
}

// findLastDiscovered runs a DFS that follows the edge to the highest vertex first.
func (s *exitSearch) findLastDiscovered(start int32) (last int32) {
	for s.stack = append(s.stack[:0], start); len(s.stack) > 0; s.remainingSteps-- {
		if v := s.popVertex(); s.searchedFrom[v] != start {
			s.searchedFrom[v], last = start, v
			s.stack = append(s.stack, s.successors.Neighbors(v)...)
		}
	}
	return last
}

func (s *exitSearch) markAncestors(chosen int32) {
	for s.stack = append(s.stack[:0], chosen); len(s.stack) > 0; {
		if v := s.popVertex(); !s.reachesChosen[v] {
			s.reachesChosen[v] = true
			s.stack = append(s.stack, s.predecessors.Neighbors(v)...)
		}
	}
}

func (s *exitSearch) popVertex() int32 {
	v := s.stack[len(s.stack)-1]
	s.stack = s.stack[:len(s.stack)-1]
	return v
}

// markTerminalComponents marks the vertices of the strongly connected components that no edge leaves.
func markTerminalComponents(n int, edges []graph.Edge) []bool {
	source := int32(n + 1)
	for v := int32(1); v < source; v++ {
		edges = append(edges, graph.Edge{From: source, To: v})
	}
	tree, _ := graph.DepthFirstSearch(graph.Successors(n+1, edges), source)
	_, leader := graph.FindSCCs(graph.Predecessors(n+1, edges), tree.Order)
	hasOutgoingEdge, isTerminal := make([]bool, n+2), make([]bool, n+1)
	for _, e := range edges {
		if leader[e.From] != leader[e.To] {
			hasOutgoingEdge[leader[e.From]] = true
		}
	}
	for v := 1; v <= n; v++ {
		isTerminal[v] = !hasOutgoingEdge[leader[v]]
	}
	return isTerminal
}
