package diagram

import (
	"slices"
)

// focusList is a list of distinct vertices, of bounded length.
type focusList struct {
	vertices []int32
	isListed []bool // by vertex
	limit    int
}

func (list *focusList) isFull() bool { return len(list.vertices) >= list.limit }

func (list *focusList) addVertices(vertices ...int32) {
	for _, v := range vertices {
		if list.isFull() {
			return
		}
		if v != 0 && !list.isListed[v] {
			list.vertices, list.isListed[v] = append(list.vertices, v), true
		}
	}
}

// listFocusVertices returns at most limit vertices to keep uncollapsed, by descending priority. The first
// requiredCount are kept even if they exceed the node budget.
func listFocusVertices(d *Diagram, limit int) (vertices []int32, requiredCount int) {
	const leadingCount = 3 // of PriorityVertices, and then of the counted vertices
	list := focusList{isListed: make([]bool, len(d.Styles)), limit: max(limit, 6)}
	var counted []int32
	for _, v := range d.Tree.Order {
		if d.Styles[v] == StyleCounted && len(counted) < limit {
			counted = append(counted, v)
		}
	}
	list.addVertices(d.Tree.Order[0], d.SelectedVertex)
	list.addVertices(getPrefix(d.QueryVertices, 2)...)
	list.addVertices(getPrefix(d.PriorityVertices, 1)...)
	list.addVertices(getPrefix(counted, 1)...)
	requiredCount = len(list.vertices)
	list.addVertices(d.QueryVertices...)
	list.addVertices(getPrefix(d.PriorityVertices, leadingCount)...)
	list.addVertices(getPrefix(counted, leadingCount)...)
	list.addVertices(d.PriorityVertices...)
	list.addVertices(counted...)

	// Spare capacity goes to neighbors, one BFS level at a time. In a large graph each brings collapsed nodes with it,
	// so only a short list is extended.
	const maxLevels, minFocusVertices = 8, 12
	if len(d.Styles)-1 > maxNodes {
		list.limit = min(list.limit, minFocusVertices)
	}
	for level := 0; level < maxLevels && !list.isFull(); level++ {
		wasListed := slices.Clone(list.isListed)
		for _, e := range d.Panels[0].Edges {
			if wasListed[e.From] != wasListed[e.To] {
				list.addVertices(e.From, e.To)
			}
		}
	}
	return list.vertices, requiredCount
}

func getPrefix(vertices []int32, maxLength int) []int32 {
	return vertices[:min(len(vertices), maxLength)]
}

// listExpansions returns, for each node, the vertices that expanding it reveals: the roots of its subtrees, then
// others in preorder. Counted vertices precede the rest.
func (g *collapsedGraph) listExpansions() [][]int32 {
	const revealedCount = 8
	expansions := make([][]int32, len(g.nodes))
	if g.isComplete {
		return expansions
	}
	tree, styles := g.diagram.Tree, g.diagram.Styles
	for pass := range 3 {
		for _, vertices := range [][]int32{tree.Order, tree.MissingVertices()} {
			for _, v := range vertices {
				index := g.nodeIndex[v]
				if len(expansions[index]) == revealedCount {
					continue
				}
				isCandidate := pass == 2 ||
					pass == 1 && g.nodeIndex[tree.Node[v].Parent] != index ||
					pass == 0 && styles[v] == StyleCounted && g.nodes[index].style != StyleCounted
				if isCandidate && !slices.Contains(expansions[index], v) {
					expansions[index] = append(expansions[index], v)
				}
			}
		}
	}
	return expansions
}
