package trace

import (
	"fmt"
	"slices"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/diagram"
)

// A drawing holds every edge that any step shows. It is laid out once, so no vertex moves between steps.
type drawing struct {
	edges        []drawnEdge
	isUndirected bool
	// panelTitles is empty if there is only the graph's panel.
	panelTitles []diagnostic.Message
}

// A drawnEdge joins two vertices of one panel. Vertex v of the second panel is n + v.
type drawnEdge struct {
	graph.Edge
	role edgeRole
}

// edgeRole is an edge's influence on the layout.
type edgeRole uint8

const (
	roleNonTree edgeRole = iota // affects only the order within a rank
	roleTree                    // puts its head one rank below its tail
	roleOverlay                 // depends on the query, and so is routed over the finished layout
)

// computeRanks returns the depth of each of vertexCount vertices in the drawing's trees, from 0.
func (d drawing) computeRanks(vertexCount int) []int {
	parent, ranks := make([]int32, vertexCount+1), make([]int, vertexCount+1)
	for _, edge := range d.edges {
		if edge.role == roleTree {
			parent[edge.To] = edge.From
		}
	}
	for v := range ranks {
		for u := parent[v]; u != 0; u = parent[u] {
			ranks[v]++
		}
	}
	return ranks
}

// isWide reports whether the widest of ranks has many more vertices than there are ranks.
func isWide(ranks []int) bool {
	widths := make([]int, slices.Max(ranks)+1)
	for _, rank := range ranks {
		widths[rank]++
	}
	return slices.Max(widths) > len(widths)+3
}

// RenderDOT returns the drawing as in [diagram.Rendering]. The SVG id of an element is "vertex-I" or "edge-I", where I
// is its index in the styles of a Step. An element past the end of those styles is hidden in that step.
func (t *Trace) RenderDOT(printer diagnostic.Printer) (layout, overlay string) {
	var layoutText, overlayText strings.Builder
	layoutText.WriteString(`digraph trace {
graph [bgcolor=transparent, fontname=Helvetica, fontsize=13, nodesep=0.36, ranksep=0.3, pad=0.2, splines=true, outputorder=edgesfirst];
node [fontname=Helvetica, fontsize=16, fixedsize=true, height=0.42, style=filled];
edge [arrowsize=0.7];
`)
	ranks := t.drawing.computeRanks(t.input.N * max(1, len(t.drawing.panelTitles)))
	switch hasPanels := len(t.drawing.panelTitles) > 0; {
	case isWide(ranks[1:]) && hasPanels:
		layoutText.WriteString("graph [nodesep=0.12, pack=8, packmode=array_it1];\n") // one panel above the other
	case isWide(ranks[1:]):
		layoutText.WriteString("graph [nodesep=0.16, ranksep=0.8];\n")
	}
	if len(t.drawing.panelTitles) == 0 {
		t.writeVertices(&layoutText, 0)
	}
	for panel, title := range t.drawing.panelTitles {
		fmt.Fprintf(&layoutText, "subgraph cluster_%d {\ngraph [label=%s, style=rounded, margin=14];\n", panel, diagram.QuoteDOT(printer.Render(title)))
		t.writeVertices(&layoutText, panel)
		layoutText.WriteString("}\n")
	}
	for index, edge := range t.drawing.edges {
		out, direction, attributes := &layoutText, "forward", "constraint=false"
		switch span := ranks[edge.To] - ranks[edge.From]; {
		case edge.role == roleOverlay:
			out = &overlayText
		case edge.role == roleTree:
			attributes = "weight=4"
		case span > 0:
			attributes = fmt.Sprint("minlen=", span)
		case span < 0 && !t.drawing.isUndirected: // written downward, so that it agrees with the ranks
			edge.Edge, direction, attributes = edge.Reversed(), "back", fmt.Sprint("minlen=", -span)
		}
		if t.drawing.isUndirected {
			direction = "none"
		}
		fmt.Fprintf(out, "%d -> %d [id=\"edge-%d\", dir=%s, %s];\n", edge.From, edge.To, index, direction, attributes)
	}
	return layoutText.String() + "}\n", overlayText.String()
}

func (t *Trace) writeVertices(out *strings.Builder, panel int) {
	const maxCharacters = 16
	for v := 1; v <= t.input.N; v++ {
		label, number := diagnostic.Truncate(t.vertexName(int32(v)), maxCharacters), panel*t.input.N+v
		width := max(0.42, 0.16+0.13*float64(diagnostic.DisplayWidth(label)))
		fmt.Fprintf(out, "%d [id=\"vertex-%d\", label=%s, width=%.2f];\n", number, number-1, diagram.QuoteDOT(label), width)
	}
}
