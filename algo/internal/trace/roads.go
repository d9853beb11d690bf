package trace

import (
	"cmp"
	"slices"

	"chokepoint/algo/diagnostic"
)

const roadsExample = "9 12 3\n1 2\n2 3\n3 4\n4 5\n4 6\n5 7\n2 8\n8 9\n1 8\n9 5\n3 6\n6 7\n2 4\n3 4\n1 3\n"

// The lines of trace.code.roads that a step can execute.
const (
	lineSearch           = 1
	lineTreeRoad         = 3
	lineNonTreeRoad      = 4
	lineFinish           = 5
	lineTopologicalOrder = 6
	lineInitialBypass    = 7
	lineLowerBypass      = 10
	lineCloseRoads       = 11
	lineCityReached      = 13
	lineCityCutOff       = 14
	lineReturnCutCount   = 15
	roadsLineCount       = 15
)

type roadsMethod struct {
	*recorder
	tree          *searchTree
	finishOrder   []int32
	depth, bypass []int
}

func traceRoads(r *recorder) {
	m := &roadsMethod{recorder: r, tree: newSearchTree(r.n), depth: make([]int, r.n+1), bypass: make([]int, r.n+1)}
	m.buildTree()
	m.computeBypassDepths()
	if m.hasQuery {
		m.answerQuery(m.query[0].From, m.query[0].To)
	}
}

func describeRoads(others ...LegendEntry) []LegendEntry {
	return append(others, describeEdge(StyleTreeEdge, "trace.roads.legend.tree"), describeEdge(StyleNonTreeEdge, "trace.roads.legend.nonTree"))
}

func (m *roadsMethod) buildTree() {
	m.beginPhase(diagnostic.NewMessage("trace.roads.phase.tree"), describeRoads(
		describeVertex(StyleUnvisited, "trace.legend.unvisited"), describeVertex(StyleExamined, "trace.roads.legend.stack"),
		describeEdge(StyleActiveEdge, "trace.roads.legend.current"))...)
	m.showInDiagram("depth")
	m.styleAllVertices(StyleUnvisited)
	m.discover(1, 0, -1)
	m.focus(1)
	m.emit(lineSearch, "trace.roads.start", diagnostic.Vertex(1))
	m.searchDepthFirst(1)
}

func (m *roadsMethod) discover(v, parent int32, edgeIndex int) {
	m.tree.add(v, parent, edgeIndex)
	m.depth[v], m.vertexStyles[v] = m.depth[parent]+1, StyleExamined
	m.setNumber("depth", v, m.depth[v])
}

// searchDepthFirst recurses at most MaxVertices deep.
func (m *roadsMethod) searchDepthFirst(u int32) {
	var outgoing []int
	for index, e := range m.edges {
		if e.From == u {
			outgoing = append(outgoing, index)
		}
	}
	slices.SortStableFunc(outgoing, func(i, j int) int { return cmp.Compare(m.edges[i].To, m.edges[j].To) })
	for _, index := range outgoing {
		v := m.edges[index].To
		if m.tree.contains(v) {
			m.edgeStyles[index] = StyleNonTreeEdge
			m.focus(u, index)
			m.emit(lineNonTreeRoad, "trace.roads.nonTreeRoad", diagnostic.DirectedPath{u, v}, diagnostic.Vertex(v))
			continue
		}
		m.discover(v, u, index)
		m.edgeStyles[index], m.drawing.edges[index].role = StyleTreeEdge, roleTree
		m.focus(v, index)
		m.emit(lineTreeRoad, "trace.roads.treeRoad", diagnostic.DirectedPath{u, v}, diagnostic.Vertex(v), diagnostic.Integer(m.depth[v]))
		m.searchDepthFirst(v)
	}
	m.finishOrder, m.vertexStyles[u] = append(m.finishOrder, u), StylePlain
	m.setNumber("finish", u, len(m.finishOrder))
	m.focus(u)
	m.emit(lineFinish, "trace.roads.finish", diagnostic.Vertex(u), diagnostic.Integer(len(m.finishOrder)))
}

func (m *roadsMethod) computeBypassDepths() {
	m.beginPhase(diagnostic.NewMessage("trace.roads.phase.bypass"), describeRoads(
		describeVertex(StyleUnvisited, "trace.legend.unprocessed"), describeVertex(StyleExamined, "trace.roads.legend.minimum"),
		describeEdge(StyleActiveEdge, "trace.roads.legend.detour"))...)
	m.showInDiagram("bypass")
	m.styleAllVertices(StyleUnvisited)
	m.emit(lineTopologicalOrder, "trace.roads.defineBypass")
	for _, v := range slices.Backward(m.finishOrder) {
		m.bypass[v], m.vertexStyles[v] = m.depth[v], StylePlain
		m.setNumber("bypass", v, m.bypass[v])
		m.focus(v)
		m.emit(lineInitialBypass, "trace.roads.initialBypass", diagnostic.Vertex(v), diagnostic.Integer(m.depth[v]))
		for index, e := range m.edges {
			if e.To == v && index != m.tree.parentEdge[v] {
				m.relaxNonTreeRoad(index)
			}
		}
	}
}

