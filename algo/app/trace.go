//go:build !core

package app

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/internal/trace"
)

// TraceRequest selects what the step player shows.
type TraceRequest struct {
	// Run describes the user's input.
	Run RunRequest `js:"run"`
	// IsTooLarge means that the input's bytes are omitted because of their size.
	IsTooLarge bool `js:"isTooLarge"`
	UseExample bool `js:"useExample"`
	// QueryNumber counts from 1. If the traced input has no such query, its first is traced.
	QueryNumber int `js:"queryNumber"`
}

// Trace is a problem's intended method, run on one query of a small input.
type Trace struct {
	trace       *trace.Trace
	document    *Document
	queryNumber int // 0 if the input has no queries
	isExample   bool
	// fallbackReason says why the example replaces the user's input. It is zero if the example was requested.
	fallbackReason diagnostic.Message
}

// OpenTrace traces input or, if that is invalid or too large, the problem's example.
func OpenTrace(request TraceRequest, input []byte) (*Trace, error) {
	p, err := registry.Find(request.Run.Mode)
	if err != nil {
		return nil, err
	}
	t := &Trace{}
	tooLarge := diagnostic.NewMessage("trace.tooLarge", p.VertexTerm.Count(trace.MaxVertices), p.EdgeTerm.Count(trace.MaxEdges))
	switch {
	case request.UseExample:
	case request.IsTooLarge:
		t.fallbackReason = tooLarge
	default:
		switch session := Run(request.Run, input, nil); {
		case session.Solution == nil:
			t.fallbackReason = diagnostic.NewMessage("trace.invalid")
		case !trace.IsTraceable(session.Document.input):
			t.fallbackReason = tooLarge
		default:
			t.document = session.Document
		}
	}
	if t.isExample = t.document == nil; t.isExample {
		if t.document, err = Load(Source{Bytes: []byte(trace.Example(p))}, LoadOptions{Mode: p.Name}); err != nil {
			return nil, err
		}
	}
	t.queryNumber = request.QueryNumber
	if queryCount := t.document.input.Size().Q; t.queryNumber < 1 || t.queryNumber > queryCount {
		t.queryNumber = min(1, queryCount)
	}
	t.trace = trace.New(p, t.document.input, t.queryNumber, t.document.names.Name)
	return t, nil
}

// TraceInfo is the part of a trace that is the same in all its steps.
type TraceInfo struct {
	IsExample bool   `js:"isExample"`
	Note      string `js:"note"` // why the example replaces the user's input
	// Queries has the first queries of the input, and the traced one.
	Queries     []TraceQuery `js:"queries"`
	QueryNumber int          `js:"queryNumber"`

	StepCount   int          `js:"stepCount"`
	Phases      []TracePhase `js:"phases"`
	Pseudocode  []string     `js:"pseudocode"`
	VertexNames []string     `js:"vertexNames"`
	// Layout and Overlay are DOT, as in a Diagram.
	Layout  string `js:"layout"`
	Overlay string `js:"overlay"`
}

// TraceQuery is a query that can be traced.
type TraceQuery struct {
	Number int    `js:"number"`
	Title  string `js:"title"`
}

// TracePhase is a range of steps.
type TracePhase struct {
	Title     string `js:"title"`
	FirstStep int    `js:"firstStep"`
}

// Describe renders the part of the trace that is the same in all its steps.
func (t *Trace) Describe(printer diagnostic.Printer) TraceInfo {
	const maxListedQueries = 100
	d := t.document
	info := TraceInfo{
		IsExample: t.isExample, Note: printer.Render(t.fallbackReason),
		Queries: []TraceQuery{}, QueryNumber: t.queryNumber, StepCount: t.trace.StepCount,
	}
	info.Layout, info.Overlay = t.trace.RenderDOT(printer)
	for number := 1; number <= d.input.Size().Q; number++ {
		if number <= maxListedQueries || number == t.queryNumber {
			info.Queries = append(info.Queries, TraceQuery{number, printer.Render(d.nameQuery(number))})
		}
	}
	for _, phase := range t.trace.Phases {
		info.Phases = append(info.Phases, TracePhase{printer.Render(phase.Title), phase.FirstStep})
	}
	for _, line := range t.trace.ListPseudocode() {
		info.Pseudocode = append(info.Pseudocode, printer.Render(line))
	}
	for v := range int32(d.input.N) {
		info.VertexNames = append(info.VertexNames, d.names.Name(v+1))
	}
	return info
}

// TraceStep is a [trace.Step] as the page shows it.
type TraceStep struct {
	Sentence     string              `js:"sentence"`
	Line         int                 `js:"line"`
	Vertex       int32               `js:"vertex"`
	VertexStyles []string            `js:"vertexStyles"`
	EdgeStyles   []string            `js:"edgeStyles"`
	Legend       []TraceLegendEntry  `js:"legend"`
	Arrays       []trace.VertexArray `js:"arrays"`
	Variables    []trace.Variable    `js:"variables"`
}

// TraceLegendEntry says what a style means in a step.
type TraceLegendEntry struct {
	Style   string `js:"style"`
	IsEdge  bool   `js:"isEdge"`
	Meaning string `js:"meaning"`
}

// RenderStep computes the step at index, from 0.
func (t *Trace) RenderStep(index int, printer diagnostic.Printer) (TraceStep, error) {
	if index < 0 || index >= t.trace.StepCount {
		return TraceStep{}, newArgumentError("trace.stepOutOfRange", diagnostic.Integer(index), diagnostic.Integer(t.trace.StepCount-1))
	}
	step := t.trace.ComputeStep(index)
	legend := make([]TraceLegendEntry, len(step.Legend))
	for i, entry := range step.Legend {
		legend[i] = TraceLegendEntry{entry.Style, entry.IsEdge, printer.Render(entry.Meaning)}
	}
	return TraceStep{
		Sentence: printer.Render(step.Sentence), Line: step.Line, Vertex: step.Vertex,
		VertexStyles: step.VertexStyles, EdgeStyles: append([]string{}, step.EdgeStyles...), Legend: legend,
		Arrays: step.Arrays, Variables: step.Variables,
	}, nil
}
