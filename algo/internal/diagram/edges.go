package diagram

import (
	"slices"
)

const (
	// Graphviz's layout time grows with the number of ranks that edges cross.
	maxCrossedRanks = 500
	// Routing around positioned nodes takes cubic time, and many such edges overlap. Beyond either limit, overlay
	// edges become part of the layout.
	maxOverlayObstacles = 100
	maxOverlayEdges     = 12
)

// A mergedEdge is a drawn edge. It represents all the edges between the same two nodes.
type mergedEdge struct {
	from, to   int32
	style      Style
	isTreeEdge bool
	reversed   bool // in an undirected panel, the arrow points up
	hasArrow   bool // in an undirected panel
	edgeCount  int
}

func (edge mergedEdge) isHighlighted() bool { return edge.style > StyleEdge }

// mergeEdges maps the endpoints of edges to nodes, and merges the resulting parallel edges.
func (g *collapsedGraph) mergeEdges(edges []StyledEdge, undirected bool) []mergedEdge {
	size := int32(len(g.nodes))
	index := make([]int32, 2*size*size) // by pair of nodes: the 1-based index of its merged edge
	var candidates []mergedEdge
	for _, e := range edges {
		edge := mergedEdge{from: g.nodeIndex[e.From], to: g.nodeIndex[e.To], style: e.Style, isTreeEdge: e.IsTreeEdge, edgeCount: 1}
		if edge.from == edge.to && g.nodes[edge.from].vertexCount > 1 {
			continue
		}
		edge.hasArrow = e.Style == StyleReport || !undirected
		if undirected && edge.from > edge.to {
			edge.from, edge.to, edge.reversed = edge.to, edge.from, true
		}
		key := 2 * (edge.from*size + edge.to)
		if e.IsTreeEdge && !undirected {
			key++ // a tree edge may be closed while a parallel edge is open
		}
		if first := index[key]; undirected && first != 0 && edge.hasArrow && candidates[first-1].hasArrow && candidates[first-1].reversed != edge.reversed {
			key++ // opposite reports are two arrows
		}
		if index[key] == 0 {
			candidates = append(candidates, edge)
			index[key] = int32(len(candidates))
			continue
		}
		existing := &candidates[index[key]-1]
		existing.edgeCount, existing.isTreeEdge = existing.edgeCount+1, existing.isTreeEdge || edge.isTreeEdge
		if edge.style > existing.style {
			existing.style, existing.reversed, existing.hasArrow = edge.style, edge.reversed, edge.hasArrow
		}
	}
	return candidates
}

// edgeSelection partitions a panel's edges into laid out, overlaid and omitted.
type edgeSelection struct {
	laidOut, overlaid []mergedEdge
	omitted           int // a count of original edges
}

// selectEdges limits the edges of a panel, one of panelCount. If nothing is collapsed and few edges are overlaid,
// the laid-out edges do not depend on the styles, so vertex positions are the same for every query.
func (g *collapsedGraph) selectEdges(panel Panel, panelCount int) edgeSelection {
	candidates, overlay := g.mergeEdges(panel.Edges, panel.Undirected), g.mergeEdges(panel.OverlayEdges, false)
	edgeBudget := len(g.nodes) / 2
	if g.isComplete {
		edgeBudget = 90 - len(g.nodes)/2
		s := g.limitEdges(candidates, edgeBudget, false)
		s.overlaid = append(s.overlaid, overlay...)
		if len(s.overlaid) == 0 || len(s.overlaid) <= maxOverlayEdges && len(g.nodes)*panelCount <= maxOverlayObstacles {
			return s
		}
	}
	// There is no layout to preserve, so overlay edges replace removed ones.
	candidates = append(slices.DeleteFunc(candidates, func(edge mergedEdge) bool { return edge.style == StyleRemoved }), overlay...)
	slices.SortStableFunc(candidates, func(a, b mergedEdge) int { return g.getPriority(b) - g.getPriority(a) })
	return g.limitEdges(candidates, edgeBudget, true)
}

// limitEdges lays out one tree edge for each node, and edgeBudget others. A highlighted edge beyond the budget is
// laid out, up to two for each node, if laysOutHighlighted is set, and overlaid otherwise.
func (g *collapsedGraph) limitEdges(candidates []mergedEdge, edgeBudget int, laysOutHighlighted bool) (s edgeSelection) {
	hasParentEdge, ranks := make([]bool, len(g.nodes)), 0
	for _, edge := range candidates {
		crossed := max(g.nodes[edge.from].depth-g.nodes[edge.to].depth, g.nodes[edge.to].depth-g.nodes[edge.from].depth)
		switch {
		case edge.isTreeEdge && !hasParentEdge[edge.to] || laysOutHighlighted && edge.isHighlighted() && len(s.laidOut) < 2*len(g.nodes):
			hasParentEdge[edge.to] = hasParentEdge[edge.to] || edge.isTreeEdge
			s.laidOut = append(s.laidOut, edge)
		case edgeBudget > 0 && ranks+crossed <= maxCrossedRanks:
			edgeBudget, ranks = edgeBudget-1, ranks+crossed
			s.laidOut = append(s.laidOut, edge)
		case !laysOutHighlighted && edge.isHighlighted():
			s.overlaid = append(s.overlaid, edge)
		default:
			s.omitted += edge.edgeCount
		}
	}
	return s
}

// getPriority ranks highlighted edges first, then tree edges, then edges between uncollapsed vertices.
func (g *collapsedGraph) getPriority(edge mergedEdge) int {
	switch {
	case edge.isHighlighted():
		return 3
	case edge.isTreeEdge:
		return 2
	case g.nodes[edge.from].vertexCount == 1 && g.nodes[edge.to].vertexCount == 1:
		return 1
	}
	return 0
}
