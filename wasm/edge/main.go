//go:build js && wasm

// Command edge serves the API on Cloudflare Workers. worker/index.js starts it once, and passes it every request.
package main

import (
	"runtime/debug"
	"syscall/js"

	"github.com/syumai/workers"

	"chokepoint/wasm/edge/api"
)

// softMemoryLimit makes GC more frequent above this heap size. Linear memory never shrinks, so the peak must stay low.
const softMemoryLimit = 16 << 20

func main() {
	debug.SetMemoryLimit(softMemoryLimit)
	js.Global().Get("context").Get("binding").Set("maxBytes", api.MaxBytes)
	workers.Serve(bufferBodies(api.Handler()))
}
