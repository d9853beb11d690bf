package trace

import (
	"slices"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
)

const sabotageExample = "8 9 3\n1 2\n1 3\n2 4\n2 5\n3 6\n5 6\n5 7\n7 8\n3 2\n4\n1 2\n3 2\n6 5\n7 5\n4\n2 1\n3 1\n5 7\n8 7\n0\n"

// The lines of trace.code.sabotage that a step can execute.
const (
	lineSpanningSearch  = 1
	lineTreeChannel     = 3
	lineInitialSizes    = 4
	lineAddSize         = 6
	lineBeginEvent      = 7
	lineAddSubtree      = 9
	lineSubtractSubtree = 10
	lineSkipReport      = 11
	lineReturnSum       = 12
	lineReturnSumPlusN  = 13
	sabotageLineCount   = 13
)

type sabotageMethod struct {
	*recorder
	tree *searchTree
	size []int
}

func traceSabotage(r *recorder) {
	m := &sabotageMethod{recorder: r, tree: newSearchTree(r.n), size: make([]int, r.n+1)}
	m.buildSpanningTree()
	m.computeSubtreeSizes()
	if m.hasQuery {
		m.answerEvent()
	}
}

func describeChannels(others ...LegendEntry) []LegendEntry {
	return append(others, describeEdge(StyleTreeEdge, "trace.sabotage.legend.tree"), describeEdge(StyleNonTreeEdge, "trace.sabotage.legend.nonTree"))
}

func (m *sabotageMethod) buildSpanningTree() {
	m.beginPhase(diagnostic.NewMessage("trace.sabotage.phase.tree"), describeChannels(
		describeVertex(StyleUnvisited, "trace.legend.unvisited"), describeEdge(StyleActiveEdge, "trace.sabotage.legend.current"))...)
	m.styleAllVertices(StyleUnvisited)
	m.tree.add(1, 0, -1)
	m.vertexStyles[1] = StylePlain
	m.focus(1)
	m.emit(lineSpanningSearch, "trace.sabotage.start", diagnostic.Vertex(1))
	for i := 0; i < len(m.tree.order); i++ {
		u := m.tree.order[i]
		for index, e := range m.edges {
			if e.To == u {
				e = e.Reversed()
			}
			if v := e.To; e.From == u && !m.tree.contains(v) {
				m.tree.add(v, u, index)
				m.vertexStyles[v], m.edgeStyles[index], m.drawing.edges[index] = StylePlain, StyleTreeEdge, drawnEdge{e, roleTree}
				m.setText("parent", v, m.vertexName(u))
				m.focus(v, index)
				m.emit(lineTreeChannel, "trace.sabotage.treeChannel", diagnostic.Vertex(u), diagnostic.Vertex(v))
			}
		}
	}
	for index, style := range m.edgeStyles {
		if style == StyleTreeEdge {
			continue
		}
		m.edgeStyles[index] = StyleNonTreeEdge
		if e := m.edges[index]; slices.Index(m.tree.order, e.From) > slices.Index(m.tree.order, e.To) {
			m.drawing.edges[index].Edge = e.Reversed() // drawn downward
		}
	}
}

func (m *sabotageMethod) computeSubtreeSizes() {
	m.beginPhase(diagnostic.NewMessage("trace.sabotage.phase.sizes"), describeChannels(
		describeVertex(StyleExamined, "trace.sabotage.legend.subtree"), describeEdge(StyleActiveEdge, "trace.sabotage.legend.current"))...)
	m.showInDiagram("size")
	for _, v := range m.tree.order {
		m.size[v] = 1
		m.setNumber("size", v, 1)
	}
	m.emit(lineInitialSizes, "trace.sabotage.initialSizes")
	for _, v := range slices.Backward(m.tree.order[1:]) {
		parent := m.tree.parent[v]
		m.size[parent] += m.size[v]
		m.setNumber("size", parent, m.size[parent])
		m.focus(parent, m.tree.parentEdge[v])
		m.examinedVertices = m.tree.listSubtree(v)
		m.emit(lineAddSize, "trace.sabotage.addSize", diagnostic.Vertex(v), diagnostic.Integer(m.size[v]), diagnostic.Vertex(parent), diagnostic.Integer(m.size[parent]))
	}
}

