package diagram

import (
	"slices"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
)

// Style is the role of a vertex or an edge in a diagram. When items are merged, the greatest Style takes precedence.
type Style uint8

// The styles of vertices, then those of edges.
const (
	StylePlain         Style = iota
	StyleUnaffected          // a candidate that is not counted
	StyleUncounted           // affected, but outside what is counted
	StyleCounted             // in the answer
	StylePivot               // the vertex that determines the answer
	StyleInvalidVertex       // the subject of an error

	StyleNonTreeEdge // an edge outside the diagram's tree
	StyleEdge        // an ordinary edge
	StyleRemoved     // absent after the query
	StyleWitnessPath // on a witness path
	StyleClosed      // closed or removed by the query
	StyleNewParent   // a tree edge that the query creates
	StyleAdded       // added by the query
	StyleReport      // an error report, from the up end to the down end
	StyleInvalidEdge // the subject of an error
)

// Diagram is a drawing of a graph of any size. [Render] collapses it to a readable size.
type Diagram struct {
	// Tree determines the paths and subtrees that may be collapsed.
	Tree             *graph.Tree
	Styles           []Style // by vertex
	PriorityVertices []int32 // the vertices to keep uncollapsed, by descending priority
	QueryVertices    []int32 // those that the query names
	SelectedVertex   int32
	Panels           []Panel
	Legend           []LegendEntry
	VertexTerm       diagnostic.Term
	Caption          string // the title of an export
}

// Panel is one view of a diagram's vertices.
type Panel struct {
	Title      diagnostic.Message
	Undirected bool
	// Edges decide the layout, so only their styles may depend on the query.
	Edges []StyledEdge
	// OverlayEdges are drawn over the finished layout.
	OverlayEdges []StyledEdge
}

// StyledEdge is an edge of a Panel.
type StyledEdge struct {
	graph.Edge
	Style      Style
	IsTreeEdge bool // in the panel's spanning tree, and so never omitted
}

// LegendEntry is an entry of a diagram's legend.
type LegendEntry struct {
	Style       Style
	Description diagnostic.Message
}

// FromGraph returns an unstyled diagram of a graph, with a BFS tree rooted at vertex 1.
func FromGraph(n int, edges []graph.Edge, undirected bool) *Diagram {
	buildAdjacency := graph.Successors
	if undirected {
		buildAdjacency = graph.Neighbors
	}
	tree := graph.BreadthFirstSearch(buildAdjacency(n, edges), nil, 1).Tree()
	return FromTree(tree, NewGraphPanel(tree, edges, undirected))
}

// FromTree returns a diagram that collapses along tree.
func FromTree(tree *graph.Tree, panels ...Panel) *Diagram {
	return &Diagram{Tree: tree, Styles: make([]Style, len(tree.Node)), Panels: panels, VertexTerm: diagnostic.TermVertex}
}

// NewGraphPanel returns a panel of edges, in which one copy of each edge of tree has IsTreeEdge set.
func NewGraphPanel(tree *graph.Tree, edges []graph.Edge, undirected bool) Panel {
	panel := Panel{Undirected: undirected, Edges: make([]StyledEdge, len(edges))}
	hasParentEdge := make([]bool, len(tree.Node))
	for i, e := range edges {
		if undirected && tree.Node[e.From].Parent == e.To {
			e = e.Reversed()
		}
		isTreeEdge := tree.Node[e.To].Parent == e.From && !hasParentEdge[e.To]
		hasParentEdge[e.To] = hasParentEdge[e.To] || isTreeEdge
		panel.Edges[i] = StyledEdge{e, StyleEdge, isTreeEdge}
	}
	return panel
}

// NewTreePanel draws a tree.
func NewTreePanel(title diagnostic.Message, tree *graph.Tree) Panel {
	panel := Panel{Title: title, Edges: make([]StyledEdge, len(tree.Order)-1)}
	for i, v := range tree.Order[1:] {
		panel.Edges[i] = StyledEdge{graph.Edge{From: tree.Node[v].Parent, To: v}, StyleEdge, true}
	}
	return panel
}

// AddLegendEntry adds a style to the legend, unless it is there.
func (d *Diagram) AddLegendEntry(style Style, description diagnostic.Message) {
	if !slices.ContainsFunc(d.Legend, func(k LegendEntry) bool { return k.Style == style }) {
		d.Legend = append(d.Legend, LegendEntry{style, description})
	}
}

// StyleVertices gives vertices a style.
func (d *Diagram) StyleVertices(style Style, description diagnostic.Message, vertices ...int32) {
	d.AddLegendEntry(style, description)
	for _, v := range vertices {
		d.Styles[v] = style
	}
}

// StyleEdges sets the style of one copy of each of edges in the first panel, skipping closed copies.
// In an undirected panel it also sets their direction, and adds a copy of an edge that is listed in both directions.
func (d *Diagram) StyleEdges(style Style, description diagnostic.Message, edges ...graph.Edge) {
	d.AddLegendEntry(style, description)
	panel := &d.Panels[0]
	targets, isEndpoint := graph.NewEdgeSet(len(edges)), make([]bool, len(d.Styles))
	for _, e := range edges {
		targets.Add(e)
		isEndpoint[e.From], isEndpoint[e.To] = true, true
	}
	styled := make([]bool, len(targets.Edges))
	for i := range panel.Edges {
		e := &panel.Edges[i]
		if !isEndpoint[e.From] || !isEndpoint[e.To] || e.Style == StyleClosed {
			continue
		}
		index := targets.Index(e.Edge)
		if index < 0 && panel.Undirected {
			index = targets.Index(e.Reversed())
		}
		if index < 0 || styled[index] {
			continue
		}
		styled[index], e.Edge, e.Style = true, targets.Edges[index], max(e.Style, style)
		if opposite := targets.Index(e.Reversed()); panel.Undirected && opposite >= 0 && !styled[opposite] {
			styled[opposite] = true
			panel.Edges = append(panel.Edges, StyledEdge{e.Reversed(), style, false})
		}
	}
}

// Prioritize appends at most 10 of vertices to PriorityVertices, so that no one list displaces the others.
func (d *Diagram) Prioritize(vertices ...int32) {
	const maxCount = 10
	d.PriorityVertices = append(d.PriorityVertices, vertices[:min(len(vertices), maxCount)]...)
}

// PrioritizePathEnds prioritizes the last and the first 4 vertices of path.
func (d *Diagram) PrioritizePathEnds(path []int32) {
	const countPerEnd = 4
	d.Prioritize(path[max(0, len(path)-countPerEnd):]...)
	d.Prioritize(path[:min(len(path), countPerEnd)]...)
}

// PrioritizeEdges prioritizes the endpoints of the first 8 of edges.
func (d *Diagram) PrioritizeEdges(edges ...graph.Edge) {
	const maxCount = 8
	for _, e := range edges[:min(len(edges), maxCount)] {
		d.Prioritize(e.From, e.To)
	}
}
