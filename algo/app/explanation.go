package app

import (
	"errors"
	"slices"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/problem"
)

// Diagram is a diagram rendered as Graphviz DOT.
type Diagram = diagram.Rendering

// DiagramOptions select the part of a diagram to render.
type DiagramOptions = diagram.RenderOptions

// Explanation says why an answer is what it is, or what a removal disconnects.
type Explanation struct {
	// Title names the query and its answer, or what was removed.
	Title diagnostic.Message

	document       *Document
	details        *problem.Explanation
	queryNumber    int   // from 1; 0 if the query is not in the input
	selectedVertex int32 // 0 if there is none
}

// ExplainQuery explains the query with the given number, from 1. Unless vertex is 0, it also explains that vertex.
func (d *Document) ExplainQuery(number int, vertex int32) (*Explanation, error) {
	if err := d.Validate(); err != nil {
		return nil, err
	}
	if q := d.input.Size().Q; number < 1 || number > q {
		return nil, newArgumentError("app.queryOutOfRange", d.problem.QueryTerm, diagnostic.Integer(number), d.problem.QueryTerm.Count(q))
	}
	if vertex < 0 || int(vertex) > d.input.N {
		return nil, newArgumentError("app.unknownVertexNumber", diagnostic.Integer(vertex), diagnostic.Integer(d.input.N))
	}
	e, err := d.explain(d.nameQuery(number), d.input.Query(number-1), vertex)
	if err == nil {
		e.queryNumber = number
	}
	return e, err
}

func (d *Document) nameQuery(number int) diagnostic.Message {
	return diagnostic.NewMessage("app.queryName", d.problem.QueryTerm, diagnostic.Integer(number), d.describeQuery(d.input.Query(number-1)))
}

func (d *Document) explain(name diagnostic.Message, query []graph.Edge, vertex int32) (*Explanation, error) {
	if d.explainer == nil {
		d.explainer = d.problem.NewExplainer(d.input)
	}
	details, err := d.explainer(query, vertex)
	if err != nil {
		return nil, d.attachNames(err)
	}
	title := diagnostic.NewMessage("app.answerTitle", name, diagnostic.Integer(len(details.Vertices)))
	return &Explanation{Title: title, document: d, details: details, selectedVertex: vertex}, nil
}

// RenderLines returns the summary, the witness if there is one, and then the label of each vertex that they name.
func (e *Explanation) RenderLines(printer diagnostic.Printer) []string {
	names := e.document.names
	var labeled []int32
	recordName := func(v int32) string {
		if names.Label(v) != "" && !slices.Contains(labeled, v) {
			labeled = append(labeled, v)
		}
		return names.Name(v)
	}
	lines := []string{printer.Render(e.details.Summary.WithVertexNames(recordName))}
	if w := e.details.Witness; w != nil {
		lines = append(lines, printer.Render(w.Summary.WithVertexNames(recordName)))
	}
	for _, v := range labeled {
		lines = append(lines, "  "+names.Name(v)+": "+names.Label(v))
	}
	return lines
}

// RenderDiagram returns the explanation's diagram.
func (e *Explanation) RenderDiagram(printer diagnostic.Printer) Diagram {
	model := e.details.BuildDiagram()
	model.Caption = printer.Render(e.Title)
	return diagram.Render(model, e.document.names, printer)
}

// RenderErrorDiagram returns the diagram of one of the document's errors, such as a cycle, or nil if it has none.
func (d *Document) RenderErrorDiagram(err error, printer diagnostic.Printer) *Diagram {
	build := findErrorDiagram(err)
	if build == nil {
		return nil
	}
	model := build()
	model.Caption = printer.RenderDiagnostic(diagnostic.FromError(err))
	return new(diagram.Render(model, d.names, printer))
}

func findErrorDiagram(err error) func() *diagram.Diagram {
	if inputError, ok := errors.AsType[*problem.InputError](err); ok {
		return inputError.BuildDiagram
	}
	return nil
}

// ToJSON returns the JSON form of the result of ExplainQuery.
func (e *Explanation) ToJSON(printer diagnostic.Printer) map[string]any {
	d := e.document
	listIDs := func(vertices ...int32) []any {
		ids := make([]any, len(vertices))
		for i, v := range vertices {
			ids[i] = d.names.ID(v)
		}
		return ids
	}
	pairs := [][]any{}
	for _, pair := range d.input.Query(e.queryNumber - 1) {
		pairs = append(pairs, listIDs(pair.From, pair.To))
	}
	object := map[string]any{
		"problem": d.problem.Name, "query": e.queryNumber, "question": pairs,
		"answer": len(e.details.Vertices), "vertices": listIDs(e.details.Vertices...), "text": d.render(e.details.Summary, printer),
	}
	if w := e.details.Witness; w != nil {
		witness := map[string]any{"vertex": d.names.ID(e.selectedVertex), "text": d.render(w.Summary, printer), "path": listIDs(w.Path...)}
		if w.Before != nil {
			witness["before"], witness["after"] = listIDs(w.Before...), listIDs(w.After...)
		}
		object["witness"] = witness
	}
	return object
}

// render renders a solver's message with the document's vertex names.
func (d *Document) render(message diagnostic.Message, printer diagnostic.Printer) string {
	return printer.Render(message.WithVertexNames(d.names.Name))
}
