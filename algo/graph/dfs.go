package graph

// DepthFirstSearch returns the DFS tree from root, visiting each adjacency list in order, and the reachable vertices
// in order of discovery. O(n + m).
//
// The tree's positions are the reverse postorder, which is a preorder with the children reversed. Only a back edge
// leads to a position that is not higher.
func DepthFirstSearch(successors Adjacency, root int32) (tree *Tree, discoveryOrder []int32) {
	n := successors.Len()
	s := dfsState{
		successors: successors, node: make([]Node, n+1), visited: make([]uint64, n/64+1), stack: make([]dfsFrame, 0, n),
		order: make([]int32, n), discoveryOrder: make([]int32, n), nextPosition: int32(n), nextVertex: root,
	}
	s.loadFirstSuccessors()
	s.visited[0] = 1 // so that a firstSuccessor of 0 is skipped
	for hasMore := true; hasMore; {
		hasMore = s.runChunk()
	}
	if unreachableCount := s.nextPosition; unreachableCount > 0 {
		for _, v := range s.order[unreachableCount:] {
			s.node[v].Position -= unreachableCount
		}
	}
	return &Tree{s.node, s.order[s.nextPosition:]}, s.discoveryOrder[:s.discoveredCount]
}

type dfsState struct {
	successors Adjacency
	// firstSuccessor caches the first entry of each adjacency list, or 0. On a large graph the search is bound by
	// memory latency, and this makes a descent one dependent load instead of two.
	firstSuccessor  []int32
	node            []Node   // by vertex; written when the vertex finishes
	visited         []uint64 // a bit set of vertices
	stack           []dfsFrame
	order           []int32 // the reverse postorder, filled from the end
	discoveryOrder  []int32
	discoveredCount int32
	nextVertex      int32 // the target of the edge to examine next
	nextPosition    int32 // of the next vertex to finish
}

type dfsFrame struct {
	vertex            int32
	nextEdge, edgeEnd int32 // the unexamined range of successors.targets
	discoveryIndex    int32
}

func (s *dfsState) loadFirstSuccessors() {
	offsets, targets := s.successors.offsets, s.successors.targets
	s.firstSuccessor = make([]int32, len(s.node))
	if len(targets) == 0 {
		return
	}
	for v := 1; v < len(s.node); v++ {
		hasEdge := int32(BoolToInt(offsets[v] < offsets[v+1]))
		s.firstSuccessor[v] = targets[offsets[v]*hasEdge] * hasEdge
	}
}

// runChunk takes up to ChunkSize steps, and reports whether the search is unfinished.
func (s *dfsState) runChunk() bool {
	offsets, visited, stack, depth, w := s.successors.offsets, s.visited, s.stack[:cap(s.stack)], len(s.stack), s.nextVertex
	for range ChunkSize {
		if word, bit := &visited[uint32(w)/64], uint64(1)<<(uint32(w)%64); *word&bit == 0 {
			*word |= bit
			stack[depth] = dfsFrame{w, offsets[w] + 1, offsets[w+1], s.discoveredCount}
			s.discoveryOrder[s.discoveredCount] = w
			s.discoveredCount++
			depth++
			w = s.firstSuccessor[w]
			continue
		}
		top := &stack[depth-1]
		if top.nextEdge < top.edgeEnd {
			w = s.successors.targets[top.nextEdge]
			top.nextEdge++
			continue
		}
		finished := Node{Position: s.nextPosition, Size: s.discoveredCount - top.discoveryIndex, Depth: int32(depth)}
		s.nextPosition--
		s.order[s.nextPosition] = top.vertex
		if depth--; depth == 0 {
			s.node[top.vertex] = finished
			return false
		}
		finished.Parent = stack[depth-1].vertex
		s.node[top.vertex] = finished
	}
	s.stack, s.nextVertex = stack[:depth], w
	return true
}