// listDistinctReports returns the event's reports without duplicates.
func (m *sabotageMethod) listDistinctReports() (reports []graph.Edge) {
	for _, report := range m.query {
		if !slices.Contains(reports, report) {
			reports = append(reports, report)
		}
	}
	return reports
}

func (m *sabotageMethod) drawReport(report graph.Edge) {
	for index, edge := range m.drawing.edges {
		switch report {
		case edge.Edge:
			m.edgeStyles[index] = StyleReport
		case edge.Reversed():
			m.edgeStyles[index] = StyleReversedReport
		}
	}
}

func (m *sabotageMethod) answerEvent() {
	m.beginPhase(diagnostic.NewMessage("trace.sabotage.phase.event"), describeChannels(
		describeVertex(StyleExamined, "trace.sabotage.legend.moved"), describeVertex(StyleCounted, "trace.sabotage.legend.down"),
		describeVertex(StyleUncounted, "trace.sabotage.legend.up"), describeEdge(StyleReport, "trace.sabotage.legend.report"))...)
	reports, level, sum := m.listDistinctReports(), make([]int, m.n+1), 0
	// The levels only illustrate the sum, which the method computes from the sizes.
	moveSubtree := func(root int32, delta int) {
		m.examinedVertices = m.tree.listSubtree(root)
		for _, v := range m.examinedVertices {
			level[v] += delta
			m.setNumber("level", v, level[v])
		}
		sum += delta * m.size[root]
		m.setVariable("sum", sum)
		m.focus(root)
	}
	m.showInDiagram("level")
	for _, v := range m.tree.order {
		m.setNumber("level", v, 0)
	}
	m.setVariable("sum", sum)
	m.emit(lineBeginEvent, "trace.sabotage.beginEvent", diagnostic.Term("term.report").Count(len(reports)))

	for _, report := range reports {
		up, down := report.From, report.To
		m.drawReport(report)
		switch {
		case m.tree.parent[down] == up:
			moveSubtree(down, 1)
			m.emit(lineAddSubtree, "trace.sabotage.addSubtree", diagnostic.Vertex(up), diagnostic.Vertex(down), diagnostic.Integer(m.size[down]))
		case m.tree.parent[up] == down:
			moveSubtree(up, -1)
			m.emit(lineSubtractSubtree, "trace.sabotage.subtractSubtree", diagnostic.Vertex(up), diagnostic.Vertex(down), diagnostic.Integer(m.size[up]))
		default:
			m.focus(down)
			m.emit(lineSkipReport, "trace.sabotage.skipReport", diagnostic.Vertex(up), diagnostic.Vertex(down))
		}
	}
	m.concludeEvent(level, sum)
}

func (m *sabotageMethod) concludeEvent(level []int, sum int) {
	downLevel, answer := 1, sum
	if sum < 0 {
		downLevel, answer = 0, int(m.n)+sum
	}
	m.styleAllVertices(StyleUncounted)
	for _, v := range m.tree.order {
		if level[v] == downLevel {
			m.vertexStyles[v] = StyleCounted
		}
	}
	m.setVariable("answer", answer)
	if sum < 0 {
		m.emit(lineReturnSumPlusN, "trace.sabotage.rootDown", diagnostic.Vertex(1), diagnostic.Integer(m.n), diagnostic.Integer(-sum), diagnostic.Integer(answer))
	} else {
		m.emit(lineReturnSum, "trace.sabotage.rootUp", diagnostic.Vertex(1), diagnostic.Integer(answer))
	}
}
