package format

import (
	"fmt"
	"strings"
	"testing"

	"chokepoint/algo/internal/labeled"
	"chokepoint/algo/internal/labeled/examples"
	"chokepoint/algo/internal/registry"
)

func TestOpenGraphDetectsFormat(t *testing.T) {
	for _, test := range []struct{ name, format, text, expected string }{
		{"", "", "digraph { a -> b }", "dot 2 1"},
		{"", "", `<graphml><graph edgedefault="directed"><node id="a"/></graph></graphml>`, "graphml 1 0"},
		{"", "", "a b\nb c\n", "edges 3 2"},
		{"", "", "a b", "edges 2 1"},
		{"", "", "1 2\n2 3\n3 4\n", "edges 4 3"},
		{"", "", "3 2 1\n1 2\n2 3\n1 2\n", "contest 3 2"},
		{"g.csv", "", "3,2,1\n1,2,\n2,3,\n1,2,\n", "contest 3 2"},
		{"g.csv", "", "a,b\n", "csv 2 1"},
		{"g.edges", "", "3 2 1\n1 2\n2 3\n1 2\n", "edges 3 4"},
		{"g.dot", "edges", "a b\n", "edges 2 1"},
	} {
		g, err := OpenGraph(File{Bytes: []byte(test.text), Name: test.name, Format: test.format}, registry.Problems, nil)
		if err != nil {
			t.Errorf("%q: %v", test.text, err)
		} else if got := fmt.Sprint(g.Format, " ", g.Len(), len(g.Edges)); got != test.expected {
			t.Errorf("%q: got %s, expected %s", test.text, got, test.expected)
		}
	}
}

func TestOpenGraphErrors(t *testing.T) {
	for _, test := range []struct{ name, format, text, expected string }{
		{"", "", "", "no vertices"},
		{"", "png", "a b", "the formats are contest, dot"},
		{"", "contest", "a b", "header"},
		{"", "", "3 2 1\n1 2\n2 x\n1 2\n", "3:3: "},
		{"g.dot", "", "digraph { a -> }", "1:16: "},
	} {
		_, err := OpenGraph(File{Bytes: []byte(test.text), Name: test.name, Format: test.format}, registry.Problems, nil)
		if err == nil || !strings.Contains(err.Error(), test.expected) {
			t.Errorf("%q: got %v, expected %q", test.text, err, test.expected)
		}
	}
}

func TestSamplesAreGraphs(t *testing.T) {
	for _, p := range registry.Problems {
		g := mustOpen(t, p.Sample)
		if g.Format != Contest || (g.Undirected != nil) != (labeled.DirectionFor(p) == labeled.Bidirectional) {
			t.Errorf("%s: parsed as %s, undirected %v", p.Name, g.Format, g.Undirected)
		}
	}
}

func TestExamplesAreDetected(t *testing.T) {
	files, _ := examples.Files.ReadDir(".")
	formats := map[string]bool{}
	for _, file := range files {
		text, _ := examples.Files.ReadFile(file.Name())
		g := mustOpen(t, string(text)) // as if pasted, with no name to detect by
		if r, _ := g.Root("", labeled.Forward); r.Unreachable != nil {
			t.Errorf("%s: %v", file.Name(), r.Warnings())
		}
		formats[g.Format] = true
	}
	if len(formats) != 4 {
		t.Errorf("the examples have the formats %v", formats)
	}
}

func mustOpen(t testing.TB, text string) *labeled.Graph {
	t.Helper()
	g, err := OpenGraph(File{Bytes: []byte(text)}, registry.Problems, nil)
	if err != nil {
		t.Fatal(err)
	}
	return g
}
