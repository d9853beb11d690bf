// Package api is the HTTP interface: the catalog, and answers to posted inputs. docs/api.md describes it.
package api

import (
	"encoding/json"
	"log"
	"net/http"
	"runtime/debug"
	"slices"
	"strings"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

// Handler returns the whole API.
func Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/api/problems", allowMethods(handleProblems, http.MethodGet, http.MethodHead))
	mux.Handle("/api/solve/{problem}", allowMethods(handleSolve, http.MethodPost))
	mux.Handle("/", routeHandler(handleNotFound))
	return recoverPanics(mux)
}

// routeHandler writes its whole response as its last step, so that an error or a panic can still replace it.
type routeHandler func(http.ResponseWriter, *http.Request) *problemDetails

func (serve routeHandler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if details := serve(w, r); details != nil {
		details.write(w)
	}
}

// recoverPanics logs a panic and responds with status 500. It also sets the headers common to all responses.
func recoverPanics(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			if cause := recover(); cause != nil {
				log.Printf("panic: %v\n%s", cause, debug.Stack())
				newProblemDetails(http.StatusInternalServerError, diagnostic.NewMessage("api.internalError")).write(w)
			}
		}()
		w.Header().Set("X-Content-Type-Options", "nosniff")
		next.ServeHTTP(w, r)
	})
}

// allowMethods replaces the method check of http.ServeMux, whose 405 response is plain text.
func allowMethods(next routeHandler, methods ...string) routeHandler {
	return func(w http.ResponseWriter, r *http.Request) *problemDetails {
		if slices.Contains(methods, r.Method) {
			return next(w, r)
		}
		w.Header().Set("Allow", strings.Join(methods, ", "))
		return newProblemDetails(http.StatusMethodNotAllowed,
			diagnostic.NewMessage("api.methodNotAllowed", diagnostic.Literal(r.Method), diagnostic.Literal(methods[0])))
	}
}

func handleNotFound(_ http.ResponseWriter, r *http.Request) *problemDetails {
	return newProblemDetails(http.StatusNotFound, diagnostic.NewMessage("api.unknownRoute", diagnostic.Quoted(r.URL.Path)))
}

func handleProblems(w http.ResponseWriter, _ *http.Request) *problemDetails {
	writeResponse(w, http.StatusOK, "application/json", encodeJSON(struct {
		Problems []app.ProblemInfo `json:"problems"`
		Limits   limits            `json:"limits"`
	}{app.DescribeProblems(diagnostic.Printer{}), apiLimits}))
	return nil
}

func encodeJSON(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // every caller passes a struct that can be marshaled
	}
	return append(text, '\n')
}

func writeResponse(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(body) // it fails only if the client has disconnected
}
