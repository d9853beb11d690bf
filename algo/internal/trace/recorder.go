package trace

import (
	"slices"
	"strconv"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// A recorder holds the visible state of a running method, and captures it at one step.
type recorder struct {
	n          int32
	edges      []graph.Edge
	query      []graph.Edge
	hasQuery   bool
	vertexName func(vertex int32) string

	drawing      drawing
	vertexStyles []Style // by vertex; vertex v of the second panel is n + v
	edgeStyles   []Style
	legend       []LegendEntry
	arrays       []VertexArray
	variables    []Variable

	// These apply to the next step only.
	currentVertex     int32
	examinedVertices  []int32
	activeEdgeIndexes []int

	phases                  []Phase
	stepCount, captureIndex int
	captured                Step
}

func newRecorder(in *problem.Input, vertexName func(vertex int32) string, captureIndex int) *recorder {
	r := &recorder{
		n: int32(in.N), edges: in.Edges, vertexName: vertexName, captureIndex: captureIndex,
		vertexStyles: slices.Repeat([]Style{StylePlain}, in.N+1),
	}
	for _, e := range in.Edges {
		r.addEdge(drawnEdge{Edge: e}, StyleEdge)
	}
	return r
}

// addEdge adds an edge to the drawing, and returns its index. It is hidden in the steps before this call.
func (r *recorder) addEdge(edge drawnEdge, style Style) int {
	r.drawing.edges, r.edgeStyles = append(r.drawing.edges, edge), append(r.edgeStyles, style)
	return len(r.edgeStyles) - 1
}

// beginPhase starts a phase with the next step. legend explains the styles that it may use.
func (r *recorder) beginPhase(title diagnostic.Message, legend ...LegendEntry) {
	r.phases, r.legend = append(r.phases, Phase{title, r.stepCount}), legend
}

func describeVertex(style Style, meaning diagnostic.MessageID) LegendEntry {
	return LegendEntry{style, false, diagnostic.NewMessage(meaning)}
}

func describeEdge(style Style, meaning diagnostic.MessageID) LegendEntry {
	return LegendEntry{style, true, diagnostic.NewMessage(meaning)}
}

// styleAllVertices sets the style of every vertex of the graph's panel.
func (r *recorder) styleAllVertices(style Style) {
	for v := int32(1); v <= r.n; v++ {
		r.vertexStyles[v] = style
	}
}

// declareArrays adds empty arrays.
func (r *recorder) declareArrays(names []string) {
	for _, name := range names {
		r.arrays = append(r.arrays, VertexArray{Name: name, Cells: make([]Cell, r.n)})
	}
}

// showInDiagram selects the one array whose values are written beside the vertices.
func (r *recorder) showInDiagram(name string) {
	for i := range r.arrays {
		r.arrays[i].IsInDiagram = r.arrays[i].Name == name
	}
}

func (c *Cell) assign(text string) { c.Text, c.HasChanged = text, c.HasChanged || c.Text != text }

func (r *recorder) setText(name string, v int32, text string) {
	r.arrays[slices.IndexFunc(r.arrays, func(a VertexArray) bool { return a.Name == name })].Cells[v-1].assign(text)
}

func (r *recorder) setNumber(name string, v int32, value int) {
	r.setText(name, v, strconv.Itoa(value))
}

func (r *recorder) setVariable(name string, value int) {
	index := slices.IndexFunc(r.variables, func(v Variable) bool { return v.Name == name })
	if index < 0 {
		index, r.variables = len(r.variables), append(r.variables, Variable{Name: name})
	}
	r.variables[index].Cell.assign(strconv.Itoa(value))
}

// focus sets the vertex that the next step is about, and the edges that it highlights.
func (r *recorder) focus(v int32, edgeIndexes ...int) {
	r.currentVertex, r.activeEdgeIndexes = v, edgeIndexes
}

// emit ends a step, which executed the given line of the pseudocode.
func (r *recorder) emit(line int, id diagnostic.MessageID, args ...diagnostic.Arg) {
	if r.stepCount == r.captureIndex {
		r.captured = r.copyState()
		r.captured.Line, r.captured.Sentence = line, diagnostic.NewMessage(id, args...).WithVertexNames(r.vertexName)
	}
	r.stepCount++
	r.currentVertex, r.examinedVertices, r.activeEdgeIndexes = 0, nil, nil
	for _, array := range r.arrays {
		for i := range array.Cells {
			array.Cells[i].HasChanged = false
		}
	}
	for i := range r.variables {
		r.variables[i].Cell.HasChanged = false
	}
}

func (r *recorder) copyState() Step {
	step := Step{
		Vertex: r.currentVertex, VertexStyles: slices.Clone(r.vertexStyles[1:]), EdgeStyles: slices.Clone(r.edgeStyles),
		Arrays: append([]VertexArray{}, r.arrays...), Variables: append([]Variable{}, r.variables...),
	}
	for i, array := range step.Arrays {
		step.Arrays[i].Cells = slices.Clone(array.Cells)
	}
	for _, v := range r.examinedVertices {
		step.VertexStyles[v-1] = StyleExamined
	}
	for _, index := range r.activeEdgeIndexes {
		step.EdgeStyles[index] = StyleActiveEdge
	}
	styles := slices.Concat(step.VertexStyles, step.EdgeStyles)
	for _, entry := range r.legend {
		if slices.Contains(styles, entry.Style) || entry.Style == StyleReport && slices.Contains(styles, StyleReversedReport) {
			step.Legend = append(step.Legend, entry)
		}
	}
	return step
}
