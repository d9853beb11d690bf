// Package diagram models a drawing of a graph, collapses it to a readable size, and renders it as Graphviz DOT.
package diagram

import (
	"chokepoint/algo/diagnostic"
)

// Names supplies the text of each vertex.
type Names interface {
	ID(v int32) any
	Label(v int32) string
}

// RenderOptions select the part of a diagram to render. The zero RenderOptions render every panel at the default size.
type RenderOptions struct {
	// MaxNodes is the node budget of a panel, or 0 for the default. A graph with more vertices is collapsed.
	MaxNodes int `js:"maxNodes"`
	// Panel is the 1-based index of the only panel to render, or 0 for all.
	Panel int `js:"panel"`
	// Expanded lists vertices to keep uncollapsed in addition to the budget, the most recent last.
	Expanded []int32 `js:"expanded"`
}

// Rendering is a diagram as DOT.
type Rendering struct {
	// Layout is a complete DOT graph, with only the statements that determine vertex positions.
	Layout string `js:"layout"`
	// Overlay is further statements, for edges to draw over the finished layout.
	Overlay string `js:"overlay"`
	// DOT is both, as one graph that stands alone: it has the caption, the legend, the note and untruncated names.
	DOT    string                `js:"dot"`
	Legend []RenderedLegendEntry `js:"legend"`
	// Note describes what was collapsed or omitted. It is empty if nothing was.
	Note string `js:"note"`
	// PanelTitles has an item for each panel of the diagram, rendered or not.
	PanelTitles []string `js:"panelTitles"`
	VertexCount int      `js:"vertexCount"`
	// NodeCount is the number of nodes in a panel. It equals VertexCount if nothing is collapsed.
	NodeCount int `js:"nodeCount"`
}

// RenderedLegendEntry is an entry of a legend.
type RenderedLegendEntry struct {
	Class   string `js:"class"`
	Meaning string `js:"meaning"`
}

// Render returns the diagram's DOT with the default RenderOptions.
func Render(diagram *Diagram, names Names, printer diagnostic.Printer) Rendering {
	return RenderPart(diagram, RenderOptions{}, names, printer)
}

// RenderPart returns the DOT of the part of diagram that options select. The SVG id of a vertex starts "v7-", that
// of an edge "e7-9-", and that of a collapsed node is "c0-" followed by the vertices to expand: "c0-7-8-9".
func RenderPart(diagram *Diagram, options RenderOptions, names Names, printer diagnostic.Printer) Rendering {
	g := collapse(diagram, options)
	r := Rendering{VertexCount: len(diagram.Styles) - 1, NodeCount: len(g.nodes)}
	var panels []selectedPanel
	omittedEdgeCount, panelCount := 0, len(diagram.Panels)
	if 1 <= options.Panel && options.Panel <= panelCount {
		panelCount = 1
	}
	for i, panel := range diagram.Panels {
		r.PanelTitles = append(r.PanelTitles, printer.Render(panel.Title))
		if panelCount == len(diagram.Panels) || options.Panel == i+1 {
			edges := g.selectEdges(panel, panelCount)
			panels = append(panels, selectedPanel{edges, i, r.PanelTitles[i], panel.Undirected})
			omittedEdgeCount += edges.omitted
		}
	}
	screen := dotWriter{collapsedGraph: g, names: names, printer: printer, expansions: g.listExpansions()}
	screen.writePanels(panels)
	r.Layout, r.Overlay = screen.layout.String()+"}\n", screen.overlay.String()
	r.Legend, r.Note = screen.buildLegend(), screen.formatNote(omittedEdgeCount)

	export := dotWriter{collapsedGraph: g, names: names, printer: printer, isExport: true}
	export.writePanels(panels)
	r.DOT = export.layout.String() + export.overlay.String() + formatCaption(diagram.Caption, r.Legend, r.Note) + "}\n"
	return r
}

// buildLegend lists only the styles that were drawn.
func (w *dotWriter) buildLegend() []RenderedLegendEntry {
	entries := []RenderedLegendEntry{}
	for _, entry := range w.diagram.Legend {
		if appearance := styleAttributes[entry.Style]; w.usedStyles[entry.Style] {
			entries = append(entries, RenderedLegendEntry{appearance.class, w.printer.Render(entry.Description)})
		}
	}
	if len(w.diagram.QueryVertices) > 0 {
		entries = append(entries, RenderedLegendEntry{"queried", w.printer.Sprint("diagram.legendQueryVertex")})
	}
	if len(w.nodes) < len(w.nodeIndex)-1 {
		entries = append(entries, RenderedLegendEntry{"folded", w.printer.Sprint("diagram.legendCollapsed")})
	}
	return entries
}

func (w *dotWriter) formatNote(omittedEdgeCount int) string {
	var sentences []diagnostic.Message
	shownCount, vertexCount := 0, len(w.nodeIndex)-1
	for _, target := range w.nodes {
		if target.vertexCount == 1 {
			shownCount++
		}
	}
	if shownCount < vertexCount {
		sentences = append(sentences, diagnostic.NewMessage("diagram.collapsedNote", diagnostic.Count(shownCount), w.diagram.VertexTerm.Count(vertexCount)))
	}
	if omittedEdgeCount > 0 {
		sentences = append(sentences, diagnostic.NewMessage("diagram.omittedEdges", diagnostic.Count(omittedEdgeCount)))
	}
	if len(sentences) == 0 {
		return ""
	}
	return w.printer.Render(diagnostic.NewParagraph(sentences...))
}
