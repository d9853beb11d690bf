//go:build js

// Command playground is the page's module. It puts package exports on the worker's global scope.
package main

import (
	"runtime"
	"syscall/js"

	"chokepoint/wasm/playground/exports"
)

// ballast raises the heap goal so that no collection starts during a contest-size run, which saves a fifth of the
// run's time. It is never written, so it takes no physical memory. The page collects garbage between runs.
var ballast = make([]byte, 24<<20)

func main() {
	defer runtime.KeepAlive(ballast)
	module := js.Global().Get("Object").New()
	for _, export := range exports.List() {
		module.Set(export.Name, wrapExport(export))
	}
	js.Global().Set("chokepoint", module)
	select {}
}
