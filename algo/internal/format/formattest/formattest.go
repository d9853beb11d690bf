// Package formattest holds the checks that the tests of the graph file parsers share.
package formattest

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format"
	"chokepoint/algo/internal/labeled"
	"chokepoint/algo/problem"
)

// Case is a text with its expected graph and warnings.
type Case struct {
	Name, Text string
	Graph      string   // "a>b b-c d": the edges, then the isolated vertices
	Warnings   []string // a substring of each warning
}

// ErrorCase is a text with its expected error.
type ErrorCase struct {
	Name, Text string
	Position   string // "line:column"
	Message    string // a substring
}

// DescribeGraph returns g in the notation of Case.Graph.
func DescribeGraph(g *labeled.Graph) string {
	var parts []string
	hasEdge := make([]bool, g.Len()+1)
	for i, e := range g.Edges {
		operator := ">"
		if g.Undirected != nil && g.Undirected[i] {
			operator = "-"
		}
		parts = append(parts, labeled.QuoteName(g.Name(e.From))+operator+labeled.QuoteName(g.Name(e.To)))
		hasEdge[e.From], hasEdge[e.To] = true, true
	}
	for v := int32(1); int(v) <= g.Len(); v++ {
		if !hasEdge[v] {
			parts = append(parts, labeled.QuoteName(g.Name(v)))
		}
	}
	return strings.Join(parts, " ")
}

// Parse parses text in the given format.
func Parse(text, formatName string, limits problem.Limits) (*labeled.Graph, error) {
	return format.ParseGraph(format.File{Bytes: []byte(text), Format: formatName}, limits, nil)
}

// MustParse parses text within the default limits, and fails the test on an error.
func MustParse(t testing.TB, text string, formatName string) *labeled.Graph {
	t.Helper()
	g, err := Parse(text, formatName, problem.DefaultLimits())
	if err != nil {
		t.Fatalf("%.200q: %v", text, err)
	}
	return g
}

// CheckGraphs parses each case as it is, with other line endings, with trailing spaces and in a code fence.
func CheckGraphs(t *testing.T, formatName string, cases []Case) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			for i, text := range []string{
				c.Text,
				strings.ReplaceAll(c.Text, "\n", "\r\n") + "\r\n\x1a",
				strings.ReplaceAll(c.Text, "\n", "\r"),
				strings.ReplaceAll(c.Text, "\n", " \u00a0\n"),
				"```text\n" + c.Text + "\n```\n",
			} {
				g := MustParse(t, text, formatName)
				if got := DescribeGraph(g); got != c.Graph {
					t.Errorf("%q gives %s, expected %s", text, got, c.Graph)
				}
				if len(g.Warnings) != len(c.Warnings) {
					t.Fatalf("%q has warnings %q, expected %q", text, g.Warnings, c.Warnings)
				}
				for j, part := range c.Warnings {
					if i == 0 && !strings.Contains(g.Warnings[j].Error(), part) {
						t.Errorf("warning %q lacks %q", g.Warnings[j], part)
					}
				}
			}
		})
	}
}

// CheckErrors checks the position and the message of each case's error.
func CheckErrors(t *testing.T, formatName string, limits problem.Limits, cases []ErrorCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			_, err := Parse(c.Text, formatName, limits)
			e, ok := errors.AsType[*diagnostic.Diagnostic](err)
			if !ok || !strings.HasPrefix(e.Error(), c.Position+": ") || !strings.Contains(e.Error(), c.Message) {
				t.Errorf("got %v, expected %s: …%s…", err, c.Position, c.Message)
			}
		})
	}
}

// Fuzz checks that any text gives a consistent graph or a printable error with a span.
func Fuzz(f *testing.F, formatName string, seeds []Case) {
	for _, seed := range seeds {
		f.Add(seed.Text)
	}
	limits := problem.Limits{Bytes: 1 << 16, Vertices: 50, Edges: 100}
	f.Fuzz(func(t *testing.T, text string) {
		if detected, err := format.Detect(format.File{Bytes: []byte(text)}, len(text)%2 == 0); err == nil && !slices.Contains(format.ListFormats(), detected) {
			t.Fatalf("Detect returned %q", detected)
		}
		format.DescribeTable(format.File{Bytes: []byte(text), Format: formatName})
		g, err := Parse(text, formatName, limits)
		if err == nil {
			checkInvariants(t, g, limits)
			return
		}
		if e, ok := errors.AsType[*diagnostic.Diagnostic](err); !ok || e.Span.End > len(text) || diagnostic.Escape(e.Error()) != e.Error() {
			t.Fatalf("invalid error %#v", err)
		}
	})
}

func checkInvariants(t *testing.T, g *labeled.Graph, limits problem.Limits) {
	n := int32(g.Len())
	if n == 0 || g.Len() > limits.Vertices || len(g.Edges) > limits.Edges {
		t.Fatalf("%d vertices and %d edges", n, len(g.Edges))
	}
	if g.Undirected != nil && (len(g.Undirected) != len(g.Edges) || !slices.Contains(g.Undirected, true)) {
		t.Fatalf("Undirected is %v for %d edges", g.Undirected, len(g.Edges))
	}
	for _, e := range g.Edges {
		if min(e.From, e.To) < 1 || max(e.From, e.To) > n {
			t.Fatalf("edge %v among %d vertices", e, n)
		}
	}
	for v := int32(1); v <= n; v++ {
		if g.Lookup(g.Name(v)) != v || strings.ContainsAny(g.Label(v), "\r\n\x00") {
			t.Fatalf("vertex %d has the name %q and the label %q", v, g.Name(v), g.Label(v))
		}
	}
	for _, warning := range g.Warnings {
		if diagnostic.Escape(warning.Error()) != warning.Error() {
			t.Fatalf("unprintable warning %q", warning)
		}
	}
}
