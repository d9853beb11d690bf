package diagram

import (
	"slices"
	"sort"
)

const (
	maxNodes            = 100 // by default a graph up to this size is drawn in full, and no budget is greater
	maxCollapsedNodes   = 40  // the greatest budget of a graph that is not drawn in full
	maxExpandedVertices = 120 // beyond this, the earliest expansions collapse again
)

// A node is one drawn shape: a vertex, or a group of collapsed vertices.
type node struct {
	topVertex       int32 // the first of its vertices in tree order
	vertexCount     int
	countedVertices int
	style           Style
	depth           int
}

// collapsedGraph maps every vertex to a node. Parents precede children in nodes.
type collapsedGraph struct {
	diagram    *Diagram
	nodes      []node
	nodeIndex  []int32 // by vertex
	isComplete bool
}

func (n node) isPartlyCounted() bool {
	return 0 < n.countedVertices && n.countedVertices < n.vertexCount
}

// collapse keeps the longest prefix of the focus list that fits the budget, and then options.Expanded.
func collapse(diagram *Diagram, options RenderOptions) *collapsedGraph {
	n, budget := len(diagram.Styles)-1, maxNodes
	if options.MaxNodes > 0 {
		budget = min(options.MaxNodes, maxNodes)
	}
	if n <= budget {
		g := collapseAround(diagram, slices.Repeat([]bool{true}, n+1))
		g.isComplete = true
		return g
	}
	budget = min(budget, maxCollapsedNodes)
	focus, requiredCount := listFocusVertices(diagram, budget)
	keepVertices := func(vertices []int32) *collapsedGraph {
		kept := make([]bool, n+1)
		for _, v := range vertices {
			if 1 <= v && int(v) <= n {
				kept[v] = true
			}
		}
		return collapseAround(diagram, kept)
	}
	finest := keepVertices(focus)
	optionalCount := sort.Search(len(focus)-requiredCount, func(i int) bool {
		return finest.countNodesAround(focus[:requiredCount+i+1]) > budget
	})
	expanded := options.Expanded[max(0, len(options.Expanded)-maxExpandedVertices):]
	if requiredCount+optionalCount == len(focus) && len(expanded) == 0 {
		return finest
	}
	return keepVertices(append(focus[:requiredCount+optionalCount], expanded...))
}

// countNodesAround returns the number of nodes that remain if only vertices are kept, in time independent of the
// vertex count. vertices must include the root, and g must keep each of them.
func (g *collapsedGraph) countNodesAround(vertices []int32) int {
	kept, branches := make([]bool, len(g.nodes)), make([]int, len(g.nodes))
	for _, v := range vertices {
		kept[g.nodeIndex[v]] = true
	}
	nodeCount, hasSiblingGroup := 1, make([][StyleInvalidVertex + 1]bool, len(g.nodes))
	getParent := func(i int) int32 { return g.nodeIndex[g.diagram.Tree.Node[g.nodes[i].topVertex].Parent] }
	for i := len(g.nodes) - 1; i > 0; i-- {
		if kept[i] = kept[i] || branches[i] > 1; kept[i] || branches[i] > 0 {
			branches[getParent(i)]++
		}
	}
	for i := 1; i < len(g.nodes); i++ {
		parent := getParent(i)
		switch hasGroup := &hasSiblingGroup[parent][g.diagram.Styles[g.nodes[i].topVertex]]; {
		case !kept[i] && !kept[parent]: // merges into its parent
		case kept[i] || branches[i] > 0:
			nodeCount++
		case !*hasGroup:
			*hasGroup = true
			nodeCount++
		}
	}
	return nodeCount
}

// collapseAround keeps the vertices marked in kept and their lowest common ancestors, and collapses the rest.
func collapseAround(diagram *Diagram, kept []bool) *collapsedGraph {
	tree := diagram.Tree
	branches := make([]uint8, len(kept)) // child subtrees with a kept vertex, up to 2
	for _, v := range slices.Backward(tree.Order) {
		kept[v] = kept[v] || branches[v] > 1
		if parent := tree.Node[v].Parent; kept[v] || branches[v] > 0 {
			branches[parent] = min(2, branches[parent]+1)
		}
	}

	g := &collapsedGraph{diagram: diagram, nodeIndex: make([]int32, len(kept))}
	// The collapsed child subtrees of a kept vertex share one node for each style of their roots.
	var siblingGroups [][StyleInvalidVertex + 1]int32 // by node
	assignNode := func(v int32) {
		if len(siblingGroups) <= len(g.nodes) {
			siblingGroups = append(siblingGroups, [StyleInvalidVertex + 1]int32{})
		}
		parent := tree.Node[v].Parent
		switch group := &siblingGroups[g.nodeIndex[parent]][diagram.Styles[v]]; {
		case !kept[v] && parent != 0 && !kept[parent]:
			g.addToNode(v, g.nodeIndex[parent])
		case kept[v] || branches[v] > 0:
			g.addNode(v, parent)
		case *group == 0:
			*group = g.addNode(v, parent)
		default:
			g.addToNode(v, *group)
		}
	}
	for _, v := range tree.Order {
		assignNode(v)
	}
	for _, v := range tree.MissingVertices() {
		assignNode(v)
	}
	return g
}

func (g *collapsedGraph) addNode(v, parent int32) int32 {
	target := node{topVertex: v, style: g.diagram.Styles[v]}
	if parent != 0 {
		target.depth = g.nodes[g.nodeIndex[parent]].depth + 1
	}
	g.nodes = append(g.nodes, target)
	g.addToNode(v, int32(len(g.nodes)-1))
	return g.nodeIndex[v]
}

func (g *collapsedGraph) addToNode(v, index int32) {
	target, style := &g.nodes[index], g.diagram.Styles[v]
	g.nodeIndex[v] = index
	target.vertexCount++
	if style == StyleCounted {
		target.countedVertices++
	}
	if style != target.style {
		target.style = StylePlain
	}
}
