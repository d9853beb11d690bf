//go:build js && core

package main

import (
	"syscall/js"

	"chokepoint/wasm/playground/exports"
)

func invokeAsync(export exports.Export, _ *exports.Call, _ js.Value) js.Value {
	panic("asynchronous export " + export.Name + " requires the full module")
}
