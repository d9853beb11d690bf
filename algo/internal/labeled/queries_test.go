package labeled_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/graph/flow"
	"gonum.org/v1/gonum/graph/simple"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/dominators"
	"chokepoint/algo/internal/labeled"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
	"chokepoint/algo/roads"
	"chokepoint/algo/sabotage"
)

const specialNamesGraph = `digraph { a -> "b c" -> "#N/A" -> "x\"y"; a -> "é" -> ""; a [label=Top]; a -> island [style=invis] }`

func solveQueries(r *labeled.Rooted, p *problem.Problem, queries string) ([]int32, error) {
	parsed, err := r.ParseQueries(p, []byte(queries))
	if err != nil {
		return nil, err
	}
	return p.Solve(parsed.Input, nil)
}

func TestParseQueries(t *testing.T) {
	for _, test := range []struct {
		p                 *problem.Problem
		queries, expected string
	}{
		{roads.Problem, "", "[]"},
		{roads.Problem, "a \"b c\"\nTop é", "[3 2]"},
		{roads.Problem, "\ufeff# why\r\n\r\n##\r\n  a\té \r\x1a", "[2]"},
		{roads.Problem, `#N/A "x\"y"`, "[1]"},
		{dominators.Problem, `a #N/A`, "[2]"},
		{sabotage.Problem, "a é  a \"b c\"\né a", "[5 4]"},
		{roads.Problem, "a é\n#REF! a", `2:1: unknown vertex "#REF!"`},
		{roads.Problem, "a b c", "1:1: expected two names, found 3"},
		{sabotage.Problem, "a é a", "1:1: expected pairs of names"},
		{roads.Problem, `a "b c`, "1:1: a quoted name has no closing quote"},
		{roads.Problem, "é island", "1:3: the root a does not reach island"},
	} {
		values, err := solveQueries(mustRoot(t, mustOpen(t, specialNamesGraph), "", labeled.DirectionFor(test.p)), test.p, test.queries)
		got := fmt.Sprint(values)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, test.expected) {
			t.Errorf("%s %q: got %s", test.p.Name, test.queries, got)
		}
	}
}

func TestRoadsFollowFirstAppearance(t *testing.T) {
	// The search reaches c through whichever of a and b appears first, and only that one is its ancestor.
	for first, other := range map[string]string{"a": "b", "b": "a"} {
		r := mustRoot(t, mustOpen(t, "digraph { r; "+first+"; r -> {a b} -> c }"), "", labeled.Forward)
		if _, err := solveQueries(r, roads.Problem, first+" c"); err != nil {
			t.Error(err)
		}
		if _, err := solveQueries(r, roads.Problem, other+" c"); err == nil {
			t.Errorf("%s is an ancestor of c, though %s appears first", other, first)
		}
	}
}

// listDominators lists, by gonum, each vertex's dominators. A vertex that the root does not reach has none.
func listDominators(n, root int, edges [][2]int) [][]int64 {
	g := simple.NewDirectedGraph()
	g.AddNode(simple.Node(root))
	for _, e := range edges {
		if e[0] != e[1] {
			g.SetEdge(g.NewEdge(simple.Node(e[0]), simple.Node(e[1])))
		}
	}
	tree := flow.Dominators(simple.Node(root), g)
	chains := make([][]int64, n)
	for v := range chains {
		for dominator := tree.DominatorOf(int64(v)); dominator != nil; dominator = tree.DominatorOf(dominator.ID()) {
			chains[v] = append(chains[v], dominator.ID())
		}
	}
	return chains
}

func TestDominatorsAgreeWithGonum(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 6))
	for range 300 {
		n := 2 + random.IntN(12)
		edges, text := make([][2]int, 1+random.IntN(2*n)), ""
		for i := range edges {
			edges[i] = [2]int{random.IntN(n), random.IntN(n)}
			text += fmt.Sprintf("v%d -> v%d\n", edges[i][0], edges[i][1])
		}
		rootVertex := edges[random.IntN(len(edges))][0]
		r := mustRoot(t, mustOpen(t, text), fmt.Sprint("v", rootVertex), labeled.Forward)
		before := listDominators(n, rootVertex, edges)
		for range 10 {
			from, to := random.IntN(n), random.IntN(n)
			got, err := solveQueries(r, dominators.Problem, fmt.Sprintf("v%d v%d", from, to))
			if reached := (from == rootVertex || before[from] != nil) && (to == rootVertex || before[to] != nil); reached != (err == nil) {
				t.Fatalf("%sroot v%d, query v%d v%d: reached %v, error %v", text, rootVertex, from, to, reached, err)
			} else if !reached {
				continue
			}
			expected := int32(0)
			for v, chain := range listDominators(n, rootVertex, append(edges, [2]int{from, to})) {
				if !slices.Equal(chain, before[v]) {
					expected++
				}
			}
			if got[0] != expected {
				t.Fatalf("%sroot v%d, query v%d v%d: got %d, expected %d", text, rootVertex, from, to, got[0], expected)
			}
		}
	}
}

func TestFindItemReturnsQueryLine(t *testing.T) {
	r := mustRoot(t, mustOpen(t, specialNamesGraph), "", labeled.Forward)
	parsed, err := r.ParseQueries(roads.Problem, []byte("# first\na é\n\né a"))
	if err != nil {
		t.Fatal(err)
	}
	line, ok := parsed.FindItem(problem.ItemRef{Section: problem.SectionQueries, Index: 1})
	if got := string(parsed.Text[line.Start:line.End]); !ok || got != "é a" {
		t.Errorf("query 1 is on the line %q, %v; expected %q", got, ok, "é a")
	}
}

// FuzzParseQueries checks that a file gives a printable error with a span, or queries that AppendQuery round-trips.
func FuzzParseQueries(f *testing.F) {
	for i, seed := range []string{"a é", "# c\r\nTop \"b c\"\n", "a é  a \"b c\"\n", `#N/A "x\"y"`, `é ""`, "\xff\xfea\x00 \x00a\x00", "a island"} {
		f.Add([]byte(seed), uint8(i))
	}
	g := mustOpen(f, specialNamesGraph)
	f.Fuzz(func(t *testing.T, file []byte, problemIndex uint8) {
		p := registry.Problems[int(problemIndex)%len(registry.Problems)]
		r := mustRoot(t, g, "", labeled.DirectionFor(p))
		parsed, err := r.ParseQueries(p, file)
		if err != nil {
			if diagnostic.FromError(err).Span == nil || err.Error() != diagnostic.Escape(err.Error()) {
				t.Fatalf("the error has no span, or is not printable: %q", err)
			}
			return
		}
		if len(parsed.Input.Pairs) == 0 {
			return
		}
		first := parsed.Input.Query(0)
		text, _ := parsed.AppendQuery(first)
		again, err := r.ParseQueries(p, text)
		if err != nil || !slices.Equal(again.Input.Pairs, slices.Concat(parsed.Input.Pairs, first)) {
			t.Fatalf("%q does not round-trip: %v", text, err)
		}
	})
}
