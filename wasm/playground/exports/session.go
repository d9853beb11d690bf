package exports

import (
	"runtime"
	"slices"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

// sessionStore holds the latest session and comparison. Requests name them by handle, so a request that a newer
// run has overtaken fails, and is never answered from another input.
type sessionStore struct {
	lastHandle                      int
	sessionHandle, comparisonHandle int
	session                         *app.Session
	comparison                      *app.Comparison
	lastInputBytes                  int
}

// The envelopes of the session exports. Session and Comparison are handles.
type (
	RunResponse struct {
		Session int           `js:"session"`
		Result  app.RunResult `js:"result"`
	}
	SessionRequest struct {
		Session int `js:"session"`
	}
	RowsRequest struct {
		Session    int          `js:"session"`
		Comparison int          `js:"comparison"` // 0 for none
		Range      app.RowRange `js:"range"`
	}
	CompareRequest struct {
		Session int  `js:"session"`
		Exact   bool `js:"exact"`
	}
	CompareResponse struct {
		Comparison int                `js:"comparison"`
		Result     app.ComparisonInfo `js:"result"`
	}
	SelectionRequest struct {
		Session   int           `js:"session"`
		Selection app.Selection `js:"selection"`
	}
	DiagramRequest struct {
		Session   int                `js:"session"`
		Selection app.Selection      `js:"selection"`
		Options   app.DiagramOptions `js:"options"`
	}
	ClickRequest struct {
		Session   int           `js:"session"`
		Selection app.Selection `js:"selection"`
		Clicked   []int32       `js:"clicked"`
	}
	TextRequest struct {
		Session   int           `js:"session"`
		Selection app.Selection `js:"selection"`
		Text      string        `js:"text"`
	}
	CompleteRequest struct {
		Session int    `js:"session"`
		Text    string `js:"text"`
	}
)

func (r SessionRequest) sessionHandle() int   { return r.Session }
func (r RowsRequest) sessionHandle() int      { return r.Session }
func (r CompareRequest) sessionHandle() int   { return r.Session }
func (r SelectionRequest) sessionHandle() int { return r.Session }
func (r DiagramRequest) sessionHandle() int   { return r.Session }
func (r ClickRequest) sessionHandle() int     { return r.Session }
func (r TextRequest) sessionHandle() int      { return r.Session }
func (r CompleteRequest) sessionHandle() int  { return r.Session }

// newSessionExport is newExport for a request that names a session.
func newSessionExport[Request interface{ sessionHandle() int }, Response any](
	store *sessionStore, name string, handle func(*app.Session, Request, *Call) (Response, error),
) Export {
	return newExport(name, func(request Request, call *Call) (response Response, err error) {
		if store.session == nil || request.sessionHandle() != store.sessionHandle {
			return response, newStaleHandleError(request.sessionHandle())
		}
		return handle(store.session, request, call)
	})
}

func newStaleHandleError(handle int) error {
	return diagnostic.New(diagnostic.CodeStaleHandle, "app.staleHandle", diagnostic.Integer(handle))
}

func (store *sessionStore) listExports() []Export {
	return []Export{
		newExport("run", store.run),
		newSessionExport(store, "listRows", store.listRows),
		newSessionExport(store, "formatAnswers", formatAnswers),
		newSessionExport(store, "compare", store.compare),
		newSessionExport(store, "explain", func(s *app.Session, r SelectionRequest, call *Call) (app.ExplanationInfo, error) {
			return s.Explain(r.Selection, call.Printer), nil
		}),
		newSessionExport(store, "renderDiagram", func(s *app.Session, r DiagramRequest, call *Call) (*app.Diagram, error) {
			return s.RenderDiagram(r.Selection, r.Options, call.Printer), nil
		}),
		newSessionExport(store, "listAbbreviated", func(s *app.Session, r SelectionRequest, call *Call) ([]app.VertexList, error) {
			return s.ListAbbreviated(r.Selection, call.Printer), nil
		}),
		newSessionExport(store, "selectClicked", func(s *app.Session, r ClickRequest, _ *Call) (app.Selection, error) {
			return s.SelectClicked(r.Selection, r.Clicked), nil
		}),
		newSessionExport(store, "selectTyped", func(s *app.Session, r TextRequest, _ *Call) (app.Selection, error) {
			return s.SelectTyped(r.Selection, r.Text)
		}),
		newSessionExport(store, "completeName", func(s *app.Session, r CompleteRequest, _ *Call) ([]app.VertexName, error) {
			return s.Document.CompleteName(r.Text), nil
		}),
		newSessionExport(store, "completeQuery", func(s *app.Session, r CompleteRequest, _ *Call) (app.Completion, error) {
			return s.Document.CompleteQuery(r.Text), nil
		}),
		newSessionExport(store, "appendQuery", func(s *app.Session, r SelectionRequest, call *Call) (_ Empty, err error) {
			call.Output, err = s.Document.AppendQuery(r.Selection.Vertices)
			return Empty{}, err
		}),
		newSessionExport(store, "splitOutput", splitOutput),
	}
}

const firstRowCount = 40

// run also responds with the first rows as bytes, so that the answer list's first paint needs no second call.
func (store *sessionStore) run(request app.RunRequest, call *Call) (RunResponse, error) {
	call.Timer.Begin("copy")
	store.session, store.comparison = nil, nil
	if store.lastInputBytes > 1<<20 {
		runtime.GC() // so that this run reuses the memory of the last
	}
	input := call.ReadInput()
	store.lastHandle++
	store.sessionHandle, store.lastInputBytes = store.lastHandle, len(input)
	store.session = app.Run(request, input, call.Timer)
	result := store.session.Describe(call.Timer, call.Printer)
	call.Output = encodeRows(store.session.ListRows(app.RowRange{Count: firstRowCount}, nil, call.Printer))
	return RunResponse{store.sessionHandle, result}, nil
}

// formatAnswers responds with the answers as bytes, one a line. A ranking or a failed run has none.
func formatAnswers(s *app.Session, _ SessionRequest, call *Call) (Empty, error) {
	if s.Solution != nil {
		call.Output = s.Solution.Output()
	}
	return Empty{}, nil
}

// listRows responds with the rows as bytes.
func (store *sessionStore) listRows(s *app.Session, request RowsRequest, call *Call) (Empty, error) {
	var comparison *app.Comparison
	if request.Comparison != 0 {
		if comparison = store.comparison; comparison == nil || request.Comparison != store.comparisonHandle {
			return Empty{}, newStaleHandleError(request.Comparison)
		}
	}
	call.Output = encodeRows(s.ListRows(request.Range, comparison, call.Printer))
	return Empty{}, nil
}

// compare takes a program's output as bytes. It responds with null if that is empty, or if there are no answers.
func (store *sessionStore) compare(s *app.Session, request CompareRequest, call *Call) (*CompareResponse, error) {
	output := call.ReadInput()
	if len(output) == 0 || s.Solution == nil {
		return nil, nil
	}
	store.lastHandle++
	store.comparisonHandle, store.comparison = store.lastHandle, s.Solution.Compare(output, request.Exact)
	return &CompareResponse{store.comparisonHandle, store.comparison.Describe(call.Printer)}, nil
}

// splitOutput responds with the input and its output as bytes, and with the length of the input.
func splitOutput(s *app.Session, _ SessionRequest, call *Call) (int, error) {
	input, output, ok := s.Document.SplitOutput()
	if !ok {
		return 0, diagnostic.New(diagnostic.CodeInvalidArgument, "app.noTrailingOutput")
	}
	call.Output = slices.Concat(input, output)
	return len(input), nil
}
