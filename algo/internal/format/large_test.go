package format_test

import (
	"fmt"
	"strings"
	"testing"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format"
	"chokepoint/algo/internal/format/formattest"
	"chokepoint/algo/internal/labeled"
	"chokepoint/algo/problem"
)

// The parsers look ahead only in a graph of at least labeled.MinVerticesToPrefetch vertices.
const largeEdgeCount = labeled.MinVerticesToPrefetch + 1000

// formatPath has one line for each edge of a path.
func formatPath(edgeTemplate string) string {
	var text strings.Builder
	for v := range largeEdgeCount {
		fmt.Fprintf(&text, edgeTemplate+"\n", v, v+1)
	}
	return text.String()
}

func TestLookaheadKeepsTheGraph(t *testing.T) {
	expected := formattest.DescribeGraph(formattest.MustParse(t, formatPath("v%d v%d"), format.EdgeList))
	for name, text := range map[string]string{
		format.DOT:     "digraph {" + formatPath(`"v" + "%d" -> /* c */ {v%d} [color=red];`) + "}",
		format.GraphML: `<graphml><graph edgedefault="directed">` + formatPath(`<edge source="v%d" target="v%d"/><!-- <node id="x"> -->`) + "</graph></graphml>",
	} {
		if formattest.DescribeGraph(formattest.MustParse(t, text, name)) != expected {
			t.Errorf("%s: the graph differs from that of the edge list", name)
		}
	}
}

func TestLookaheadKeepsDOTDiagnostics(t *testing.T) {
	prefix := "digraph {" + formatPath("v%d -> v%d;")
	if g := formattest.MustParse(t, prefix+"a; 1b; c}", format.DOT); len(g.Warnings) != 1 || g.Warnings[0].Message.ID != "dot.splitNumeral" {
		t.Errorf("got warnings %v, expected dot.splitNumeral", g.Warnings)
	}
	_, err := formattest.Parse(prefix+`a; b; "c}`, format.DOT, problem.DefaultLimits())
	if err == nil || diagnostic.FromError(err).Message.ID != "dot.unterminatedString" || diagnostic.FromError(err).Span.Line != largeEdgeCount+1 {
		t.Errorf("got %v, expected dot.unterminatedString on line %d", err, largeEdgeCount+1)
	}
}
