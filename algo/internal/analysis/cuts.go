package analysis

import (
	"cmp"
	"slices"

	"chokepoint/algo/graph"
)

// Cut is a cut vertex or a bridge of an undirected graph.
type Cut struct {
	// Vertices holds the cut vertex, or the bridge's end in the larger part and then its other end.
	Vertices []int32
	// SeparatedCount is the number of vertices that its removal separates from the largest part of their component.
	SeparatedCount int32

	// largestPart is the top of the DFS subtree that is the largest part, or 0 if that part is above the cut.
	largestPart int32
	top         int32 // the cut vertex, or the bridge's lower end in the DFS tree
}

// Cuts holds the cut vertices and the bridges of all components, each by descending SeparatedCount.
type Cuts struct {
	Vertices, Bridges []Cut

	tree      *graph.Tree // a DFS forest under a virtual root
	low       []int32     // by vertex: the least depth that an edge from its subtree reaches, except to a parent
	component []int32     // by vertex: the top of its tree
}

// FindCuts is Hopcroft and Tarjan's lowpoint algorithm (1973). Parallel edges count as one. O(m + n log n).
func FindCuts(n int, edges []graph.Edge) *Cuts {
	virtualRoot := int32(n + 1)
	arcs := append(graph.Reverse(edges), edges...)
	for v := int32(1); v < virtualRoot; v++ {
		arcs = append(arcs, graph.Edge{From: virtualRoot, To: v})
	}
	tree, _ := graph.DepthFirstSearch(graph.Successors(n+1, arcs), virtualRoot)
	c := &Cuts{tree: tree, low: make([]int32, n+2), component: make([]int32, n+2)}
	for _, v := range tree.Order[1:] {
		c.low[v], c.component[v] = tree.Node[v].Depth, v
		if parent := tree.Node[v].Parent; parent != virtualRoot {
			c.component[v] = c.component[parent]
		}
	}
	for _, e := range arcs[:2*len(edges)] {
		if e.To != tree.Node[e.From].Parent {
			c.low[e.From] = min(c.low[e.From], tree.Node[e.To].Depth)
		}
	}
	for _, v := range slices.Backward(tree.Order[1:]) {
		c.low[tree.Node[v].Parent] = min(c.low[tree.Node[v].Parent], c.low[v])
	}
	for v := int32(1); v < virtualRoot; v++ {
		c.addCutVertex(v)
		c.addBridge(v)
	}
	for _, cuts := range [][]Cut{c.Vertices, c.Bridges} {
		slices.SortFunc(cuts, func(a, b Cut) int {
			if a.SeparatedCount != b.SeparatedCount {
				return int(b.SeparatedCount - a.SeparatedCount)
			}
			return int(a.top - b.top)
		})
	}
	return c
}

// visitSeparatedChildren calls visit for each child of v whose subtree has no edge to a vertex above v.
func (c *Cuts) visitSeparatedChildren(v int32, visit func(child int32)) {
	node := c.tree.Node[v]
	for position := node.Position + 1; position < node.End(); {
		child := c.tree.Order[position-1]
		if c.low[child] >= node.Depth {
			visit(child)
		}
		position = c.tree.Node[child].End()
	}
}

func (c *Cuts) addCutVertex(v int32) {
	node, largestChild := c.tree.Node, int32(0)
	otherCount := node[c.component[v]].Size - 1
	upperSize := otherCount
	c.visitSeparatedChildren(v, func(child int32) {
		if upperSize -= node[child].Size; node[child].Size > node[largestChild].Size {
			largestChild = child
		}
	})
	if upperSize >= node[largestChild].Size {
		largestChild = 0
	}
	if count := otherCount - max(upperSize, node[largestChild].Size); count > 0 {
		c.Vertices = append(c.Vertices, Cut{[]int32{v}, count, largestChild, v})
	}
}

// addBridge adds the tree edge above v if it is a bridge.
func (c *Cuts) addBridge(v int32) {
	node := c.tree.Node[v]
	if c.component[v] == v || c.low[v] < node.Depth {
		return
	}
	if upperSize := c.tree.Node[c.component[v]].Size - node.Size; upperSize < node.Size {
		c.Bridges = append(c.Bridges, Cut{[]int32{v, node.Parent}, upperSize, v, v})
	} else {
		c.Bridges = append(c.Bridges, Cut{[]int32{node.Parent, v}, node.Size, 0, v})
	}
}

// ListSeparated returns at most maxCount of the vertices that cut.SeparatedCount counts.
func (c *Cuts) ListSeparated(cut Cut, maxCount int) (separated []int32) {
	addVertices := func(vertices []int32) {
		for _, v := range vertices {
			if len(separated) == maxCount {
				return
			}
			if v != cut.Vertices[0] {
				separated = append(separated, v)
			}
		}
	}
	switch {
	case cut.largestPart != 0:
		whole, part := c.tree.Node[c.component[cut.top]], c.tree.Node[cut.largestPart]
		addVertices(c.tree.Order[whole.Position-1 : part.Position-1])
		addVertices(c.tree.Order[part.End()-1 : whole.End()-1])
	case len(cut.Vertices) == 2:
		addVertices(c.tree.Subtree(cut.top))
	default:
		c.visitSeparatedChildren(cut.top, func(child int32) { addVertices(c.tree.Subtree(child)) })
	}
	slices.Sort(separated)
	return separated
}

// FindRemainingVertex returns a vertex of the largest part that the removal of cut leaves.
func (c *Cuts) FindRemainingVertex(cut Cut) int32 {
	return cmp.Or(cut.largestPart, c.tree.Node[cut.top].Parent)
}
