package graph

// LinkEvalForest is the link-eval structure of Lengauer and Tarjan (1979), for a depth-first search tree whose vertices
// are numbered in order of discovery. Links are implicit: a query about w treats every vertex greater than w as linked
// to its parent. Path halving gives O(log n) amortized per operation.
type LinkEvalForest []linkEvalNode

type linkEvalNode struct {
	ancestor int32
	minKey   int32 // on the path from this vertex up to ancestor, exclusive
}

// NewLinkEvalForest returns a forest for the vertices 1..n. Each must be initialized with SetVertex.
func NewLinkEvalForest(n int) LinkEvalForest { return make(LinkEvalForest, n+1) }

// SetVertex sets the parent and the key of v.
func (f LinkEvalForest) SetVertex(v, parent, key int32) { f[v] = linkEvalNode{parent, key} }

// SetKey sets the key of v, which no query may have treated as linked.
func (f LinkEvalForest) SetKey(v, key int32) { f[v].minKey = key }

// Eval returns the minimum key on the tree path from v up to its first ancestor that is at most w, inclusive.
// A vertex that one query has passed as linked must be linked in every later query that reaches it.
func (f LinkEvalForest) Eval(v, w int32) int32 {
	minKey := f[v].minKey
	for v > w {
		node := &f[v]
		if node.ancestor > w {
			next := f[node.ancestor]
			*node = linkEvalNode{next.ancestor, min(node.minKey, next.minKey)}
		}
		v = node.ancestor
		minKey = min(minKey, node.minKey, f[v].minKey)
	}
	return minKey
}
