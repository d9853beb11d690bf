package roads

import (
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/random"
	"chokepoint/algo/problem"
)

// generateQueries biases depth(a) toward bypassDepth(b), the boundary between a zero and a positive answer, to
// expose off-by-one errors.
func generateQueries(in *problem.Input, queryCount int, _ bool, rng *random.Source) {
	tree := buildDFSTree(in)
	entries := findEntryVertices(tree, in.Edges)
	queryCounts := sampleDescendants(tree, entries, queryCount, rng)

	in.Pairs = make([]graph.Edge, 0, queryCount)
	rootPath := make([]int32, in.N+1) // by depth
	for index, b := range tree.Order {
		node := tree.Node[b]
		rootPath[node.Depth] = b
		for range queryCounts[index] {
			depth := sampleAncestorDepth(node.Depth, entries.bypassDepthOf(node), rng)
			in.Pairs = append(in.Pairs, graph.Edge{From: rootPath[depth], To: b})
		}
	}
	random.Shuffle(rng, in.Pairs)
}

// sampleDescendants returns how many queries have each vertex of tree.Order as b. Rejection sampling favors the
// vertices that a query can make unreachable.
func sampleDescendants(tree *graph.Tree, entries *entryVertices, queryCount int, rng *random.Source) []int32 {
	n := int32(len(tree.Order))
	queryCounts := make([]int32, n)
	for range queryCount {
		index := int32(0)
		for attempt := 0; attempt < 4 && n > 1; attempt++ {
			index = rng.Int32InRange(1, n-1)
			if entries.bypassDepthOf(tree.Node[tree.Order[index]]) > 1 || rng.OneIn(8) {
				break
			}
		}
		queryCounts[index]++
	}
	return queryCounts
}

func sampleAncestorDepth(descendantDepth, bypassDepth int32, rng *random.Source) int32 {
	depth := bypassDepth - 1 - rng.Int32N(3)
	switch rng.Int32N(8) {
	case 0:
		depth = bypassDepth
	case 1:
		depth = rng.Int32N(descendantDepth)
	case 2, 3, 4:
		depth = rng.Int32N(bypassDepth)
	}
	return max(1, min(depth, descendantDepth-1))
}
