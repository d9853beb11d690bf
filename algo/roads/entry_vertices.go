package roads

import (
	"slices"

	"chokepoint/algo/graph"
)

// An entryVertex is a vertex whose bypass depth is less than its depth. A path can enter a subtree below a removed
// tree edge only at such a vertex.
type entryVertex struct {
	// bypassDepth is the minimum depth of an ancestor that reaches the vertex without any edge of its root path.
	bypassDepth int32
	subtreeSize int32
	parentEntry int32 // the index of the nearest proper ancestor that is an entry vertex; 0 if there is none
}

// entryVertices indexes the entry vertices from 1, in order of position.
type entryVertices struct {
	list        []entryVertex
	prefixCount []int32 // prefixCount[p] is the number of entry vertices at positions less than p
}

// bypassDepthOf returns the bypass depth of any vertex.
func (e *entryVertices) bypassDepthOf(node graph.Node) int32 {
	if index := e.prefixCount[node.Position+1]; index > e.prefixCount[node.Position] {
		return e.list[index].bypassDepth
	}
	return node.Depth
}

// findEntryVertices computes the bypass depths in topological order, in O((n + m) log n). Vertex 1 must reach every
// vertex. It returns nil if the graph has a cycle.
//
// Lemma: bypassDepth(w) is the minimum of depth(w) and, for each non-tree edge x → w, the bypass depths on the tree
// path from lca(x, w) to x.
func findEntryVertices(tree *graph.Tree, edges []graph.Edge) *entryVertices {
	n := len(tree.Order)
	nonTreeEdges := collectNonTreeEdges(tree, edges)
	if slices.ContainsFunc(nonTreeEdges, func(e graph.Edge) bool { return e.From >= e.To }) {
		return nil
	}
	// Each step is one flat loop. A loop over each vertex's edges would mispredict its exit.
	f := entryFinder{vertices: make([]treeVertex, n+1), forest: graph.NewLinkEvalForest(n), rootPath: make([]int32, n+1)}
	buffer := make([]graph.Node, min(n, graph.ChunkSize))
	for chunk := range slices.Chunk(tree.Order, graph.ChunkSize) {
		f.addVertices(graph.Gather(buffer, tree.Node, chunk))
	}
	for chunk := range slices.Chunk(graph.SortByTarget(n, nonTreeEdges), graph.ChunkSize) {
		f.relaxEdges(chunk)
	}
	entries := &entryVertices{make([]entryVertex, min(n, len(nonTreeEdges))+2), make([]int32, n+2)}
	for start := 1; start <= n; start += graph.ChunkSize {
		f.collectEntries(entries, start, min(start+graph.ChunkSize, n+1))
	}
	entries.list = entries.list[:entries.prefixCount[n+1]+1]
	return entries
}

// collectNonTreeEdges returns the non-tree edges, with positions as endpoints. Of parallel edges from a
// parent to its child, the first is the tree edge.
func collectNonTreeEdges(tree *graph.Tree, edges []graph.Edge) []graph.Edge {
	result := make([]graph.Edge, len(edges)-len(tree.Order)+2)
	treeEdgeSeen := make([]uint8, len(tree.Node)) // by target; 0 or 1
	count := 0
	for chunk := range slices.Chunk(edges, graph.ChunkSize) {
		count = filterNonTreeEdges(result, count, tree.Node, treeEdgeSeen, chunk)
	}
	return result[:count]
}

// filterNonTreeEdges writes to result from index count on, and returns the new count.
func filterNonTreeEdges(result []graph.Edge, count int, node []graph.Node, treeEdgeSeen []uint8, edges []graph.Edge) int {
	for _, edge := range edges {
		target := &node[edge.To]
		result[count] = graph.Edge{From: node[edge.From].Position, To: target.Position}
		isTreeEdge := treeEdgeSeen[edge.To] ^ 1
		if target.Parent != edge.From {
			isTreeEdge = 0
		}
		treeEdgeSeen[edge.To] |= isTreeEdge
		count += int(isTreeEdge ^ 1)
	}
	return count
}

type entryFinder struct {
	vertices []treeVertex // by position
	// forest has the bypass depths as keys. The ancestors of x that were discovered after w are those below lca(x, w).
	forest   graph.LinkEvalForest
	rootPath []int32 // by depth: a value for each ancestor of the current vertex
}

type treeVertex struct{ depth, subtreeSize, bypassDepth int32 }

// getDiscoveryNumber counts the vertices discovered up to the one at position: its ancestors, and those after its subtree.
func (f *entryFinder) getDiscoveryNumber(position int32) int32 {
	v := &f.vertices[position]
	return v.depth + int32(len(f.vertices)) - position - v.subtreeSize
}

func (f *entryFinder) addVertices(nodes []graph.Node) {
	for i := range nodes {
		node := &nodes[i]
		f.vertices[node.Position] = treeVertex{node.Depth, node.Size, node.Depth}
		number := f.getDiscoveryNumber(node.Position)
		f.forest.SetVertex(number, f.rootPath[node.Depth-1], node.Depth)
		f.rootPath[node.Depth] = number
	}
}

// relaxEdges applies the lemma to non-tree edges, which must be in ascending order of target.
func (f *entryFinder) relaxEdges(edges []graph.Edge) {
	for _, edge := range edges {
		target, targetNumber := &f.vertices[edge.To], f.getDiscoveryNumber(edge.To)
		target.bypassDepth = min(target.bypassDepth, f.forest.Eval(f.getDiscoveryNumber(edge.From), targetNumber))
		f.forest.SetKey(targetNumber, target.bypassDepth)
	}
}

// collectEntries adds the entry vertices at the positions start..end-1.
func (f *entryFinder) collectEntries(entries *entryVertices, start, end int) {
	count := entries.prefixCount[start]
	for position := start; position < end; position++ {
		v := &f.vertices[position]
		nearestEntry := f.rootPath[v.depth-1]
		entries.list[count+1] = entryVertex{v.bypassDepth, v.subtreeSize, nearestEntry}
		isEntry := int32(graph.BoolToInt(v.bypassDepth < v.depth))
		count += isEntry
		f.rootPath[v.depth], entries.prefixCount[position+1] = nearestEntry+isEntry*(count-nearestEntry), count
	}
}
