package dot_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format"
	"chokepoint/algo/internal/format/dot"
	"chokepoint/algo/internal/format/formattest"
	"chokepoint/algo/problem"
)

var dotGraphs = []formattest.Case{
	{Name: "chain", Text: "digraph {\na -> b -> c; d }", Graph: "a>b b>c d"},
	{Name: "undirected", Text: "GRAPH g { a -- b -- a }", Graph: "a-b b-a"},
	{Name: "ports", Text: `digraph { a:p:n -> b:"q"; a:s -> a }`, Graph: "a>b a>a"},
	{Name: "one id, many spellings", Text: `digraph { ab -> "ab" -> <ab> -> "a" /* x */ + "b" }`, Graph: "ab>ab ab>ab ab>ab"},
	{Name: "escapes", Text: "digraph { \"a\\\"b\" -> \"c\\\\\" -> \"d\\\ne\\n\" }", Graph: `"a\"b">c\\ c\\>de\n`},
	{Name: "numerals", Text: "digraph { -1.5->.5->1. }", Graph: "-1.5>.5 .5>1."},
	{Name: "split numeral", Text: "digraph { 1a -> b }", Graph: "a>b 1", Warnings: []string{"splits it"}},
	{Name: "comments", Text: "# line 1\ndigraph { a /* -> x */ -> b // {\n} // end", Graph: "a>b"},
	{Name: "product", Text: "digraph { b; {a b a} -> {c -> d} -> e }", Graph: "c>d b>c b>d a>c a>d c>e d>e"},
	{Name: "nested members", Text: "digraph { a -> { b { c } } -> {} -> d }", Graph: "a>b a>c d"},
	{Name: "reopened", Text: `digraph { subgraph s {a} subgraph "s" {b} x -> subgraph s {} }`, Graph: "x>a x>b"},
	{Name: "reopened in one statement", Text: "digraph { subgraph s {a} -> subgraph s {b} }", Graph: "a>a a>b b>a b>b"},
	{Name: "names are local", Text: "digraph { subgraph t { subgraph s {a} } x -> subgraph s {b} }", Graph: "x>b a"},
	{Name: "node lists", Text: "digraph { a, b:p -> c, d; e, f [color=red] };", Graph: "a>c a>d b>c b>d e f"},
	{Name: "parallel", Text: "digraph { a -> b; a -> b }", Graph: "a>b a>b"},
	{Name: "strict", Text: "strict digraph { a -> b; a -> b; b -> a; a -> a }", Graph: "a>b b>a a>a"},
	{Name: "strict undirected", Text: "strict graph { b -- a; a -- b }", Graph: "b-a"},
	{Name: "strict restyled", Text: "strict digraph { a->b; c->d [style=invis]; e->f; a->b [style=invis]; c->d [style=bold]; edge [style=invis]; e->f }",
		Graph: "c>d e>f a b", Warnings: []string{"1 invisible edge,"}},
	{Name: "invisible", Text: `digraph { a -> b [style="bold, invis"]; a -> b [style=invis][style=bold]; node [style=invis]; b -> a }`, Graph: "a>b b>a", Warnings: []string{"1 invisible edge,"}},
	{Name: "scoped default", Text: `digraph { { edge [style=invis]; a -> b; { b -> c } c -> a [style=""] } b -> a }`, Graph: "c>a b>a", Warnings: []string{"2 invisible edges"}},
	{Name: "reopened default", Text: "digraph { subgraph s { edge [style=invis] } a -> b; subgraph s { b -> a } }", Graph: "a>b", Warnings: []string{"1 invisible edge,"}},
	{Name: "dir", Text: "digraph { a -> b [dir=back] }", Graph: "a>b", Warnings: []string{"dir attribute"}},
	{Name: "two graphs", Text: "digraph { a }\ndigraph { b }", Graph: "a", Warnings: []string{"line 2"}},
	{Name: "an undecodable comment", Text: "digraph { /* caf\xe9 */ a }", Graph: "a"},
	{Name: "edge keys", Text: "digraph { a -> b [key=1]; a -> b [key=1]; a -> b [key=2]; a -> b; b -> a [key=1] }", Graph: "a>b a>b a>b b>a"},
	{Name: "an undirected edge's key", Text: "graph { a -- b [key=k]; b -- a [key=k, style=invis]; b -- c }", Graph: "b-c a", Warnings: []string{"invisible"}},
	{Name: "attributes after a subgraph", Text: "digraph { {a b} [color=red]; a -> b }", Graph: "a>b"},
	{Name: "non-ASCII spaces", Text: "digraph\u00a0g { 東京\u3000駅\u00a0-> b }", Graph: `"東京\u3000駅">b`},
}

