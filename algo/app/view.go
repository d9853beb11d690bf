package app

import (
	"slices"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/problem"
)

// ExplanationInfo is the text of an explanation as the page shows it. It is zero if there is nothing to show.
type ExplanationInfo struct {
	Title   string      `js:"title"`
	Summary string      `js:"summary"`
	Witness string      `js:"witness"`
	Error   string      `js:"error"` // why the selection cannot be explained
	Span    *EditorSpan `js:"span"`  // of the explained query
	// CanAppend means that the selection is a complete new query.
	CanAppend bool `js:"canAppend"`
	// HasAbbreviations means that ListAbbreviated has a result.
	HasAbbreviations bool `js:"hasAbbreviations"`
}

// view is what the page shows for one selection, before it is rendered.
type view struct {
	selection    Selection
	title        diagnostic.Message
	explanation  *Explanation // nil if the selection is incomplete or invalid
	err          error
	buildDiagram func() *diagram.Diagram // nil if there is nothing to show
	diagram      *diagram.Diagram        // the cached result of buildDiagram
	canAppend    bool
}

// Explain renders the text for a selection, or for the run's error if that has a diagram.
func (s *Session) Explain(selection Selection, printer diagnostic.Printer) ExplanationInfo {
	v := s.findView(selection)
	info := ExplanationInfo{Title: printer.Render(v.title), CanAppend: v.canAppend}
	info.HasAbbreviations = len(printer.ListAbbreviations(func(p diagnostic.Printer) { v.renderSentences(&info, p) })) > 0
	if e := v.explanation; e != nil && e.queryNumber > 0 {
		info.Span = s.toEditorSpan(s.Document.findSpan(problem.ItemRef{Section: problem.SectionQueries, Index: e.queryNumber - 1}))
	}
	return info
}

func (v *view) renderSentences(info *ExplanationInfo, printer diagnostic.Printer) {
	if v.err != nil {
		info.Error = printer.RenderDiagnostic(diagnostic.FromError(v.err))
	}
	if e := v.explanation; e != nil {
		info.Summary = e.document.render(e.details.Summary, printer)
		if e.details.Witness != nil {
			info.Witness = e.document.render(e.details.Witness.Summary, printer)
		}
	}
}

// VertexList is the whole of a set or a path that an explanation abbreviates.
type VertexList struct {
	Abbreviation string `js:"abbreviation"`
	Count        int    `js:"count"`
	Names        string `js:"names"` // one on each line
}

// ListAbbreviated returns each distinct set and path that Explain abbreviates.
func (s *Session) ListAbbreviated(selection Selection, printer diagnostic.Printer) []VertexList {
	v, lists := s.findView(selection), []VertexList{}
	for _, a := range printer.ListAbbreviations(func(p diagnostic.Printer) { v.renderSentences(new(ExplanationInfo), p) }) {
		names := a.ListNames()
		if list := (VertexList{a.Text, len(names), strings.Join(names, "\n") + "\n"}); !slices.Contains(lists, list) {
			lists = append(lists, list)
		}
	}
	return lists
}

// RenderDiagram returns the diagram that goes with Explain's text, or nil. It is separate so that the text need not wait.
func (s *Session) RenderDiagram(selection Selection, options DiagramOptions, printer diagnostic.Printer) *Diagram {
	v := s.findView(selection)
	if v.buildDiagram == nil {
		return nil
	}
	if v.diagram == nil {
		v.diagram = v.buildDiagram()
	}
	v.diagram.Caption = printer.Render(v.title)
	if v.err != nil {
		v.diagram.Caption = printer.RenderDiagnostic(diagnostic.FromError(v.err))
	}
	return new(diagram.RenderPart(v.diagram, options, s.Document.names, printer))
}

func (s *Session) findView(selection Selection) *view {
	if s.lastView == nil || !s.lastView.selection.equals(selection) {
		s.lastView = s.buildView(selection)
		s.lastView.selection = selection
		s.lastView.selection.Vertices = slices.Clone(selection.Vertices)
	}
	return s.lastView
}

func (s *Session) buildView(selection Selection) *view {
	if s.err != nil {
		if findErrorDiagram(s.err) == nil {
			return &view{}
		}
		return (&view{title: diagnostic.NewMessage("app.invalidInputTitle")}).withResult(nil, s.err)
	}
	vertices := s.Document.filterVertices(selection.Vertices)
	hasRow := 1 <= selection.Row && selection.Row <= s.countRows()
	switch {
	case s.Ranking != nil:
		return s.Ranking.buildView(selection)
	case selection.IsNewQuery || !hasRow:
		return s.Document.buildNewQueryView(vertices)
	}
	return new(view).withResult(s.Document.ExplainQuery(selection.Row, append(vertices, 0)[0]))
}

// buildNewQueryView shows a query while its vertices are being selected.
func (d *Document) buildNewQueryView(vertices []int32) *view {
	v := &view{title: diagnostic.NewMessage("app.newQueryTitle", d.problem.QueryTerm)}
	v.buildDiagram = func() *diagram.Diagram {
		plain := d.problem.BuildDiagram(d.input)
		plain.QueryVertices = vertices
		return plain
	}
	query, err := d.buildQuery(vertices)
	if query == nil {
		return v.withResult(nil, err)
	}
	v.canAppend = len(vertices) > 0
	return v.withResult(d.explain(diagnostic.NewMessage("app.newQueryName", d.problem.QueryTerm, d.describeQuery(query)), query, 0))
}

// withResult stores an explanation or an error in v. v keeps its title and diagram unless the result has its own.
func (v *view) withResult(e *Explanation, err error) *view {
	v.explanation, v.err = e, err
	if e != nil {
		v.title, v.buildDiagram = e.Title, e.details.BuildDiagram
	} else if build := findErrorDiagram(err); build != nil {
		v.buildDiagram = build
	}
	return v
}
