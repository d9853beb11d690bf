package labeled_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"chokepoint/algo/internal/format"
	"chokepoint/algo/internal/labeled"
	"chokepoint/algo/internal/registry"
)

func TestRootAndOrder(t *testing.T) {
	for _, test := range []struct {
		text, root        string
		direction         labeled.Direction
		expected, warning string
	}{
		{"digraph { b -> c; a -> b; z -> c }", "", labeled.Forward, "a b c", "1 vertex that the root does not reach: z."},
		{"digraph { b -> c; a -> b; z -> c }", "", labeled.Backward, "c b a z", ""},
		{"digraph { b -> c; a -> b; z -> c }", "z", labeled.Bidirectional, "z b c a", ""},
		{"digraph { b -> a -> b }", "", labeled.Forward, "b a", ""},
		{"digraph { b; a -> a -> b }", "", labeled.Forward, "a b", ""},
		{"graph { a; b -- a }", "", labeled.Forward, "a b", "both ways"},
		{"graph { a; b -- a }", "", labeled.Bidirectional, "a b", ""},
		{"digraph { a -> b -> c; a -> c [style=invis] }", "", labeled.Forward, "a b c", "1 invisible edge"},
		{"3 1 0\n2 3\n", "", labeled.Forward, "2 3", "reach: 1."},
		{"4 3 0\n1 2\n3 4\n4 1\n", "", labeled.Forward, "1 2", "3 and 4"},
		{"digraph { legend; a -> b }", "", labeled.Forward, "a b", "legend"},
		{"digraph { x -> x; a -> b -> a }", "", labeled.Forward, "a b", "x"},
		{"digraph { a -> c -> d; b -> c; b -> e }", "", labeled.Forward, "b c d e", "a"},
		{"digraph { c -> a; d -> b; e -> d }", "", labeled.Backward, "b d e", "c and a"},
		{"graph { x; y -- z; a -- b -- c }", "", labeled.Bidirectional, "a b c", "x, y and z"},
		{"digraph { a; b }", "", labeled.Forward, "a", "b"},
	} {
		r := mustRoot(t, mustOpen(t, test.text), test.root, test.direction)
		var names []string
		for v := range int32(r.Input.N) {
			names = append(names, r.Name(v+1))
		}
		got, warnings := strings.Join(names, " "), strings.Trim(fmt.Sprint(r.Warnings()), "[]")
		if got != test.expected || !strings.Contains(warnings, test.warning) || test.warning == "" && warnings != "" {
			t.Errorf("%s, direction %d: got %q with warnings %q", test.text, test.direction, got, warnings)
		}
	}
}

const labeledGraph = `digraph {
	a [label="Start here\nand more"]; b [label=twin]; c [label=twin]; d [label=a]
	a -> b -> c -> d -> "example.org/log@v1.2.0"; island -> a
}`

func TestVertex(t *testing.T) {
	r := mustRoot(t, mustOpen(t, labeledGraph), "Start here", labeled.Forward)
	for name, expected := range map[string]string{
		"a":          "a", // an id comes before a label
		"Start here": "a",
		"twin":       `2 vertices have the label "twin"; use an id, such as b or c`,
		"iland":      `unknown vertex "iland"; the nearest name is island`,
		"log":        `unknown vertex "log"; the nearest name is example.org/log@v1.2.0`,
		"start here": `unknown vertex "start here"; the nearest name is "Start here"`,
		"island":     "the root a does not reach island, so it was excluded; choose another root",
	} {
		var got string
		if v, err := r.Vertex(name); err != nil {
			got = err.Error()
		} else {
			got = r.Name(v)
		}
		if got != expected {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestComplete(t *testing.T) {
	r := mustRoot(t, mustOpen(t, labeledGraph), "a", labeled.Forward)
	for text, expected := range map[string][]labeled.Suggestion{
		`"TWI`:   {{Name: "b", Label: "twin"}, {Name: "c", Label: "twin"}},
		"log":    {{Name: "example.org/log@v1.2.0"}},
		"island": nil,
	} {
		if got := r.Complete(text); !slices.Equal(got, expected) {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func mustOpen(t testing.TB, text string) *labeled.Graph {
	t.Helper()
	g, err := format.OpenGraph(format.File{Bytes: []byte(text)}, registry.Problems, nil)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func mustRoot(t testing.TB, g *labeled.Graph, name string, direction labeled.Direction) *labeled.Rooted {
	t.Helper()
	r, err := g.Root(name, direction)
	if err != nil {
		t.Fatal(err)
	}
	return r
}
