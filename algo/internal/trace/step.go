package trace

import "chokepoint/algo/diagnostic"

// Style is the role of a vertex or an edge in a step. The page uses it as a CSS class.
type Style = string

// The styles of vertices, then those of edges. StyleHidden applies to both.
const (
	StyleHidden Style = "hidden"

	StylePlain     Style = "plain"
	StyleUnvisited Style = "unvisited"
	StyleExamined  Style = "examined" // read by this step
	StyleDeleted   Style = "deleted"
	StyleUncounted Style = "uncounted"
	StyleCounted   Style = "counted" // in the last step, exactly the vertices of the answer

	StyleEdge           Style = "ordinary"
	StyleTreeEdge       Style = "tree"
	StyleNonTreeEdge    Style = "non-tree"
	StyleActiveEdge     Style = "active"
	StyleClosedEdge     Style = "blocked"
	StyleAddedEdge      Style = "inserted"
	StyleReport         Style = "reported"          // from the edge's tail to its head, as drawn
	StyleReversedReport Style = "reported reversed" // from its head to its tail
)

// Step is the state of a method after one operation.
type Step struct {
	Sentence diagnostic.Message
	Line     int   // of the pseudocode, from 1; 0 for none
	Vertex   int32 // the vertex that the step is about; 0 for none

	// VertexStyles has the graph's vertices from 1, and then those of the second panel if there is one.
	VertexStyles []Style
	// EdgeStyles has the input's edges, and then those that the method adds to the drawing.
	EdgeStyles []Style
	Legend     []LegendEntry

	Arrays    []VertexArray
	Variables []Variable
}

// LegendEntry says what a Style means in a step.
type LegendEntry struct {
	Style   Style
	IsEdge  bool
	Meaning diagnostic.Message
}

// VertexArray holds one value for each vertex. Its name is that in the pseudocode.
type VertexArray struct {
	Name  string `js:"name"`
	Cells []Cell `js:"cells"`
	// IsInDiagram means that the values are also written beside the vertices.
	IsInDiagram bool `js:"isInDiagram"`
}

// Cell is one value. Text is empty until the value is assigned.
type Cell struct {
	Text       string `js:"text"`
	HasChanged bool   `js:"hasChanged"` // since the previous step
}

// Variable is a scalar of the pseudocode.
type Variable struct {
	Name string `js:"name"`
	Cell Cell   `js:"cell"`
}
