package app_test

import (
	"strings"
	"testing"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

func TestOpenTraceSelectsInput(t *testing.T) {
	const path = "3 2 2\n1 2\n2 3\n1 2\n2 3\n"
	roads := app.RunRequest{Mode: "roads"}
	for _, test := range []struct {
		name, input    string
		request        app.TraceRequest
		isExample      bool
		note, sentence string
	}{
		{"first query", path, app.TraceRequest{Run: roads}, false, "", "The answer is 2,"},
		{"second query", path, app.TraceRequest{Run: roads, QueryNumber: 2}, false, "", "The answer is 1,"},
		{"missing query", path, app.TraceRequest{Run: roads, QueryNumber: 3}, false, "", "The answer is 2,"},
		{"no queries", "1 0 0\n", app.TraceRequest{Run: roads}, false, "", "has no query"},
		{"names", "digraph { in -> mid -> out }", app.TraceRequest{Run: app.RunRequest{Mode: "roads", Queries: "in mid"}}, false, "", "subtree of mid"},
		{"example", path, app.TraceRequest{Run: roads, UseExample: true}, true, "", "The answer is"},
		{"cycle", "2 2 0\n1 2\n2 1\n", app.TraceRequest{Run: roads}, true, "not valid", "The answer is"},
		{"101 edges", "2 101 0\n" + strings.Repeat("1 2\n", 101), app.TraceRequest{Run: roads}, true, "too large", "The answer is"},
		{"omitted bytes", "", app.TraceRequest{Run: roads, IsTooLarge: true}, true, "too large", "The answer is"},
	} {
		t.Run(test.name, func(t *testing.T) {
			var printer diagnostic.Printer
			trace, err := app.OpenTrace(test.request, []byte(test.input))
			if err != nil {
				t.Fatal(err)
			}
			info := trace.Describe(printer)
			if info.IsExample != test.isExample || !strings.Contains(info.Note, test.note) || (info.Note == "") != (test.note == "") {
				t.Errorf("got IsExample %v and note %q, expected %v and %q", info.IsExample, info.Note, test.isExample, test.note)
			}
			if last, err := trace.RenderStep(info.StepCount-1, printer); err != nil || !strings.Contains(last.Sentence, test.sentence) {
				t.Errorf("got %q, %v; expected %q", last.Sentence, err, test.sentence)
			}
			if _, err := trace.RenderStep(info.StepCount, printer); err == nil {
				t.Error("a step past the end has no error")
			}
		})
	}
}