func TestDOT(t *testing.T) { formattest.CheckGraphs(t, format.DOT, dotGraphs) }

func TestDOTLabels(t *testing.T) {
	for statements, expected := range map[string]string{
		`a`:                                 "",
		`a [label=a]`:                       "",
		`a [label="\N"]`:                    "",
		`a [label="\n  one  two\lthree"]`:   "one two",
		`a [label="\N of \G, \\N \q"]`:      `a of g, \N q`,
		`a [label="x &lt; &#x79; &z;&#0;"]`: "x < y &z;&#0;",
		`a [label="{x|y}"]`:                 "{x|y}",
		`node [label=x]; a`:                 "x",
		`a; node [label=x]; a`:              "",
		`{ node [label=x] } a`:              "",
		`node [label=x]; a [label=""]`:      "",
		`b, a [label=x]`:                    "x",
		`b -> a [label=x]`:                  "",

		`a [label="{ <p> | <q> \<x\>\ \{y\} | z }"]; a [shape=Mrecord]`:                 "<x> {y}",
		`a [label=<<table><tr><td> </td><td><b>x</b> &amp; y<BR/>z</td></tr></table>>]`: "x & y",
		`a [shape=record, label=<<!-- <b> -->x|y\n<font color="red">z</font>>]`:         `x|y\nz`,
		`a [label="` + strings.Repeat("x", 300) + `"]`:                                  strings.Repeat("x", 199) + "…",
	} {
		g := formattest.MustParse(t, "digraph g {"+statements+"}", format.DOT)
		if got := g.Label(g.Lookup("a")); got != expected {
			t.Errorf("%s: label %q, expected %q", statements, got, expected)
		}
	}
}

func TestDOTErrors(t *testing.T) {
	formattest.CheckErrors(t, format.DOT, problem.DefaultLimits(), []formattest.ErrorCase{
		{Name: "empty", Text: "", Position: "1:1", Message: "`digraph` or `graph`"},
		{Name: "no vertices", Text: "digraph {}", Position: "1:1", Message: "no vertices"},
		{Name: "not DOT", Text: "a -> b", Position: "1:1", Message: "`digraph` or `graph`"},
		{Name: "truncated", Text: "digraph {\n\ta -> b", Position: "2:8", Message: "closing }"},
		{Name: "no head", Text: "digraph {\n\t\"é\" -> ;\n}", Position: "2:9", Message: `a name or a subgraph, found ";"`},
		{Name: "keyword", Text: "digraph { a -> node }", Position: "1:16", Message: "needs double quotes"},
		{Name: "no value", Text: "digraph { a [bold] }", Position: "1:18", Message: "= and a value"},
		{Name: "unquoted hyphen", Text: "digraph { a-b }", Position: "1:12", Message: `unexpected character "-"`},
		{Name: "no brace", Text: "digraph { subgraph s a }", Position: "1:22", Message: "expected {"},
		{Name: "no list", Text: "digraph { node a }", Position: "1:16", Message: "[ and attributes"},
		{Name: "no key", Text: "digraph { a [=] }", Position: "1:14", Message: "an attribute or ]"},
		{Name: "no port", Text: "digraph { a: }", Position: "1:14", Message: "a name or a value"},
		{Name: "no statement", Text: "digraph { a;; }", Position: "1:13", Message: "a statement or }"},
		{Name: "arrow", Text: "graph { a -> b }", Position: "1:11", Message: "undirected"},
		{Name: "dashes", Text: "digraph { a -- b }", Position: "1:13", Message: "in a digraph"},
		{Name: "unterminated string", Text: `digraph { a -> "b }`, Position: "1:16", Message: "no closing quote"},
		{Name: "unterminated HTML", Text: `digraph { a [label=<<b>x] }`, Position: "1:20", Message: "no closing >"},
		{Name: "unterminated comment", Text: "digraph { /* a }", Position: "1:11", Message: "*/"},
		{Name: "plus", Text: `digraph { "a" + b }`, Position: "1:17", Message: "after +"},
		{Name: "extra brace", Text: "digraph { a } }", Position: "1:15", Message: "extra }"},
		{Name: "undeclared Latin-1", Text: "digraph { caf\xe9 }", Position: "1:14", Message: `in windows-1252 the text is "café"`},
		{Name: "a GBK backslash", Text: "digraph { \"\xd5\x5c\" }", Position: "1:12", Message: "in gb18030"},
		{Name: "deep", Text: "digraph " + strings.Repeat("{", 100_000), Position: "1:110", Message: "100 levels"},
		{Name: "large", Text: strings.Repeat(" ", dot.MaxBytes+1), Position: "1:1", Message: "bytes for the format dot"},
	})
}

