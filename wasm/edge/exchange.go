//go:build js && wasm

package main

import (
	"io"
	"net/http"
	"runtime"
	"syscall/js"

	"chokepoint/wasm/edge/api"
)

// These interfaces bypass the workers library's streams. A reused instance needs
// them: the streams leak one callback per chunk, and closing a second response panics.
type (
	rawBodyGetter interface{ GetRawJSBody() js.Value }
	rawBodyWriter interface{ WriteRawJSBody(js.Value) }
)

const (
	// largeBodyBytes is the minimum body size that triggers a GC cycle before the request.
	largeBodyBytes = 1 << 20
	// requestsPerGC is the interval of forced GC cycles. A request's JavaScript objects live until Go
	// collects their handles, and their size does not count toward Go's heap.
	requestsPerGC = 100
)

// bufferBodies serves requests whose body is an Exchange, as worker/instance.js defines it. Nothing
// here blocks, so each request ends before the next begins, and the heap holds one at a time.
func bufferBodies(next http.Handler) http.Handler {
	requestCount := 0
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		exchange := r.Body.(rawBodyGetter).GetRawJSBody()
		r.ContentLength = int64(exchange.Get("size").Float())
		r.Body = io.NopCloser(&exchangeReader{exchange: exchange})
		if requestCount++; r.ContentLength >= largeBodyBytes || requestCount%requestsPerGC == 0 {
			runtime.GC()
		}

		response := &bufferedWriter{ResponseWriter: w}
		next.ServeHTTP(response, r)

		bytes := js.Global().Get("Uint8Array").New(len(response.body))
		js.CopyBytesToJS(bytes, response.body)
		exchange.Set("responseBody", bytes)
		w.(rawBodyWriter).WriteRawJSBody(js.Null())
	})
}

// exchangeReader reads the bytes that the entry module received, or returns its read error.
type exchangeReader struct {
	exchange js.Value
	offset   int
}

func (r *exchangeReader) Read(buffer []byte) (int, error) {
	switch r.exchange.Get("readError").String() {
	case "capacity-exceeded":
		return 0, api.ErrCapacityExceeded
	case "timeout":
		return 0, api.ErrReadTimeout
	case "truncated":
		return 0, io.ErrUnexpectedEOF
	}
	unread := r.exchange.Get("bytes").Call("subarray", r.offset)
	if unread.Length() == 0 {
		return 0, io.EOF
	}
	n := js.CopyBytesToGo(buffer, unread)
	r.offset += n
	return n, nil
}

// bufferedWriter buffers a response's body, and forwards its status and headers.
type bufferedWriter struct {
	http.ResponseWriter
	body []byte
}

func (w *bufferedWriter) Write(chunk []byte) (int, error) {
	w.body = append(w.body, chunk...)
	return len(chunk), nil
}
