package app

import (
	"slices"
	"unicode/utf8"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/decode"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/internal/labeled"
)

// loadGraph roots g, and parses its queries. If the root is unknown it takes the default one, and returns the error.
func (d *Document) loadGraph(g *labeled.Graph, timer *PhaseTimer) error {
	timer.Begin("root")
	direction := d.getDirection()
	root := d.options.Root
	if fields, _ := labeled.SplitNames(root); len(fields) == 1 && g.Lookup(root) == 0 {
		root = fields[0] // names are shown, and completed, in quotation marks
	}
	if !labeled.IsCoreModule {
		g = g.SimplifyGoModGraph()
	} else if d.requiresFullModule(g) {
		return diagnostic.New(diagnostic.CodeFullModuleRequired, "format.fullModuleRequired")
	}
	rooted, err := g.SelectRoot(root, direction)
	if err != nil {
		rooted, _ = g.SelectRoot("", direction) // the default root always exists
	}
	d.rooted, d.names, d.input, d.hasRootError = rooted, rooted, rooted.Input, err != nil
	if err == nil && !labeled.IsCoreModule {
		err = g.CheckAttributes(d.options.Weight, d.options.ExcludeEdges)
	}
	if err != nil || d.problem == nil {
		return err
	}
	timer.Begin("questions")
	if err := d.decodeQueries(); err != nil {
		return err
	}
	if d.queries, err = rooted.ParseQueries(d.problem, d.options.Queries); err != nil {
		cause := diagnostic.FromError(err)
		if cause.Span != nil {
			cause.Span.Source = diagnostic.SourceQueries
		}
		return cause
	}
	d.input = d.queries.Input
	return nil
}

func (d *Document) getDirection() labeled.Direction {
	switch {
	case d.problem != nil:
		return labeled.DirectionFor(d.problem)
	case d.options.Reverse:
		return labeled.Backward
	}
	return labeled.Forward
}

// decodeQueries gives the queries the graph's encoding unless they are UTF-8, as typed ones always are.
func (d *Document) decodeQueries() (err error) {
	queries, err := decode.Decompress(d.options.Queries, d.options.Limits.Bytes)
	if err == nil && d.encoding != "" && !utf8.Valid(scan.Decode(queries)) {
		queries, err = decode.ToUTF8(queries, d.encoding)
	}
	d.options.Queries = queries
	return err
}

// requiresFullModule reports whether g needs code that the core module leaves out: that for attributes, for go mod
// graph, for exits, or for cut vertices and bridges.
func (d *Document) requiresFullModule(g *labeled.Graph) bool {
	o := d.options
	return o.Weight != "" || len(o.ExcludeEdges) > 0 || g.IsGoModGraph() || d.problem == nil && (o.Reverse || g.IsUndirected())
}

// GraphInfo describes a source that was parsed as a graph.
type GraphInfo struct {
	Format   string   `js:"format"`
	Summary  string   `js:"summary"`
	Root     string   `js:"root"`
	Warnings []string `js:"warnings"`
	// RootCandidates are the vertices with no incoming edge, and Unreachable those that the root does not reach.
	// Each has at most 1,000 items.
	RootCandidates []VertexName `js:"rootCandidates"`
	Unreachable    []string     `js:"unreachable"`
	// Function is the function of a compiler's dump that is analyzed. RootCandidates and Root then name functions.
	Function     string `js:"function"`
	RootLabel    string `js:"rootLabel"`
	IsUndirected bool   `js:"isUndirected"`
	// Weight is the attribute that weighs the vertices, or "". The others are choices for InputOptions.
	Weight      string   `js:"weight"`
	WeightNames []string `js:"weightNames"`
	EdgeFilters []string `js:"edgeFilters"`
}

// VertexName is a vertex's name with its label.
type VertexName struct {
	Name  string `js:"name"`
	Label string `js:"label"`
}

