package analysis

import (
	"slices"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/internal/labeled"
	"chokepoint/algo/problem"
)

const root diagnostic.Vertex = 1

// Remove explains which vertices become unreachable from the root when one vertex, or the edge between two, is
// removed. It runs a BFS in O(n + m), independently of the dominator tree.
func (r *Ranking) Remove(vertices []int32) (*problem.Explanation, error) {
	switch len(vertices) {
	case 1:
		return r.RemoveVertices(vertices), nil
	case 2:
		return r.removeEdge(graph.Edge{From: vertices[0], To: vertices[1]})
	}
	return nil, diagnostic.New(diagnostic.CodeInvalidArgument, "analysis.invalidRemoval", diagnostic.Count(len(vertices)))
}

// RemoveVertices explains which other vertices become unreachable when all of vertices, at least one, are removed.
func (r *Ranking) RemoveVertices(vertices []int32) *problem.Explanation {
	isRemoved := make([]bool, len(r.Tree.Node))
	var removed []int32
	for _, v := range vertices {
		if !isRemoved[v] {
			isRemoved[v], removed = true, append(removed, v)
		}
	}
	search := r.search(func(e graph.Edge) bool { return !isRemoved[e.From] && !isRemoved[e.To] })
	unreachable := slices.DeleteFunc(search.Unvisited(), func(v int32) bool { return isRemoved[v] })
	e := &problem.Explanation{Vertices: unreachable, Summary: r.completeSummary(r.summarizeVertexRemoval(removed, unreachable), unreachable)}
	e.BuildDiagram = func() *diagram.Diagram {
		d := r.buildRemovalDiagram(unreachable, append(slices.Clip(removed), r.Tree.Node[removed[0]].Parent)...)
		d.StyleVertices(diagram.StylePivot, diagnostic.NewMessage("analysis.legendRemoved"), removed...)
		return d
	}
	return e
}

// SumWeights returns the total weight of vertices.
func (r *Ranking) SumWeights(vertices []int32) (total float64) {
	for _, v := range vertices {
		total += r.Graph.Weight(v)
	}
	return total
}

// completeSummary adds the weight of the unreachable vertices, and names the vertices by their labels.
func (r *Ranking) completeSummary(summary diagnostic.Message, unreachable []int32) diagnostic.Message {
	if r.HasWeights() && len(unreachable) > 0 {
		total := diagnostic.Literal(FormatWeight(r.SumWeights(unreachable)))
		summary = diagnostic.NewParagraph(summary, diagnostic.NewMessage("analysis.cutOffWeight", diagnostic.Literal(r.Graph.Graph.WeightName), total))
	}
	// The names of a nested message take precedence over those that a caller gives to the whole.
	return diagnostic.NewMessage("syntax.verbatim", summary.WithVertexNames(r.Graph.DisplayName))
}

// removeEdge removes edge or, if it does not exist, its reverse. Parallel edges are drawn as one and removed together.
func (r *Ranking) removeEdge(edge graph.Edge) (*problem.Explanation, error) {
	in := r.Graph.Input
	index := slices.Index(in.Edges, edge)
	if index < 0 {
		edge = edge.Reversed()
		index = slices.Index(in.Edges, edge)
	}
	if index < 0 {
		return nil, diagnostic.New(diagnostic.CodeInvalidArgument, "analysis.noEdge", diagnostic.Vertex(edge.To), diagnostic.Vertex(edge.From)).WithVertexNames(r.Graph.DisplayName)
	}
	removed := []graph.Edge{edge}
	var path diagnostic.Arg = diagnostic.DirectedPath{edge.From, edge.To}
	if r.Graph.Direction == labeled.Backward { // messages use the direction in the input file
		path = diagnostic.DirectedPath{edge.To, edge.From}
	}
	if r.Graph.Undirected != nil && r.Graph.Undirected[index] {
		removed, path = append(removed, edge.Reversed()), diagnostic.UndirectedPath{edge.From, edge.To}
	}
	unreachable := r.search(func(e graph.Edge) bool { return !slices.Contains(removed, e) }).Unvisited()
	e := &problem.Explanation{Vertices: unreachable, Summary: r.completeSummary(r.summarizeEdgeRemoval(path, unreachable), unreachable)}
	e.BuildDiagram = func() *diagram.Diagram {
		d := r.buildRemovalDiagram(e.Vertices, edge.From, edge.To)
		for i, drawn := range d.Panels[0].Edges {
			if slices.Contains(removed, drawn.Edge) {
				d.Panels[0].Edges[i].Style = diagram.StyleClosed
			}
		}
		d.AddLegendEntry(diagram.StyleClosed, diagnostic.NewMessage("analysis.legendRemoved"))
		return d
	}
	return e, nil
}

