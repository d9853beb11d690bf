package format_test

import (
	"fmt"
	"strings"
	"testing"

	"chokepoint/algo/internal/format"
	"chokepoint/algo/internal/format/formattest"
	"chokepoint/algo/problem"
)

func TestLimits(t *testing.T) {
	limits := problem.Limits{Bytes: 200, Vertices: 3, Edges: 2}
	formattest.CheckErrors(t, format.EdgeList, limits, []formattest.ErrorCase{
		{Name: "bytes", Text: strings.Repeat("a b\n", 51), Position: "1:1", Message: "200 bytes"},
		{Name: "vertices", Text: "a b\nc d", Position: "2:1", Message: "3 vertices"},
		{Name: "edges", Text: "a b\nb c\nc a", Position: "3:1", Message: "2 edges"},
		{Name: "arrows", Text: "a -> b -> c -> a", Position: "1:1", Message: "2 edges"},
	})
	formattest.CheckErrors(t, format.DOT, limits, []formattest.ErrorCase{
		{Name: "DOT vertices", Text: "digraph { a b c d }", Position: "1:17", Message: "3 vertices"},
		{Name: "DOT product", Text: "digraph { {a b} -> {a c} }", Position: "1:23", Message: "2 edges"},
	})
	formattest.CheckErrors(t, format.GraphML, limits, []formattest.ErrorCase{
		{Name: "GraphML vertices", Text: `<graphml><graph><edge source="a" target="b"/>` + "\n" + `<edge source="c" target="d"/>`, Position: "2:1", Message: "3 vertices"},
	})
	if _, err := format.ParseGraph(format.File{Bytes: []byte("a b\nb c"), Format: format.EdgeList}, limits, nil); err != nil {
		t.Errorf("a graph at the limits: %v", err)
	}
}

func TestNamesDoNotAliasText(t *testing.T) {
	// These names use both the array of small numbers and the hash table, and make both grow.
	names := []string{"0", "7", "07", "-7", "4194303", "4194304", "é"}
	for i := range 3000 {
		names = append(names, fmt.Sprint(i+10), fmt.Sprint("example.org/module@v", i))
	}
	var text []byte
	for _, name := range names {
		text = fmt.Appendf(text, "%s 0\n", name)
	}
	g, err := format.ParseGraph(format.File{Bytes: text, Format: format.EdgeList}, problem.DefaultLimits(), nil)
	if err != nil || g.Len() != len(names) {
		t.Fatalf("got %v, expected %d vertices", err, len(names))
	}
	clear(text)
	for i, name := range names {
		if v := int32(i + 1); g.Name(v) != name || g.Lookup(name) != v {
			t.Fatalf("vertex %d is %q, and %q is vertex %d", v, g.Name(v), name, g.Lookup(name))
		}
	}
	for _, unknown := range []string{"8", "007", "4194302", "example.org", ""} {
		if v := g.Lookup(unknown); v != 0 {
			t.Errorf("Lookup(%q) = %d", unknown, v)
		}
	}
}

func TestProgress(t *testing.T) {
	const edges = 20_000
	for formatName, text := range map[string]string{
		format.EdgeList: strings.Repeat("a b\n", edges),
		format.CSV:      strings.Repeat("a,b\n", edges),
		format.DOT:      "digraph {" + strings.Repeat("a->b;", edges) + "}",
		format.GraphML:  "<graphml><graph>" + strings.Repeat(`<edge source="a" target="b"/>`, edges) + "</graph></graphml>",
	} {
		last := 0.0
		timer := &problem.PhaseTimer{OnProgress: func(_ string, done float64) {
			if done < last || done > 1 {
				t.Errorf("%s: progress went from %v to %v", formatName, last, done)
			}
			last = done
		}}
		timer.Begin("read")
		if _, err := format.ParseGraph(format.File{Bytes: []byte(text), Format: formatName}, problem.DefaultLimits(), timer); err != nil || last < 0.7 {
			t.Errorf("%s: error %v, progress %v", formatName, err, last)
		}
	}
}
