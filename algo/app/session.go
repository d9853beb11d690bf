package app

import (
	"chokepoint/algo/diagnostic"
)

// InputOptions are the settings that the page keeps, saves and shares with an input.
type InputOptions struct {
	FileName string `js:"fileName"`
	Format   string `js:"format"`
	Root     string `js:"root"`
	Reverse  bool   `js:"reverse"`
	Strict   bool   `js:"strict"`
	Encoding string `js:"encoding"`
	Header   string `js:"header"`
	Columns  string `js:"columns"`
	// FileEncoding is the encoding that an edited file had, and in which the page saves it. It does not affect a run.
	FileEncoding string `js:"fileEncoding"`

	Weight       string   `js:"weight"`
	ExcludeEdges []string `js:"excludeEdges"`
}

// RunRequest holds all that a run depends on, besides the input's bytes.
type RunRequest struct {
	Mode    string       `js:"mode"`
	Options InputOptions `js:"options"`
	Queries string       `js:"queries"`
	// These mean that a text is too large for its editor, so an EditorSpan in it must carry an excerpt.
	InputIsExcerpt   bool `js:"inputIsExcerpt"`
	QueriesIsExcerpt bool `js:"queriesIsExcerpt"`
}

// RunResult is the outcome of a run. Graph may be set even if Diagnostic is.
type RunResult struct {
	Diagnostic *DiagnosticInfo `js:"diagnostic"`
	// EndsWithOutput means that the input was rejected because its own answers follow it.
	EndsWithOutput bool       `js:"endsWithOutput"`
	Graph          *GraphInfo `js:"graph"`
	Import         ImportInfo `js:"import"`
	RowCount       int        `js:"rowCount"`
	Summary        string     `js:"summary"`
	Timings        []Timing   `js:"timings"`
}

// Session is one run of the page. Its rows, output and explanations are computed on demand.
type Session struct {
	Document *Document
	// At most one of these is set, and neither if the run failed.
	Solution *Solution
	Ranking  *Ranking

	request  RunRequest
	err      error
	lastView *view // a cache
}

// Run loads an input, and solves or ranks it.
func Run(request RunRequest, input []byte, timer *PhaseTimer) *Session {
	o := request.Options
	d, _ := Load(Source{Name: o.FileName, Bytes: input}, LoadOptions{ // Rank and Solve return Load's error
		Mode: request.Mode, Strict: o.Strict, Format: o.Format, Root: o.Root, Reverse: o.Reverse, Queries: []byte(request.Queries), Timer: timer,
		Encoding: o.Encoding, Header: o.Header, Columns: o.Columns, Weight: o.Weight, ExcludeEdges: o.ExcludeEdges,
	})
	s := &Session{Document: d, request: request}
	if request.Mode == ModeChokepoints {
		s.Ranking, s.err = d.Rank(timer)
	} else {
		s.Solution, s.err = d.Solve(timer)
	}
	return s
}

// Describe stops timer, and renders the outcome of the run.
func (s *Session) Describe(timer *PhaseTimer, printer diagnostic.Printer) RunResult {
	result := RunResult{Timings: CollectTimings(timer), Graph: s.Document.describeGraph(printer), RowCount: s.countRows()}
	result.Import = s.Document.describeImport()
	if s.err == nil {
		result.Summary = printer.Render(s.Document.Summary())
		return result
	}
	result.Diagnostic = DescribeError(s.err, printer)
	result.Diagnostic.Span = s.toEditorSpan(diagnostic.FromError(s.err).Span)
	_, _, result.EndsWithOutput = s.Document.SplitOutput()
	return result
}

// DiagnosticInfo is a diagnostic as the page shows it.
type DiagnosticInfo struct {
	Code    string      `js:"code"`
	Message string      `js:"message"`
	Line    int         `js:"line"` // 0 if no text is at fault
	Column  int         `js:"column"`
	Span    *EditorSpan `js:"span"`
}

// DescribeError renders an error for the page. The result has no Span.
func DescribeError(err error, printer diagnostic.Printer) *DiagnosticInfo {
	cause := diagnostic.FromError(err)
	info := &DiagnosticInfo{Code: string(cause.Code), Message: printer.RenderDiagnostic(cause)}
	if cause.Span != nil {
		info.Line, info.Column = cause.Span.Line, cause.Span.Column
	}
	return info
}