func (r *Ranking) summarizeVertexRemoval(removed, unreachable diagnostic.VertexSet) diagnostic.Message {
	switch {
	case len(unreachable) > 0 && len(removed) > 1:
		return diagnostic.NewMessage("analysis.verticesCutOff", removed, diagnostic.TermVertex.Count(len(unreachable)), unreachable)
	case len(unreachable) > 0:
		return r.appendPathSentence(diagnostic.NewMessage("analysis.vertexCutsOff", removed, diagnostic.TermVertex.Count(len(unreachable)), unreachable), unreachable)
	case r.Graph.Direction == labeled.Backward:
		return diagnostic.NewMessage("analysis.vertexCutsNothingReversed", removed, root)
	}
	return diagnostic.NewMessage("analysis.vertexCutsNothing", removed, root)
}

func (r *Ranking) summarizeEdgeRemoval(edge diagnostic.Arg, unreachable diagnostic.VertexSet) diagnostic.Message {
	switch {
	case len(unreachable) > 0:
		return r.appendPathSentence(diagnostic.NewMessage("analysis.edgeCutsOff", edge, diagnostic.TermVertex.Count(len(unreachable)), unreachable), unreachable)
	case r.Graph.Direction == labeled.Backward:
		return diagnostic.NewMessage("analysis.edgeCutsNothingReversed", edge, root)
	}
	return diagnostic.NewMessage("analysis.edgeCutsNothing", edge, root)
}

func (r *Ranking) appendPathSentence(summary diagnostic.Message, unreachable diagnostic.VertexSet) diagnostic.Message {
	if r.Graph.Direction == labeled.Backward {
		return diagnostic.NewParagraph(summary, diagnostic.NewMessage("analysis.everyPathReversed", root, unreachable))
	}
	return diagnostic.NewParagraph(summary, diagnostic.NewMessage("analysis.everyPath", root, unreachable))
}

// BuildDiagram returns the graph and its tree with nothing removed.
func (r *Ranking) BuildDiagram() *diagram.Diagram { return r.buildRemovalDiagram(nil) }

func (r *Ranking) buildRemovalDiagram(unreachable []int32, priorityVertices ...int32) *diagram.Diagram {
	graphPanel := diagram.FromGraph(r.Graph.Input.N, r.Graph.Input.Edges, r.Graph.IsUndirected()).Panels[0]
	treeTitle := diagnostic.NewMessage("analysis.titleDominatorTree")
	graphPanel.Title = diagnostic.NewMessage("analysis.titleGraph")
	if r.Graph.Direction == labeled.Backward {
		graphPanel.Title, treeTitle = diagnostic.NewMessage("analysis.titleReversedGraph"), diagnostic.NewMessage("analysis.titlePostDominatorTree")
	}
	d := diagram.FromTree(r.Tree, graphPanel, diagram.NewTreePanel(treeTitle, r.Tree))
	d.AddLegendEntry(diagram.StyleEdge, diagnostic.NewMessage("analysis.legendEdge"))
	d.StyleVertices(diagram.StyleCounted, diagnostic.NewMessage("analysis.legendCutOff"), unreachable...)
	d.Prioritize(priorityVertices...)
	d.Prioritize(slices.DeleteFunc(slices.Clone(r.Order), func(v int32) bool { return d.Styles[v] != diagram.StyleCounted })...)
	d.Prioritize(r.Order...)
	return d
}
