// Package graph holds the array-based data structures and graph algorithms that the solvers share.
//
// Vertices are numbered from 1, and 0 means "none", so a zeroed array needs no initialization. Vertex arguments
// are not range-checked. No function recurses, because a browser's stack is too small for deep graphs.
package graph

// Edge is an ordered pair of vertices.
type Edge struct{ From, To int32 }

// Reversed returns the edge with its endpoints swapped.
func (e Edge) Reversed() Edge { return Edge{e.To, e.From} }

// Ascending returns the edge with its smaller endpoint first: the canonical form of an undirected edge.
func (e Edge) Ascending() Edge { return Edge{min(e.From, e.To), max(e.From, e.To)} }

// Reverse returns a copy of edges with each one reversed.
func Reverse(edges []Edge) []Edge {
	reversed := make([]Edge, len(edges))
	for i, e := range edges {
		reversed[i] = e.Reversed()
	}
	return reversed
}

// Adjacency holds adjacency lists in compressed sparse row (CSR) form.
type Adjacency struct {
	offsets []int32 // v's list is targets[offsets[v]:offsets[v+1]]
	targets []int32
}

// Len returns the number of vertices.
func (a Adjacency) Len() int { return len(a.offsets) - 2 }

// Neighbors returns v's adjacency list.
func (a Adjacency) Neighbors(v int32) []int32 { return a.targets[a.offsets[v]:a.offsets[v+1]] }

// Successors lists the targets of each vertex's edges, in the order of edges.
func Successors(n int, edges []Edge) Adjacency { return buildAdjacency(n, edges, 0) }

// Predecessors lists the sources of the edges into each vertex, in the order of edges.
func Predecessors(n int, edges []Edge) Adjacency { return buildAdjacency(n, edges, -1) }

// buildAdjacency is a stable counting sort by source. reverseMask is 0, or -1 to reverse each edge.
func buildAdjacency(n int, edges []Edge, reverseMask int32) Adjacency {
	offsets, targets := make([]int32, n+2), make([]int32, len(edges))
	for _, e := range edges {
		offsets[e.From^(e.From^e.To)&reverseMask]++
	}
	ComputePrefixSums(offsets) // the end of each list; filling the lists backward leaves their beginnings
	for i := len(edges) - 1; i >= 0; i-- {
		e := edges[i]
		swap := (e.From ^ e.To) & reverseMask
		index := offsets[e.From^swap] - 1
		offsets[e.From^swap], targets[index] = index, e.To^swap
	}
	return Adjacency{offsets, targets}
}

// Neighbors lists each vertex's adjacent vertices, ignoring direction.
func Neighbors(n int, edges []Edge) Adjacency {
	return Successors(n, append(Reverse(edges), edges...))
}

// SortedSuccessors is Successors with each list ascending. Two counting sorts: O(n + m).
func SortedSuccessors(n int, edges []Edge) Adjacency { return Successors(n, SortByTarget(n, edges)) }

// SortByTarget returns a copy of edges in ascending order of To, which is in 1..n. It is an unstable counting sort.
func SortByTarget(n int, edges []Edge) []Edge {
	bucketEnds := make([]int32, n+1)
	for _, e := range edges {
		bucketEnds[e.To]++
	}
	ComputePrefixSums(bucketEnds)
	sorted := make([]Edge, len(edges))
	for _, e := range edges {
		bucketEnds[e.To]--
		sorted[bucketEnds[e.To]] = e
	}
	return sorted
}

// ComputePrefixSums replaces each count with its inclusive prefix sum.
func ComputePrefixSums(counts []int32) {
	total := int32(0)
	for i, count := range counts {
		total += count
		counts[i] = total
	}
}
