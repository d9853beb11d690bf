// Package exports lists the functions that the page can call, with no JavaScript in it. They are a transport over
// package app. scripts/protocol generates their TypeScript types from this list.
package exports

import (
	"reflect"
	"slices"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

// Call is the part of a call that is not its envelope. Bulk data crosses as bytes, at a hundredth of vert's cost.
type Call struct {
	// DecodeRequest fills the struct that its argument points to from the request's envelope.
	DecodeRequest func(request any)
	// ReadInput copies the request's bytes from JavaScript.
	ReadInput func() []byte
	// Output is the response's bytes.
	Output  []byte
	Timer   *app.PhaseTimer
	Printer diagnostic.Printer
	// Port is nil unless the page has passed one, which makes the call asynchronous.
	Port Port
}

// Export is one function of the module.
type Export struct {
	Name                      string
	RequestType, ResponseType reflect.Type
	Invoke                    func(*Call) (response any, err error)
}

// Empty is an envelope with no fields.
type Empty struct{}

func newExport[Request, Response any](name string, handle func(Request, *Call) (Response, error)) Export {
	return Export{name, reflect.TypeFor[Request](), reflect.TypeFor[Response](), func(call *Call) (any, error) {
		var request Request
		call.DecodeRequest(&request)
		return handle(request, call)
	}}
}

// List returns the exports of one instance of the module.
func List() []Export {
	store := new(sessionStore)
	return slices.Concat(store.listExports(), store.listRankingExports(), listStatelessExports(), ListFullModuleExports())
}
