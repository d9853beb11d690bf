package graph

import "slices"

// BFSResult is the result of a breadth-first search.
type BFSResult struct {
	Order   []int32 // the vertices reached, in order of distance
	Parent  []int32 // 0 for a source, and for a vertex not reached
	Visited []bool
}

// BreadthFirstSearch searches from sources over the edges for which isAllowed is true, or over all edges if it
// is nil. O(n + m).
func BreadthFirstSearch(successors Adjacency, isAllowed func(Edge) bool, sources ...int32) *BFSResult {
	n := successors.Len()
	r := &BFSResult{make([]int32, 0, n), make([]int32, n+1), make([]bool, n+1)}
	for _, v := range sources {
		if !r.Visited[v] {
			r.Visited[v] = true
			r.Order = append(r.Order, v)
		}
	}
	for i := 0; i < len(r.Order); i++ {
		r.visitSuccessors(successors, isAllowed, r.Order[i])
	}
	return r
}

func (r *BFSResult) visitSuccessors(successors Adjacency, isAllowed func(Edge) bool, from int32) {
	for _, v := range successors.Neighbors(from) {
		if !r.Visited[v] && (isAllowed == nil || isAllowed(Edge{from, v})) {
			r.Visited[v], r.Parent[v] = true, from
			r.Order = append(r.Order, v)
		}
	}
}

// PathTo returns a shortest path from a source to v, or nil if there is none.
func (r *BFSResult) PathTo(v int32) []int32 {
	if !r.Visited[v] {
		return nil
	}
	var path []int32
	for ; v != 0; v = r.Parent[v] {
		path = append(path, v)
	}
	slices.Reverse(path)
	return path
}

// Unvisited returns, ascending, the vertices that the search did not reach.
func (r *BFSResult) Unvisited() []int32 { return ListUnmarked(r.Visited) }

// ListUnmarked returns, ascending, the vertices v for which marks[v] is false.
func ListUnmarked(marks []bool) []int32 {
	var unmarked []int32
	for v := 1; v < len(marks); v++ {
		if !marks[v] {
			unmarked = append(unmarked, int32(v))
		}
	}
	return unmarked
}

// Tree returns the search tree. The search must have had one source.
func (r *BFSResult) Tree() *Tree { return NewTree(r.Parent, r.Order) }

// PathEdges returns the edges of a path.
func PathEdges(path []int32) []Edge {
	var edges []Edge
	for i := 1; i < len(path); i++ {
		edges = append(edges, Edge{path[i-1], path[i]})
	}
	return edges
}

// FindReachable returns, by vertex, whether source reaches it. It is BreadthFirstSearch's Visited, computed in batches
// whose cache misses overlap. O(n + m).
func FindReachable(successors Adjacency, source int32) []bool {
	const batchSize = 64
	isReached, queue := make([]bool, successors.Len()+1), make([]int32, successors.Len()+1)
	isReached[source], queue[0] = true, source
	var lists [batchSize][]int32
	for start, end := 0, 1; start < end; {
		count := min(batchSize, end-start)
		end = enqueueSuccessors(successors, queue[start:start+count], lists[:count], isReached, queue, end)
		start += count
	}
	return isReached
}

// enqueueSuccessors adds the new successors of vertices at queue[end], and returns the new end. lists is scratch space.
func enqueueSuccessors(successors Adjacency, vertices []int32, lists [][]int32, isReached []bool, queue []int32, end int) int {
	for i, v := range vertices {
		lists[i] = successors.Neighbors(v)
	}
	for _, list := range lists {
		if len(list) > 0 {
			queue[end] = list[0] // loads the list into the cache; the slot is spare
		}
	}
	for _, list := range lists {
		for _, v := range list {
			queue[end] = v
			end += BoolToInt(!isReached[v])
			isReached[v] = true
		}
	}
	return end
}
