package app_test

import (
	"strings"
	"testing"

	"chokepoint/algo/app"
)

func TestLongCommentDoesNotHideTheEdges(t *testing.T) {
	for _, edges := range []string{"a -> b\n", "a,b\n", "a b\n"} {
		text := "#" + strings.Repeat("😀", 300_000) + "\n" + edges
		document, err := app.Load(app.Source{Bytes: []byte(text)}, app.LoadOptions{Mode: app.ModeChokepoints})
		if err != nil || document.Input().N != 2 || document.VertexName(2) != "b" {
			t.Errorf("%q: expected the edge from a to b, got the error %v", edges, err)
		}
	}
}