func (m *roadsMethod) relaxNonTreeRoad(index int) {
	x, v := m.edges[index].From, m.edges[index].To
	commonAncestor := x
	for !m.tree.isAncestor(commonAncestor, v) {
		commonAncestor = m.tree.parent[commonAncestor]
	}
	path := m.tree.listPath(commonAncestor, x)
	minimum := m.bypass[m.findMinimumBypass(path)]
	m.focus(v, append(m.tree.listPathEdges(commonAncestor, x), index)...)
	m.examinedVertices = path
	road := diagnostic.DirectedPath{x, v}
	if minimum >= m.bypass[v] {
		m.emit(lineLowerBypass, "trace.roads.sameBypass", road, diagnostic.Integer(minimum), diagnostic.Vertex(v), diagnostic.Integer(m.bypass[v]))
		return
	}
	m.bypass[v] = minimum
	m.setNumber("bypass", v, minimum)
	if x == commonAncestor {
		m.emit(lineLowerBypass, "trace.roads.lowerBypassFromAncestor", road, diagnostic.Vertex(x), diagnostic.Integer(minimum), diagnostic.Vertex(v))
		return
	}
	m.emit(lineLowerBypass, "trace.roads.lowerBypass", road, diagnostic.DirectedPath(path), diagnostic.Integer(minimum), diagnostic.Vertex(v))
}

func (m *roadsMethod) findMinimumBypass(path []int32) int32 {
	return slices.MinFunc(path, func(u, v int32) int { return cmp.Compare(m.bypass[u], m.bypass[v]) })
}

func (m *roadsMethod) answerQuery(a, b int32) {
	m.beginPhase(diagnostic.NewMessage("trace.roads.phase.query"), describeRoads(
		describeVertex(StyleCounted, "trace.roads.legend.cutOff"), describeVertex(StyleUncounted, "trace.roads.legend.reached"),
		describeVertex(StyleUnvisited, "trace.roads.legend.outside"),
		describeEdge(StyleClosedEdge, "trace.roads.legend.closed"), describeEdge(StyleActiveEdge, "trace.roads.legend.route"))...)
	subtree, count, limit := m.tree.listSubtree(b), 0, diagnostic.Integer(m.depth[a])
	m.styleAllVertices(StyleUnvisited)
	for _, v := range subtree {
		m.vertexStyles[v] = StylePlain
	}
	for _, index := range m.tree.listPathEdges(a, b) {
		m.edgeStyles[index] = StyleClosedEdge
	}
	m.setVariable("depth[a]", m.depth[a])
	m.setVariable("count", count)
	m.focus(b)
	if a == b {
		m.emit(lineCloseRoads, "trace.roads.closeNothing", diagnostic.Vertex(a))
	} else {
		m.emit(lineCloseRoads, "trace.roads.close", diagnostic.DirectedPath(m.tree.listPath(a, b)), diagnostic.Vertex(a), limit)
	}

	// The routes only illustrate a step; the bypass depths decide it.
	openRoutes := searchBreadthFirst(m.n, m.edges, 1, func(index int) bool { return m.edgeStyles[index] != StyleClosedEdge })
	for _, v := range subtree {
		entry := m.findMinimumBypass(m.tree.listPath(b, v))
		low := m.bypass[entry]
		m.setNumber("low", v, low)
		if low <= m.depth[a] {
			m.vertexStyles[v] = StyleUncounted
			m.focus(v, openRoutes.listPathEdges(1, v)...)
			m.emit(lineCityReached, "trace.roads.reached", diagnostic.Vertex(v), diagnostic.Integer(low), limit, diagnostic.Vertex(entry))
			continue
		}
		count++
		m.vertexStyles[v] = StyleCounted
		m.setVariable("count", count)
		m.focus(v)
		m.emit(lineCityCutOff, "trace.roads.cutOff", diagnostic.Vertex(v), diagnostic.Integer(low), limit)
	}
	m.setVariable("answer", count)
	m.emit(lineReturnCutCount, "trace.roads.answer", diagnostic.Integer(count), diagnostic.Vertex(b))
}
