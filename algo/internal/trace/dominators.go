package trace

import (
	"cmp"
	"slices"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
)

const dominatorsExample = "8 10 3\n1 2\n1 3\n2 4\n2 5\n4 6\n5 6\n6 7\n7 5\n3 8\n7 8\n3 4\n4 7\n7 2\n"

// The lines of trace.code.dominators that a step can execute.
const (
	lineInitialSets        = 1
	lineDeleteVertex       = 3
	lineAddDominator       = 4
	lineTreeRoot           = 5
	lineImmediateDominator = 6
	lineInsertEdge         = 7
	lineInheritChange      = 9
	lineDominatesSource    = 10
	lineAvoidsDominator    = 12
	lineNoPath             = 13
	lineReturnChangedCount = 14
	dominatorsLineCount    = 14
)

type dominatorsMethod struct {
	*recorder
	dominators [][]int32   // by vertex, ascending
	tree       *searchTree // the dominator tree
}

func traceDominators(r *recorder) {
	m := &dominatorsMethod{recorder: r, dominators: make([][]int32, r.n+1), tree: newSearchTree(r.n)}
	m.drawing.panelTitles = []diagnostic.Message{diagnostic.NewMessage("trace.dominators.graphPanel"), diagnostic.NewMessage("trace.dominators.treePanel")}
	for _, index := range m.searchAvoiding(1, 0).parentEdge[2:] {
		m.drawing.edges[index].role = roleTree
	}
	m.computeSets()
	m.buildTree()
	if m.hasQuery {
		m.answerQuery(m.query[0].From, m.query[0].To)
	}
}

// searchAvoiding searches from source without entering avoided, which may be 0.
func (m *dominatorsMethod) searchAvoiding(source, avoided int32) *searchTree {
	return searchBreadthFirst(m.n, m.edges, source, func(index int) bool { return m.edges[index].To != avoided })
}

func (m *dominatorsMethod) addDominator(u, v int32) {
	m.dominators[v] = append(m.dominators[v], u)
	names := make([]string, len(m.dominators[v]))
	for i, dominator := range m.dominators[v] {
		names[i] = m.vertexName(dominator)
	}
	m.setText("dom", v, "{"+strings.Join(names, ",")+"}")
}

func (m *dominatorsMethod) computeSets() {
	m.beginPhase(diagnostic.NewMessage("trace.dominators.phase.sets"),
		describeVertex(StyleDeleted, "trace.dominators.legend.deleted"), describeVertex(StyleUncounted, "trace.dominators.legend.reached"),
		describeVertex(StyleCounted, "trace.dominators.legend.unreached"), describeEdge(StyleActiveEdge, "trace.dominators.legend.search"))
	for v := int32(1); v <= m.n; v++ {
		m.addDominator(1, v)
	}
	m.focus(1)
	m.emit(lineInitialSets, "trace.dominators.root", diagnostic.Vertex(1))
	for u := int32(2); u <= m.n; u++ {
		search := m.searchAvoiding(1, u)
		m.styleAllVertices(StylePlain)
		m.vertexStyles[1], m.vertexStyles[u] = StyleUncounted, StyleDeleted
		var searchEdges []int
		for _, v := range search.order[1:] {
			m.vertexStyles[v], searchEdges = StyleUncounted, append(searchEdges, search.parentEdge[v])
		}
		m.focus(u, searchEdges...)
		m.emit(lineDeleteVertex, "trace.dominators.delete", diagnostic.Vertex(u), diagnostic.Vertex(1), diagnostic.TermVertex.Count(len(search.order)))

		var dominated []int32
		m.addDominator(u, u)
		for v := int32(2); v <= m.n; v++ {
			if v != u && !search.contains(v) {
				m.addDominator(u, v)
				m.vertexStyles[v], dominated = StyleCounted, append(dominated, v)
			}
		}
		m.focus(u)
		if len(dominated) == 0 {
			m.emit(lineAddDominator, "trace.dominators.dominatesItself", diagnostic.Vertex(u))
		} else {
			m.emit(lineAddDominator, "trace.dominators.dominates", diagnostic.Vertex(u), diagnostic.VertexSet(dominated))
		}
	}
}

