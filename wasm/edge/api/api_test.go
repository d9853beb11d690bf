package api

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"chokepoint/algo/app"
)

// On this path, closing the road from 1 to 2 makes two cities unreachable.
const pathInput, pathAnswer = "3 2 1\n1 2\n2 3\n1 2\n", "2\n"

func newPostRequest(path, body string) *http.Request {
	return httptest.NewRequest(http.MethodPost, path, strings.NewReader(body))
}

// newChunkedRequest posts to roads with no Content-Length.
func newChunkedRequest(body io.Reader) *http.Request {
	return httptest.NewRequest(http.MethodPost, "/api/solve/roads", io.NopCloser(body))
}

func serveAndCheck(t *testing.T, h http.Handler, r *http.Request, status int, contentType string) *httptest.ResponseRecorder {
	t.Helper()
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	if w.Code != status || w.Header().Get("Content-Type") != contentType || w.Header().Get("X-Content-Type-Options") != "nosniff" {
		t.Fatalf("actual %d %v %s, expected %d %s", w.Code, w.Header(), w.Body, status, contentType)
	}
	return w
}

func decodeJSON[T any](t *testing.T, w *httptest.ResponseRecorder) (value T) {
	t.Helper()
	if err := json.Unmarshal(w.Body.Bytes(), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestTextAnswers(t *testing.T) {
	for name, r := range map[string]*http.Request{
		"plain":           newPostRequest("/api/solve/roads", pathInput),
		"chunked":         newChunkedRequest(iotest.OneByteReader(strings.NewReader(pathInput))),
		"at the limit":    newPostRequest("/api/solve/roads", pathInput+strings.Repeat(" ", MaxBytes-len(pathInput))),
		"byte-order mark": newPostRequest("/api/solve/roads", "\ufeff"+pathInput),
	} {
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded") // as curl sends it
		w := serveAndCheck(t, Handler(), r, http.StatusOK, "text/plain; charset=utf-8")
		var phases []string
		for _, value := range w.Header().Values("Server-Timing") {
			phase, _, _ := strings.Cut(value, ";")
			phases = append(phases, phase)
		}
		if w.Body.String() != pathAnswer || !slices.Equal(phases, []string{"read", "build", "answer", "print"}) {
			t.Errorf("%s: actual %q after %v", name, w.Body, phases)
		}
	}
}

func TestStoppedClockGivesNoDurations(t *testing.T) {
	if actual := formatServerTiming([]app.Timing{{Name: "read"}, {Name: "build"}}); !slices.Equal(actual, []string{"read;desc=unmeasured", "build;desc=unmeasured"}) {
		t.Errorf("a stopped clock gives %q", actual)
	}
	if actual := formatServerTiming([]app.Timing{{Name: "read"}, {Name: "build", Milliseconds: 2}}); !slices.Equal(actual, []string{"read;dur=0", "build;dur=2"}) {
		t.Errorf("a running clock gives %q", actual)
	}
}

func TestGzipBodyIsNamed(t *testing.T) {
	var body strings.Builder
	compressor := gzip.NewWriter(&body)
	if _, err := io.WriteString(compressor, pathInput); err != nil || compressor.Close() != nil {
		t.Fatal(err)
	}
	w := serveAndCheck(t, Handler(), newPostRequest("/api/solve/roads", body.String()), http.StatusUnprocessableEntity, "application/problem+json")
	if !strings.Contains(w.Body.String(), "gzip") {
		t.Errorf("actual %s", w.Body)
	}
}

func TestJSONAnswers(t *testing.T) {
	w := serveAndCheck(t, Handler(), newPostRequest("/api/solve/roads?format=json", pathInput), http.StatusOK, "application/json")
	if actual := decodeJSON[app.SolutionJSON](t, w); actual.Problem != "roads" || actual.N != 3 || !slices.Equal(actual.Answers, []int32{2}) || actual.Timings == nil {
		t.Errorf("actual %+v", actual)
	}
}

func TestFormatNegotiation(t *testing.T) {
	for _, test := range []struct {
		query, accept string
		json          bool
	}{
		{"", "", false},
		{"", "*/*", false},
		{"", "text/html,application/xml;q=0.9,*/*;q=0.8", false},
		{"", "Application/JSON; charset=utf-8", true},
		{"", "application/json, text/plain, */*", true},
		{"", "text/plain;q=0.2, application/json;q=0.5, */*", true},
		{"", "application/json;q=0.5, text/*", false},
		{"", "application/json;q=0", false},
		{"?format=text", "application/json", false},
		{"?format=json", "text/plain", true},
	} {
		r := newPostRequest("/"+test.query, "")
		r.Header["Accept"] = strings.Split(test.accept, ",")
		if actual, details := negotiateJSON(r); actual != test.json || details != nil {
			t.Errorf("%+v: actual %v, %v", test, actual, details)
		}
	}
}

func TestCatalog(t *testing.T) {
	actual := decodeJSON[struct {
		Problems []app.ProblemInfo
		Limits   limits
	}](t, serveAndCheck(t, Handler(), httptest.NewRequest(http.MethodGet, "/api/problems", nil), http.StatusOK, "application/json"))
	if len(actual.Problems) != len(app.ProblemNames()) || actual.Limits != apiLimits {
		t.Fatalf("actual %+v", actual)
	}
	for _, entry := range actual.Problems {
		serveAndCheck(t, Handler(), newPostRequest("/api/solve/"+entry.Name, entry.Sample), http.StatusOK, "text/plain; charset=utf-8")
		if largest := entry.Presets[len(entry.Presets)-1]; largest.N > apiLimits.Vertices || largest.M > apiLimits.Edges || largest.Q > apiLimits.Queries {
			t.Errorf("the limits reject %s at %+v", entry.Name, largest)
		}
	}
}

func TestErrorResponses(t *testing.T) {
	const roads = "/api/solve/roads"
	oversizedBody := strings.Repeat(" ", MaxBytes+1)
	longEvent := fmt.Sprint("2 1\n1 2\n1\n", apiLimits.Reports+1, strings.Repeat(" 1", apiLimits.Reports+1))
	for name, test := range map[string]struct {
		request              *http.Request
		status, line, column int
		detail, allow        string
	}{
		"bad vertex":            {request: newPostRequest(roads, "3 2 1\n1 2\n2 9\n1 2\n"), status: 422, line: 3, column: 3, detail: "vertex 9"},
		"invalid query":         {request: newPostRequest(roads, "3 2 1\n1 2\n2 3\n3 1\n"), status: 422, line: 4, column: 1, detail: "ancestor"},
		"limit text in a token": {request: newPostRequest(roads, "2 1 1\nn = 1 exceeds the limit of 1"), status: 422, line: 2, column: 1, detail: `"n"`},
		"empty":                 {request: newPostRequest(roads, ""), status: 422, line: 1, column: 1, detail: "no numbers"},
		"unknown problem":       {request: newPostRequest("/api/solve/rods", pathInput), status: 404, detail: "roads, dominators"},
		"unknown route":         {request: newPostRequest("/api/solve/", ""), status: 404, detail: "/api/problems"},
		"GET solve":             {request: httptest.NewRequest(http.MethodGet, roads, nil), status: 405, detail: "expected POST", allow: "POST"},
		"POST catalog":          {request: newPostRequest("/api/problems", ""), status: 405, detail: "expected GET", allow: "GET, HEAD"},
		"unknown format":        {request: newPostRequest(roads+"?format=xml", pathInput), status: 400, detail: `"xml"`},
		"oversized":             {request: newPostRequest(roads, oversizedBody), status: 413, detail: "8 MiB"},
		"oversized chunked":     {request: newChunkedRequest(strings.NewReader(oversizedBody)), status: 413, detail: "8 MiB"},
		"oversized decoded":     {request: newPostRequest(roads, "\xff\xfe"+strings.Repeat("\xf3\x56", MaxBytes/2-1)), status: 413, detail: "8 MiB"},
		"many numbers":          {request: newPostRequest(roads, strings.Repeat("1 ７ ", apiLimits.Numbers/2+1)), status: 413, detail: "numbers"},
		"large n":               {request: newPostRequest(roads, fmt.Sprintln(apiLimits.Vertices+1, 1, 1)), status: 413, line: 1, column: 1, detail: "n = "},
		"large m":               {request: newPostRequest(roads, fmt.Sprintln(1, apiLimits.Edges+1, 1)), status: 413, line: 1, column: 3, detail: "m = "},
		"large q":               {request: newPostRequest(roads, fmt.Sprintln(1, 1, apiLimits.Queries+1)), status: 413, line: 1, column: 5, detail: "q = "},
		"large k":               {request: newPostRequest("/api/solve/sabotage", longEvent), status: 413, line: 4, column: 1, detail: "exceeds the limit of 200,000 reports"},
		"truncated":             {request: newChunkedRequest(iotest.ErrReader(io.ErrUnexpectedEOF)), status: 400, detail: "truncated"},
		"timeout":               {request: newChunkedRequest(iotest.ErrReader(ErrReadTimeout)), status: 408, detail: "timed out"},
		"no capacity":           {request: newChunkedRequest(iotest.ErrReader(ErrCapacityExceeded)), status: 503, detail: "retry"},
	} {
		t.Run(name, func(t *testing.T) {
			w := serveAndCheck(t, Handler(), test.request, test.status, "application/problem+json")
			actual := decodeJSON[problemDetails](t, w)
			if actual.Status != test.status || actual.Line != test.line || actual.Column != test.column ||
				!strings.Contains(actual.Detail, test.detail) || (actual.Cause != "") != (test.status == 413 || test.status == 422) {
				t.Errorf("actual %+v", actual)
			}
			if h := w.Header(); h.Get("Allow") != test.allow || (h.Get("Retry-After") != "") != (test.status == 503) {
				t.Errorf("actual %v", h)
			}
		})
	}
}

func TestPanicIsLoggedAndNotShown(t *testing.T) {
	var logged strings.Builder
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	panickingHandler := recoverPanics(routeHandler(func(http.ResponseWriter, *http.Request) *problemDetails { panic("private") }))
	w := serveAndCheck(t, panickingHandler, newPostRequest("/", ""), http.StatusInternalServerError, "application/problem+json")
	if strings.Contains(w.Body.String(), "private") || !strings.Contains(logged.String(), "private") {
		t.Errorf("sent %s, logged %s", w.Body, &logged)
	}
}
