package trace

import (
	"slices"

	"chokepoint/algo/graph"
)

// A searchTree is the result of a search. It names edges by index, so that parallel edges stay distinct.
type searchTree struct {
	order      []int32 // the vertices reached, each after its parent
	parent     []int32
	parentEdge []int
}

func newSearchTree(n int32) *searchTree {
	return &searchTree{parent: make([]int32, n+1), parentEdge: make([]int, n+1)}
}

func (t *searchTree) add(v, parent int32, edgeIndex int) {
	t.order, t.parent[v], t.parentEdge[v] = append(t.order, v), parent, edgeIndex
}

func (t *searchTree) contains(v int32) bool { return slices.Contains(t.order, v) }

// listPath returns the vertices of the tree path from ancestor down to v.
func (t *searchTree) listPath(ancestor, v int32) []int32 {
	path := []int32{v}
	for ; v != ancestor; v = t.parent[v] {
		path = append(path, t.parent[v])
	}
	slices.Reverse(path)
	return path
}

// listPathEdges returns the edge indexes of the tree path from ancestor down to v.
func (t *searchTree) listPathEdges(ancestor, v int32) (edgeIndexes []int) {
	for _, w := range t.listPath(ancestor, v)[1:] {
		edgeIndexes = append(edgeIndexes, t.parentEdge[w])
	}
	return edgeIndexes
}

func (t *searchTree) isAncestor(ancestor, v int32) bool {
	return slices.Contains(t.listPath(t.order[0], v), ancestor)
}

// listSubtree returns root and its descendants, each after its parent.
func (t *searchTree) listSubtree(root int32) []int32 {
	return slices.DeleteFunc(slices.Clone(t.order), func(v int32) bool { return !t.isAncestor(root, v) })
}

// searchBreadthFirst follows the directed edges for which isAllowed is true.
func searchBreadthFirst(n int32, edges []graph.Edge, source int32, isAllowed func(edgeIndex int) bool) *searchTree {
	tree := newSearchTree(n)
	tree.add(source, 0, -1)
	for i := 0; i < len(tree.order); i++ {
		for index, e := range edges {
			if e.From == tree.order[i] && !tree.contains(e.To) && isAllowed(index) {
				tree.add(e.To, e.From, index)
			}
		}
	}
	return tree
}