func (d *Document) describeGraph(printer diagnostic.Printer) *GraphInfo {
	const maxItems = 1000
	r := d.rooted
	if r == nil {
		return nil
	}
	g := r.Graph
	info := &GraphInfo{
		Format: g.Format, Root: r.RawName(1), Warnings: []string{}, RootCandidates: []VertexName{}, Unreachable: []string{},
		IsUndirected: g.IsUndirected(), Weight: g.WeightName, WeightNames: append([]string{}, g.WeightNames...), EdgeFilters: append([]string{}, g.EdgeFilters...),
		Summary: printer.Sprint("app.graphSummary", diagnostic.TermVertex.Count(g.Len()), diagnostic.TermEdge.Count(len(g.Edges))),
	}
	for _, warning := range d.Warnings() {
		info.Warnings = append(info.Warnings, printer.RenderDiagnostic(warning))
	}
	for _, v := range r.Sources[:min(len(r.Sources), maxItems)] {
		info.RootCandidates = append(info.RootCandidates, VertexName{g.Name(v), g.Label(v)})
	}
	if !labeled.IsCoreModule && g.Functions != nil {
		info.RootCandidates = info.RootCandidates[:0]
		for _, function := range g.Functions[:min(len(g.Functions), maxItems)] {
			info.RootCandidates = append(info.RootCandidates, VertexName{Name: function.Name})
		}
	}
	if r.Function != nil {
		info.Root, info.Function = r.Function.Name, r.Function.Name
	} else {
		info.RootLabel = r.RawLabel(1)
	}
	for _, v := range r.Unreachable[:min(len(r.Unreachable), maxItems)] {
		info.Unreachable = append(info.Unreachable, g.DescribeVertex(v))
	}
	return info
}

// Warnings returns the decisions that were made in parsing and rooting a graph.
func (d *Document) Warnings() []*diagnostic.Diagnostic {
	if d.rooted == nil || d.hasRootError {
		return nil
	}
	return d.rooted.Warnings()
}

// DescribeRoot names a graph's root, and the other candidates if Load chose it. It is zero if no root was taken.
func (d *Document) DescribeRoot() diagnostic.Message {
	r := d.rooted
	if r == nil || d.hasRootError {
		return diagnostic.Message{}
	}
	message := diagnostic.NewMessage("app.root", diagnostic.Literal(r.Name(1)))
	if label := r.Label(1); label != "" {
		message = diagnostic.NewMessage("app.labeledRoot", diagnostic.Literal(r.Name(1)), diagnostic.Literal(label))
	}
	if r.Exits != nil {
		message = diagnostic.NewMessage("analysis.virtualExit", diagnostic.Vertex(1), diagnostic.VertexSet(r.Exits)).WithVertexNames(r.DisplayName)
	}
	if r.Function != nil {
		return diagnostic.NewParagraph(d.describeFunction(), message)
	}
	if index := slices.Index(r.Sources, r.Graph.Lookup(r.RawName(1))); d.options.Root == "" && r.Graph.NaturalRoot == 0 && len(r.Sources) > 1 && index >= 0 {
		candidates := diagnostic.NewMessage("app.rootCandidates", diagnostic.VertexSet(slices.Concat(r.Sources[:index], r.Sources[index+1:])))
		return diagnostic.NewParagraph(message, candidates.WithVertexNames(r.Graph.DescribeVertex))
	}
	return message
}

// describeFunction names the function that is analyzed, and the others if Load chose it.
func (d *Document) describeFunction() diagnostic.Message {
	functions := d.rooted.Graph.Functions
	message := diagnostic.NewMessage("analysis.function", diagnostic.Literal(d.rooted.Function.Name))
	if d.options.Root != "" || len(functions) == 1 {
		return message
	}
	var others diagnostic.VertexSet // indexes in functions
	for i := range functions {
		if &functions[i] != d.rooted.Function {
			others = append(others, int32(i))
		}
	}
	getName := func(index int32) string { return labeled.QuoteName(functions[index].Name) }
	return diagnostic.NewParagraph(message, diagnostic.NewMessage("analysis.otherFunctions", others).WithVertexNames(getName))
}

// CompleteName returns some of the reachable vertices whose name or label contains text.
func (d *Document) CompleteName(text string) []VertexName {
	names := []VertexName{}
	if d.rooted != nil {
		for _, suggestion := range d.rooted.Complete(text) {
			names = append(names, VertexName{suggestion.Name, suggestion.Label})
		}
	}
	return names
}
