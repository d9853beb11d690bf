package diagram

import (
	"fmt"
	"slices"
	"strings"

	"chokepoint/algo/diagnostic"
)

// Edges are output first, so that no edge is above a vertex and takes its clicks.
const dotPreamble = `digraph chokepoint {
graph [fontname=Helvetica, fontsize=14, fontcolor="#4a5463", nodesep=0.2, ranksep=0.27, pad=0.17, splines=true, nslimit=8, mclimit=0.5, outputorder=edgesfirst];
node [fontname=Helvetica, fontsize=14, fontcolor="#1b2029", fixedsize=true];
edge [arrowsize=0.7];
`

type selectedPanel struct {
	edgeSelection
	index      int // in Diagram.Panels
	title      string
	undirected bool
}

type dotWriter struct {
	*collapsedGraph
	names           Names
	printer         diagnostic.Printer
	isExport        bool
	expansions      [][]int32 // by node; nil in an export
	layout, overlay strings.Builder
	usedStyles      [len(styleAttributes)]bool
}

// writePanels leaves the graph's closing brace to the caller.
func (w *dotWriter) writePanels(panels []selectedPanel) {
	w.layout.WriteString(dotPreamble)
	if !w.isExport {
		w.layout.WriteString("graph [bgcolor=transparent];\n")
	}
	if len(panels) == 1 {
		w.writePanel(panels[0])
		return
	}
	fmt.Fprintf(&w.layout, "graph [pack=10, packmode=array_it%d];\n", w.chooseColumnCount())
	for _, panel := range panels {
		fmt.Fprintf(&w.layout, "subgraph cluster_%d {\ngraph [label=%s, color=\"#d5d9e0\", style=rounded, margin=16];\n", panel.index, QuoteDOT(panel.title))
		w.writePanel(panel)
		w.layout.WriteString("}\n")
	}
}

// chooseColumnCount arranges the panels in a row or in a column, whichever displays them larger.
func (w *dotWriter) chooseColumnCount() int {
	const aspectRatio, rankHeight, gap = 1.3, 0.85, 0.2
	widths, maxDepth := make([]float64, len(w.nodes)), 0
	for _, target := range w.nodes {
		width, _ := computeNodeSize(truncateLines(w.formatLabel(target)), false)
		widths[target.depth] += width + gap
		maxDepth = max(maxDepth, target.depth)
	}
	if slices.Max(widths) > aspectRatio*rankHeight*float64(maxDepth+2) {
		return 1
	}
	return len(w.diagram.Panels)
}

func (w *dotWriter) writePanel(panel selectedPanel) {
	// Graphviz tends to put the earlier of two siblings on the left, where a reader expects the lower number.
	byVertex := make([]int, len(w.nodes))
	for i := range byVertex {
		byVertex[i] = i
	}
	slices.SortFunc(byVertex, func(a, b int) int { return int(w.nodes[a].topVertex - w.nodes[b].topVertex) })
	for _, i := range byVertex {
		w.writeNode(panel.index, i)
	}
	for _, edge := range panel.laidOut {
		attributes := "weight=1"
		if edge.isTreeEdge {
			attributes = "weight=4"
		}
		w.writeEdge(&w.layout, panel, edge, attributes)
	}
	for _, edge := range panel.overlaid {
		// In an export dot lays out the overlay too, and routes a tree edge directly only if it constrains the ranks.
		w.writeEdge(&w.overlay, panel, edge, fmt.Sprint("constraint=", edge.isTreeEdge))
	}
}

func (w *dotWriter) writeNode(panelIndex, index int) {
	target := w.nodes[index]
	w.usedStyles[target.style] = true
	appearance, lines := styleAttributes[target.style], w.formatLabel(target)
	class, attributes := appearance.class, appearance.formatAttributes()
	if truncated := truncateLines(lines); !w.isExport && !slices.Equal(truncated, lines) {
		attributes += ", tooltip=" + QuoteDOT(strings.Join(lines, ": "))
		lines = truncated
	}
	if target.vertexCount > 1 {
		class, attributes = class+" folded", attributes+", shape=box3d"
		if target.isPartlyCounted() {
			class += " partly-counted"
		}
		if !w.isExport {
			attributes += fmt.Sprintf(`, id="c%d`, panelIndex)
			for _, v := range w.expansions[index] {
				attributes += fmt.Sprint("-", v)
			}
			attributes += `"`
		}
	} else {
		attributes += fmt.Sprintf(`, id="v%d-%d"`, target.topVertex, panelIndex)
		if slices.Contains(w.diagram.QueryVertices, target.topVertex) {
			class, attributes = class+" queried", attributes+", penwidth=3"
		}
		if target.topVertex == w.diagram.SelectedVertex {
			class, attributes = class+" selected", attributes+`, fontname="Helvetica-Bold"`
		}
	}
	width, height := computeNodeSize(lines, target.vertexCount > 1)
	fmt.Fprintf(&w.layout, "p%dn%d [label=%s, width=%.2f, height=%.2f, class=\"%s\", %s];\n",
		panelIndex, index, QuoteDOT(lines...), width, height, class, attributes)
}

func (w *dotWriter) writeEdge(out *strings.Builder, panel selectedPanel, edge mergedEdge, attributes string) {
	w.usedStyles[edge.style] = true
	switch {
	case panel.undirected && !edge.hasArrow:
		attributes += ", dir=none"
	case edge.reversed:
		attributes += ", dir=back"
	}
	if from, to := w.nodes[edge.from], w.nodes[edge.to]; from.vertexCount == 1 && to.vertexCount == 1 {
		attributes += fmt.Sprintf(`, id="e%d-%d-%d"`, from.topVertex, to.topVertex, out.Len())
	}
	appearance := styleAttributes[edge.style]
	fmt.Fprintf(out, "p%dn%d -> p%[1]dn%[3]d [class=%s, %s, %s];\n", panel.index, edge.from, edge.to, appearance.class, appearance.formatAttributes(), attributes)
}
