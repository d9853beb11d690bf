package app_test

import (
	"strings"
	"testing"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

func TestInvalidQueryOnGraphNamesItsVerticesAndLine(t *testing.T) {
	for mode, expected := range map[string]string{"roads": "é is not an ancestor of b", "sabotage": "no channel joins é and b"} {
		options := app.LoadOptions{Mode: mode, Queries: []byte("a é\n\n# comment\né b\n")}
		document, _ := app.Load(app.Source{Bytes: []byte("a -> é\na -> b\n")}, options)
		_, err := document.Solve(nil)
		if err == nil {
			t.Fatalf("%s: no error", mode)
		}
		if cause := diagnostic.FromError(err); !strings.Contains(cause.Error(), expected) || cause.Span.Line != 4 || cause.Span.Source != diagnostic.SourceQueries {
			t.Errorf("%s: got %v at %+v", mode, cause, cause.Span)
		}
	}
}
