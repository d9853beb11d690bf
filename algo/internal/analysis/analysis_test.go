package analysis

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/graph/flow"
	"gonum.org/v1/gonum/graph/simple"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/internal/format"
	"chokepoint/algo/internal/labeled"
	"chokepoint/algo/internal/registry"
)

func rankText(t *testing.T, text, root string, direction labeled.Direction) *Ranking {
	t.Helper()
	return rankGraph(t, openGraph(t, text), root, direction)
}

func openGraph(t *testing.T, text string) *labeled.Graph {
	t.Helper()
	g, err := format.OpenGraph(format.File{Bytes: []byte(text)}, registry.Problems, nil)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func rankGraph(t *testing.T, g *labeled.Graph, root string, direction labeled.Direction) *Ranking {
	t.Helper()
	rooted, err := g.SelectRoot(root, direction)
	if err != nil {
		t.Fatal(err)
	}
	return Rank(rooted)
}

// readReport reads a report in chunks of one part.
func readReport(report Report) (text string) {
	for next := 0; ; {
		var chunk []byte
		chunk, next = report.AppendChunk(nil, next, 1)
		if text += string(chunk); next == 0 {
			return text
		}
	}
}

// testCase is a random graph on the names v0, v1, …, with its edges in the direction of the analysis.
type testCase struct {
	*Ranking
	text  string
	edges [][2]int
}

func forEachTestCase(t *testing.T, check func(testCase)) {
	random := rand.New(rand.NewPCG(2, 6))
	for round := range 400 {
		n, undirected, direction := 2+random.IntN(14), round%5 == 0, labeled.Direction(round%2)
		arrow := map[bool]string{false: "->", true: "--"}[undirected]
		var tc testCase
		for range 1 + random.IntN(2*n) {
			from, to := random.IntN(n), random.IntN(n)
			tc.text += fmt.Sprintf("v%d %s v%d\n", from, arrow, to)
			if undirected || direction == labeled.Forward {
				tc.edges = append(tc.edges, [2]int{from, to})
			}
			if undirected || direction == labeled.Backward {
				tc.edges = append(tc.edges, [2]int{to, from})
			}
		}
		tc.Ranking = rankText(t, tc.text, fmt.Sprint("v", tc.edges[0][0]), direction)
		check(tc)
	}
}

// parseID returns the number in a vertex's name.
func (tc testCase) parseID(v int32) (id int) {
	_, _ = fmt.Sscanf(tc.Graph.RawName(v), "v%d", &id)
	return id
}

// findUnreachable returns the vertices that are unreachable from the root without the removed edges.
func (tc testCase) findUnreachable(isRemoved func(edge [2]int) bool) (unreachable []int32) {
	reached := map[int]bool{tc.parseID(1): true}
	for range tc.Graph.Input.N {
		for _, e := range tc.edges {
			reached[e[1]] = reached[e[1]] || reached[e[0]] && !isRemoved(e)
		}
	}
	for v := int32(1); int(v) <= tc.Graph.Input.N; v++ {
		if !reached[tc.parseID(v)] {
			unreachable = append(unreachable, v)
		}
	}
	return unreachable
}

func TestTreeAgreesWithGonum(t *testing.T) {
	forEachTestCase(t, func(tc testCase) {
		g, rootNode := simple.NewDirectedGraph(), simple.Node(tc.parseID(1))
		g.AddNode(rootNode)
		for _, e := range tc.edges {
			if e[0] != e[1] {
				g.SetEdge(g.NewEdge(simple.Node(e[0]), simple.Node(e[1])))
			}
		}
		tree := flow.Dominators(rootNode, g)
		var expected, actual []string
		for nodes := g.Nodes(); nodes.Next(); {
			if dominator := tree.DominatorOf(nodes.Node().ID()); dominator != nil {
				expected = append(expected, fmt.Sprintf("v%d\tv%d", nodes.Node().ID(), dominator.ID()))
			}
		}
		for line := range strings.Lines(readReport(tc.NewVertexTable().FormatTSV(false))) {
			actual = append(actual, line[:strings.LastIndexByte(line, '\t')])
		}
		slices.Sort(expected)
		if slices.Sort(actual); !slices.Equal(actual, expected) {
			t.Fatalf("%sgot %q, expected %q", tc.text, actual, expected)
		}
		largestFirst := func(a, b int32) int { return (tc.DominatedCount(b)-tc.DominatedCount(a))*100 + int(a-b) }
		if !slices.IsSortedFunc(tc.Order, largestFirst) {
			t.Fatalf("%sout of order:\n%s", tc.text, readReport(tc.NewVertexTable().FormatTSV(false)))
		}
	})
}

func TestRemovalsAgreeWithBruteForce(t *testing.T) {
	forEachTestCase(t, func(tc testCase) {
		check := func(expected []int32, removed ...int32) {
			e, err := tc.Remove(removed)
			if err != nil || !slices.Equal(e.Vertices, expected) {
				t.Fatalf("%swithout %v: got %v, %v, expected %v", tc.text, removed, e, err, expected)
			}
			if dot := diagram.Render(e.BuildDiagram(), tc.Graph, diagnostic.Printer{}).DOT; !strings.Contains(dot, fmt.Sprintf(`id="v%d-`, removed[0])) {
				t.Fatalf("%sthe diagram lacks %v", tc.text, removed)
			}
		}
		for v := int32(1); int(v) <= tc.Graph.Input.N; v++ {
			expected := tc.findUnreachable(func(e [2]int) bool { return e[0] == tc.parseID(v) })
			if check(expected, v); tc.DominatedCount(v) != len(expected) {
				t.Fatalf("%s%d dominated by v%d, expected %d", tc.text, tc.DominatedCount(v), tc.parseID(v), len(expected))
			}
		}
		for _, edge := range tc.Graph.Input.Edges {
			endpoints := [2]int{tc.parseID(edge.From), tc.parseID(edge.To)}
			reversed := [2]int{endpoints[1], endpoints[0]}
			check(tc.findUnreachable(func(e [2]int) bool { return e == endpoints || e == reversed && tc.Graph.Undirected != nil }), edge.From, edge.To)
		}
	})
}

func TestInvalidRemovalIsAnError(t *testing.T) {
	r := rankText(t, "a -> b -> c", "", labeled.Forward)
	for expected, vertices := range map[string][]int32{"no edge joins a and c": {1, 3}, "expected one vertex": {1, 2, 3}} {
		if _, err := r.Remove(vertices); err == nil || !strings.HasPrefix(err.Error(), expected) {
			t.Errorf("%v: got %v", vertices, err)
		}
	}
}

func TestTableCellsAreEscaped(t *testing.T) {
	r := rankText(t, "digraph { r -> {\"a\tb\" \"=1+1\" -5 \"\x1b[2J\"}; -5 [label=\"@x\"]; \"+\n\" }", "", labeled.Forward)
	expected := "a\\tb\tr\t0\t\n'=1+1\tr\t0\t\n-5\tr\t0\t'@x\n\\x1b[2J\tr\t0\t\n"
	if actual := readReport(r.NewVertexTable().FormatTSV(true)); actual != expected {
		t.Errorf("got %q", actual)
	}
	if actual := readReport(r.NewUnreachableTable().FormatTSV(false)); actual != "'+\\n\n" {
		t.Errorf("got %q", actual)
	}
}
