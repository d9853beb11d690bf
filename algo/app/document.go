package app

import (
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/labeled"
	"chokepoint/algo/problem"
)

// Document is a parsed input: a contest input, or a rooted graph with its queries.
// Its methods cache what they compute, so it is not safe for concurrent use.
type Document struct {
	source    Source
	options   LoadOptions
	loadError error
	// hasRootError means that options.Root is unknown, and that the default root stands in for it.
	hasRootError bool

	text     []byte // the decoded source
	encoding string // that the user chose or the source declares; "" for Unicode
	format   string // "" if the source was not decoded, or is in an unsupported format

	problem *problem.Problem // nil in ModeChokepoints
	input   *problem.Input
	names   labeled.Names

	contest *contest.Source  // nil unless the source is a contest input of the problem
	rooted  *labeled.Rooted  // nil unless the source was parsed as a graph
	queries *labeled.Queries // nil unless that graph has a problem

	// Caches.
	ahead     *aheadSolver // set by LoadOptions.PrepareSolver
	isValid   bool
	explainer problem.Explainer
}

// Input returns the document's graph and queries, by vertex number. The caller must not modify it.
func (d *Document) Input() *problem.Input { return d.input }

// VertexName returns a vertex's name as it is typed in a query.
func (d *Document) VertexName(vertex int32) string { return d.names.Name(vertex) }

// FindVertices returns the vertices with the given names.
func (d *Document) FindVertices(names ...string) (vertices []int32, err error) {
	if d.loadError != nil {
		return nil, d.loadError
	}
	vertices = make([]int32, len(names))
	for i, name := range names {
		if vertices[i], err = d.names.Vertex(name); err != nil {
			return nil, err
		}
	}
	return vertices, nil
}

// Summary returns the input's size in its problem's terms.
func (d *Document) Summary() diagnostic.Message {
	if d.problem == nil {
		return diagnostic.NewMessage("app.reachedSummary", diagnostic.TermVertex.Count(d.input.N))
	}
	return describeSize(d.problem, d.input.Size())
}

func describeSize(p *problem.Problem, size Size) diagnostic.Message {
	return diagnostic.NewMessage("app.sizeSummary", p.VertexTerm.Count(size.N), p.EdgeTerm.Count(size.M), p.QueryTerm.Count(size.Q))
}

// describeQuery returns a query in one short line.
func (d *Document) describeQuery(query []graph.Edge) diagnostic.Message {
	const maxPairs = 4
	if len(query) == 0 {
		return diagnostic.NewMessage("app.emptyEvent")
	}
	var pairs []string
	for _, pair := range query[:min(len(query), maxPairs)] {
		pairs = append(pairs, d.names.Name(pair.From)+" "+d.names.Name(pair.To))
	}
	text := diagnostic.Literal(strings.Join(pairs, ", "))
	if len(query) > maxPairs {
		return diagnostic.NewMessage("app.truncatedEvent", text, diagnostic.Count(len(query)-maxPairs))
	}
	return diagnostic.NewMessage("syntax.verbatim", text)
}

// buildQuery returns the query that the vertices define. It is nil while more vertices are needed.
func (d *Document) buildQuery(vertices []int32) ([]graph.Edge, error) {
	query, err := d.problem.BuildQuery(d.input, vertices)
	return query, d.attachNames(err)
}

// AppendQuery returns the text that holds the document's queries, with the query that the vertices define appended.
func (d *Document) AppendQuery(vertices []int32) ([]byte, error) {
	if err := d.Validate(); err != nil {
		return nil, err
	}
	query, err := d.buildQuery(d.filterVertices(vertices))
	switch {
	case err != nil:
		return nil, err
	case query == nil:
		return nil, newArgumentError("app.incompleteQuery")
	case d.contest != nil:
		return d.contest.AppendQuery(query)
	}
	return d.queries.AppendQuery(query)
}

// filterVertices drops the numbers that are not vertices, since those from JavaScript arrive unchecked.
func (d *Document) filterVertices(numbers []int32) []int32 {
	vertices := []int32{}
	for _, v := range numbers {
		if 1 <= v && int(v) <= d.input.N {
			vertices = append(vertices, v)
		}
	}
	return vertices
}
