//go:build !core

package exports

import "chokepoint/algo/app"

// traceStore holds the latest trace. Requests name it by handle, as they do a session.
type traceStore struct {
	handle int
	trace  *app.Trace
}

// Requests and responses. Trace is a handle.
type (
	OpenTraceResponse struct {
		Trace int           `js:"trace"`
		Info  app.TraceInfo `js:"info"`
	}
	TraceStepRequest struct {
		Trace int `js:"trace"`
		Index int `js:"index"`
	}
)

// openTrace takes the user's input as bytes.
func (store *traceStore) openTrace(request app.TraceRequest, call *Call) (OpenTraceResponse, error) {
	trace, err := app.OpenTrace(request, call.ReadInput())
	if err != nil {
		return OpenTraceResponse{}, err
	}
	store.handle, store.trace = store.handle+1, trace
	return OpenTraceResponse{store.handle, trace.Describe(call.Printer)}, nil
}

func (store *traceStore) renderStep(request TraceStepRequest, call *Call) (app.TraceStep, error) {
	if store.trace == nil || request.Trace != store.handle {
		return app.TraceStep{}, newStaleHandleError(request.Trace)
	}
	return store.trace.RenderStep(request.Index, call.Printer)
}
