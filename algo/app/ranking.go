package app

import (
	"slices"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/analysis"
)

// Ranking is a graph's vertices in descending order of how much each retains.
type Ranking struct {
	Document *Document

	analysis *analysis.Ranking
	cache    rankingCache
}

// Rank ranks the vertices of a document that was loaded in ModeChokepoints. timer may be nil.
func (d *Document) Rank(timer *PhaseTimer) (*Ranking, error) {
	if d.loadError != nil {
		return nil, d.loadError
	}
	if d.problem != nil {
		return nil, newArgumentError("app.noRanking", diagnostic.Literal(d.options.Mode))
	}
	timer.Begin("build")
	return &Ranking{Document: d, analysis: analysis.Rank(d.rooted)}, nil
}

// ExplainRemoval explains what the removal of one vertex, or of the edge between two, disconnects from the root.
// An edge is given tail first as the file has it, whether or not the graph is reversed.
func (r *Ranking) ExplainRemoval(vertices []int32) (*Explanation, error) {
	d := r.Document
	vertices = d.filterVertices(vertices)
	details, err := r.analysis.Remove(r.orientEdge(vertices))
	if err != nil {
		return nil, err
	}
	return &Explanation{Title: r.nameRemoval(vertices), document: d, details: details}, nil
}

// ExplainVertexRemoval explains what the removal of all of vertices, at least one, disconnects from the root.
func (r *Ranking) ExplainVertexRemoval(vertices []int32) *Explanation {
	title := diagnostic.NewMessage("app.removalTitle", diagnostic.VertexSet(vertices)).WithVertexNames(r.analysis.Graph.DisplayName)
	return &Explanation{Title: title, document: r.Document, details: r.analysis.RemoveVertices(vertices)}
}

func (r *Ranking) nameRemoval(vertices []int32) diagnostic.Message {
	return diagnostic.NewMessage("app.removalTitle", diagnostic.UndirectedPath(vertices)).WithVertexNames(r.analysis.Graph.DisplayName)
}

// resolveSelection returns the vertices of a selection. Without any, that is the vertex of its row, or else the root.
func (r *Ranking) resolveSelection(selection Selection) []int32 {
	if vertices := r.Document.filterVertices(selection.Vertices); len(vertices) > 0 {
		return vertices
	}
	if order := r.analysis.Order; 1 <= selection.Row && selection.Row <= len(order) {
		return []int32{order[selection.Row-1]}
	}
	return []int32{1}
}

// buildView explains the removal of the selected vertices or edge.
func (r *Ranking) buildView(selection Selection) *view {
	vertices := r.resolveSelection(selection)
	v := &view{title: r.nameRemoval(vertices), buildDiagram: r.analysis.BuildDiagram}
	if selection.IsNewQuery {
		return v.withResult(r.ExplainVertexRemoval(vertices), nil)
	}
	return v.withResult(r.ExplainRemoval(vertices))
}

// orientEdge converts the ends of an edge between the file's order and the analyzed graph's, in either direction.
func (r *Ranking) orientEdge(ends []int32) []int32 {
	if r.Document.options.Reverse {
		ends = slices.Clone(ends)
		slices.Reverse(ends)
	}
	return ends
}