func TestLongChainsAtMaxDepth(t *testing.T) {
	const chainLength = 50_000
	chain := strings.Repeat("a->", chainLength) + "a\n"
	text := "digraph {" + strings.Repeat("{", dot.MaxDepth) + chain + chain + "a" + strings.Repeat("[x=y,]", 30_000) + strings.Repeat("}", dot.MaxDepth+1)
	if g := formattest.MustParse(t, text, format.DOT); len(g.Edges) != 2*chainLength {
		t.Errorf("got %d edges", len(g.Edges))
	}
}

func TestGCCDump(t *testing.T) {
	text, err := os.ReadFile("testdata/loops.dot")
	if err != nil {
		t.Fatal(err)
	}
	g := formattest.MustParse(t, string(text), format.DOT)
	if len(g.Warnings) != 1 || !strings.Contains(g.Warnings[0].Error(), "3 invisible edges") {
		t.Errorf("warnings %q, expected only one, about an invisible edge in each of 3 functions", g.Warnings)
	}
	block := func(number int) int32 { return g.Lookup(fmt.Sprint("fn_0_basic_block_", number)) }
	for number, expected := range []string{"ENTRY", "EXIT", "<bb 2>:"} {
		if got := g.Label(block(number)); got != expected {
			t.Errorf("block %d has the label %q, expected %q", number, got, expected)
		}
	}
	// With the invisible edge, the entry itself would be the exit's immediate dominator.
	tree := graph.DominatorTree(g.Len(), g.Edges, block(0))
	if idom := tree.Node[block(1)].Parent; idom != block(5) || len(tree.Order) != 6 {
		t.Errorf("the entry reaches %d blocks, and the exit's immediate dominator is %s", len(tree.Order), g.Name(idom))
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`digraph g { node [shape=record]; a [label="{<p>\N|\G&lt;}"]; b [label=<x<br/>&#65;>] }`)
	formattest.Fuzz(f, format.DOT, dotGraphs)
}

func generateLargeGraph(edgeCount int, statement string) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	text := []byte("digraph {\n")
	for range edgeCount {
		text = fmt.Appendf(text, statement, random.IntN(edgeCount/4), random.IntN(edgeCount/4))
	}
	return append(text, '}')
}

var statementFormats = map[string]string{
	"numbers":     "%d -> %d;\n",
	"identifiers": "n%d -> n%d;\n",
	"attributes":  `"n%d":s -> "n%d" [style="bold", w=2]` + "\n",
}

func TestNoAllocationPerToken(t *testing.T) {
	for name, statement := range statementFormats {
		text := generateLargeGraph(20_000, statement)
		allocations := testing.AllocsPerRun(1, func() {
			if g, err := format.ParseGraph(format.File{Bytes: text, Format: format.DOT}, problem.DefaultLimits(), nil); err != nil || len(g.Edges) != 20_000 {
				t.Fatalf("%s: %v", name, err)
			}
		})
		if allocations > 200 {
			t.Errorf("%s: %v allocations", name, allocations)
		}
	}
}

func BenchmarkMillionEdges(b *testing.B) {
	for name, statement := range statementFormats {
		b.Run(name, func(b *testing.B) {
			text := generateLargeGraph(1_000_000, statement)
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if _, err := format.ParseGraph(format.File{Bytes: text, Format: format.DOT}, problem.DefaultLimits(), nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
