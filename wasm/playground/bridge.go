//go:build js

package main

import (
	"fmt"
	"runtime"
	"syscall/js"
	"time"

	"github.com/norunners/vert"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
	"chokepoint/wasm/playground/exports"
)

// wrapExport returns a JavaScript function of (request, bytes, onProgress, locale, port). Given a MessagePort, it
// returns a Promise of its reply.
func wrapExport(export exports.Export) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		call := newCall(args[0], args[1], args[2])
		call.Printer = findPrinter(args[3]).WithQuotedCode()
		if port := args[4]; !port.IsUndefined() {
			return invokeAsync(export, call, port)
		}
		return invokeExport(export, call)
	})
}

// invokeExport returns a reply that has "value" and perhaps "bytes"; or "diagnostic", for an error to show to the
// user; or "panic", for a bug.
func invokeExport(export exports.Export, call *exports.Call) (reply js.Value) {
	reply = js.ValueOf(map[string]any{})
	defer func() {
		if cause := recover(); cause != nil {
			reply.Set("panic", fmt.Sprint(cause))
		}
	}()
	response, err := export.Invoke(call)
	if err != nil {
		reply.Set("diagnostic", vert.ValueOf(app.DescribeError(err, call.Printer)).JSValue())
		return reply
	}
	reply.Set("value", vert.ValueOf(response).JSValue())
	if call.Output != nil {
		reply.Set("bytes", copyBytesToJS(call.Output))
	}
	return reply
}

func copyBytesToJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func copyBytesToGo(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// printers caches the parsed catalogs, by language.
var printers = map[string]diagnostic.Printer{}

// findPrinter returns the printer for {language, catalogText}, or the English one for undefined.
func findPrinter(locale js.Value) diagnostic.Printer {
	if locale.IsUndefined() {
		return diagnostic.Printer{}
	}
	language := locale.Get("language").String()
	if _, ok := printers[language]; !ok {
		printers[language] = diagnostic.NewPrinter(locale.Get("catalogText").String())
	}
	return printers[language]
}

func newCall(request, input, onProgress js.Value) *exports.Call {
	const progressInterval = 100 * time.Millisecond // so a short run reports none
	lastReport := time.Now()
	return &exports.Call{
		DecodeRequest: func(target any) {
			if err := vert.ValueOf(request).AssignTo(target); err != nil {
				panic(err)
			}
		},
		ReadInput: func() []byte { return copyBytesToGo(input) },
		Timer: &app.PhaseTimer{OnProgress: func(phase string, fraction float64) {
			// WebAssembly has one thread. Unless its worker gets a turn, a GC cycle stays open, and so do its write barriers.
			runtime.Gosched()
			if time.Since(lastReport) > progressInterval {
				lastReport = time.Now()
				onProgress.Invoke(phase, fraction)
			}
		}},
	}
}
