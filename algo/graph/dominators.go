package graph

// DominatorTree returns the dominator tree of the vertices that root reaches: a vertex's parent is its immediate
// dominator. Siblings are in the reverse postorder of a depth-first search. root and all endpoints must be in 1..n.
//
// This is Semi-NCA (Georgiadis, Tarjan and Werneck, "Finding Dominators in Practice", 2006). Its linear ancestor
// search is quadratic on comb graphs, so this one follows jump pointers, which bounds the worst case by O(m log n).
func DominatorTree(n int, edges []Edge, root int32) *Tree {
	// Step 1: number the vertices in order of discovery. Steps 2 and 3 operate on these numbers.
	dfsTree, vertices := DepthFirstSearch(Successors(n, edges), root)
	number := make([]int32, n+1)
	parent := make([]int32, len(vertices)+1)
	for i, v := range vertices {
		number[v] = int32(i + 1)
		parent[i+1] = number[dfsTree.Node[v].Parent]
	}
	reversedNonTreeEdges, count := make([]Edge, len(edges)), 0
	for _, e := range edges {
		from, to := number[e.From], number[e.To]
		reversedNonTreeEdges[count] = Edge{to, from}
		count += BoolToInt(from != 0) & BoolToInt(from != parent[to])
	}

	sdom := computeSemidominators(parent, Successors(len(vertices), reversedNonTreeEdges[:count]))
	nodes := computeImmediateDominators(parent, sdom)

	idom := make([]int32, n+1)
	for i := 1; i < len(vertices); i++ {
		idom[vertices[i]] = vertices[nodes[i+1].idom-1]
	}
	return NewTree(idom, dfsTree.Order)
}

// computeSemidominators is step 2. predecessors holds the non-tree edges only.
func computeSemidominators(parent []int32, predecessors Adjacency) []int32 {
	n := int32(len(parent) - 1)
	sdom := make([]int32, n+1)
	forest := NewLinkEvalForest(int(n))
	for v := int32(1); v <= n; v++ {
		forest.SetVertex(v, parent[v], v)
	}
	// Eval includes the key of the forest root. That root is the predecessor itself or an ancestor of w, so it is a
	// valid candidate.
	for w := n; w > 1; w-- {
		candidate := parent[w]
		for _, v := range predecessors.Neighbors(w) {
			candidate = min(candidate, forest.Eval(v, w))
		}
		sdom[w] = candidate
		forest.SetKey(w, candidate)
	}
	return sdom
}

// dominatorNode has a skew-binary jump pointer (Myers, 1983), which reaches any ancestor in O(log n) steps.
type dominatorNode struct{ idom, jump, depth int32 }

// computeImmediateDominators is step 3. Lemma: idom(w) is the lowest common ancestor of parent(w) and sdom(w) in the
// dominator tree.
func computeImmediateDominators(parent, sdom []int32) []dominatorNode {
	nodes := make([]dominatorNode, len(parent))
	nodes[1].jump = 1
	for w := 2; w < len(parent); w++ {
		v := parent[w]
		for v > sdom[w] {
			if jump := nodes[v].jump; jump > sdom[w] {
				v = jump
			} else {
				v = nodes[v].idom
			}
		}
		idomNode := nodes[v]
		jumpNode := nodes[idomNode.jump]
		nodes[w] = dominatorNode{v, v, idomNode.depth + 1}
		if idomNode.depth-jumpNode.depth == jumpNode.depth-nodes[jumpNode.jump].depth {
			nodes[w].jump = jumpNode.jump
		}
	}
	return nodes
}