func (m *dominatorsMethod) buildTree() {
	m.beginPhase(diagnostic.NewMessage("trace.dominators.phase.tree"),
		describeVertex(StyleExamined, "trace.dominators.legend.dominator"), describeEdge(StyleActiveEdge, "trace.dominators.legend.treeEdge"))
	m.styleAllVertices(StylePlain)
	m.vertexStyles = append(m.vertexStyles, slices.Repeat([]Style{StyleHidden}, int(m.n))...)
	compareSetSizes := func(u, v int32) int { return cmp.Compare(len(m.dominators[u]), len(m.dominators[v])) }
	var order []int32
	for v := int32(2); v <= m.n; v++ {
		order = append(order, v)
	}
	slices.SortStableFunc(order, compareSetSizes)

	m.tree.add(1, 0, -1)
	m.vertexStyles[m.n+1] = StylePlain
	m.focus(1)
	m.emit(lineTreeRoot, "trace.dominators.treeRoot", diagnostic.Vertex(1))
	for _, v := range order {
		others := slices.DeleteFunc(slices.Clone(m.dominators[v]), func(u int32) bool { return u == v })
		parent := slices.MaxFunc(others, compareSetSizes)
		m.tree.add(v, parent, m.addEdge(drawnEdge{graph.Edge{From: m.n + parent, To: m.n + v}, roleTree}, StyleTreeEdge))
		m.vertexStyles[m.n+v] = StylePlain
		m.setText("idom", v, m.vertexName(parent))
		m.focus(v, m.tree.parentEdge[v])
		for _, u := range others {
			m.examinedVertices = append(m.examinedVertices, u, m.n+u)
		}
		if len(others) == 1 {
			m.emit(lineImmediateDominator, "trace.dominators.childOfRoot", diagnostic.Vertex(v), diagnostic.Vertex(parent))
		} else {
			m.emit(lineImmediateDominator, "trace.dominators.immediate", diagnostic.Vertex(v), diagnostic.VertexSet(others), diagnostic.Vertex(parent))
		}
	}
}

func (m *dominatorsMethod) answerQuery(s, t int32) {
	m.beginPhase(diagnostic.NewMessage("trace.dominators.phase.query"),
		describeVertex(StyleCounted, "trace.dominators.legend.changed"), describeVertex(StyleUncounted, "trace.dominators.legend.unchanged"),
		describeVertex(StyleDeleted, "trace.dominators.legend.avoided"),
		describeEdge(StyleAddedEdge, "trace.dominators.legend.inserted"), describeEdge(StyleActiveEdge, "trace.dominators.legend.path"))
	m.addEdge(drawnEdge{graph.Edge{From: s, To: t}, roleOverlay}, StyleAddedEdge)
	isChanged, count := make([]bool, m.n+1), 0
	setStyle := func(v int32, style Style) { m.vertexStyles[v], m.vertexStyles[m.n+v] = style, style }
	setChanged := func(v int32, value bool) {
		isChanged[v] = value
		setStyle(v, StyleUncounted)
		m.setNumber("changed", v, graph.BoolToInt(value))
		if value {
			count++
			setStyle(v, StyleCounted)
		}
		m.setVariable("count", count)
		m.focus(v)
	}
	setChanged(1, false)
	m.focus(t)
	m.emit(lineInsertEdge, "trace.dominators.insert", diagnostic.DirectedPath{s, t}, diagnostic.Vertex(1))

	for _, v := range m.tree.order[1:] {
		p := m.tree.parent[v]
		if isChanged[p] {
			setChanged(v, true)
			m.emit(lineInheritChange, "trace.dominators.inherited", diagnostic.Vertex(v), diagnostic.Vertex(p))
			continue
		}
		setStyle(p, StyleDeleted)
		switch fromTarget := m.searchAvoiding(t, p); {
		case slices.Contains(m.dominators[s], p):
			setChanged(v, false)
			m.emit(lineDominatesSource, "trace.dominators.dominatesSource", diagnostic.Vertex(v), diagnostic.Vertex(p), diagnostic.Vertex(s))
		case t != p && fromTarget.contains(v):
			setChanged(v, true)
			fromRoot := m.searchAvoiding(1, p)
			m.focus(v, slices.Concat(fromRoot.listPathEdges(1, s), fromTarget.listPathEdges(t, v))...)
			path := slices.Concat(fromRoot.listPath(1, s), fromTarget.listPath(t, v))
			m.emit(lineAvoidsDominator, "trace.dominators.avoided", diagnostic.Vertex(v), diagnostic.Vertex(p), diagnostic.DirectedPath(path))
		default:
			setChanged(v, false)
			m.emit(lineNoPath, "trace.dominators.noPath", diagnostic.Vertex(v), diagnostic.Vertex(p), diagnostic.Vertex(t))
		}
		setStyle(p, StyleUncounted)
	}
	m.setVariable("answer", count)
	m.emit(lineReturnChangedCount, "trace.dominators.answer", diagnostic.Integer(count))
}
