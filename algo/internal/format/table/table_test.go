package table_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"chokepoint/algo/internal/format"
	"chokepoint/algo/internal/format/formattest"
	"chokepoint/algo/problem"
)

var edgeLists = []formattest.Case{
	{Name: "go mod graph", Text: "app x.org/a@v1.0.0\nx.org/a@v1.0.0 go@1.26\n", Graph: "app>x.org/a@v1.0.0 x.org/a@v1.0.0>go@1.26"},
	{Name: "SNAP", Text: "# Directed graph: web\n# FromNodeId\tToNodeId\n0\t1\n1\t0\n", Graph: "0>1 1>0"},
	{Name: "undirected SNAP", Text: "# Undirected graph: roads\n0\t1\n1\t2\n", Graph: "0-1 1-2", Warnings: []string{"both ways"}},
	{Name: "loops and parallel edges", Text: "a a\na b\na b", Graph: "a>a a>b a>b"},
	{Name: "spacing", Text: "  a   b\n\nb\u00a0c\u200b\nc\td", Graph: "a>b b>c c>d"},
	{Name: "quotes", Text: `"New York" "a\"b"` + "\n" + `C:\x "New York"`, Graph: `"New York">"a\"b" C:\x>"New York"`},
	{Name: "comments", Text: "% about\n%in %out # why\n// so\n//a:b #2\n#c d\n%out //a:b", Graph: `%in>%out //a:b>"#2" %out>//a:b`, Warnings: []string{`Line 5, "#c d", was skipped as a comment`}},
	{Name: "an ambiguous comment at the top", Text: "# 1,a\na,b\nb,c", Graph: "a>b b>c", Warnings: []string{"Line 1", "parsed as an edge"}},
	{Name: "an error value", Text: "#N/A b\nb c\n#REF! c", Graph: `"#N/A">b b>c "#REF!">c`, Warnings: []string{"error value"}},
	{Name: "an error value and commas", Text: "#N/A,b\nb,c", Graph: `"#N/A">b b>c`, Warnings: []string{"error value", "parsed as an edge"}},
	{Name: "an error value and arrows", Text: "a -> b\n#DIV/0! -> b", Graph: `a>b "#DIV/0!">b`, Warnings: []string{"Line 2"}},
	{Name: "weights", Text: "1 2 0.5\n2 3 7", Graph: "1>2 2>3", Warnings: []string{"first two columns"}},
	{Name: "networkx", Text: "a b {'w': 1, 'x': 2}\nb c {}", Graph: "a>b b>c", Warnings: []string{"first two columns"}},
	{Name: "a weight at the top alone", Text: "x y 5\na b\nb y", Graph: "x>y a>b b>y", Warnings: []string{"first two columns"}},
	{Name: "isolated vertex", Text: "a b\nc\nb a", Graph: "a>b b>a c", Warnings: []string{"line 2"}},
	{Name: "title", Text: "Calls in the program\na b\nb c", Graph: "a>b b>c", Warnings: []string{"title"}},
	{Name: "header", Text: "to from\na b\nb c", Graph: "b>a c>b", Warnings: []string{`from "from" to "to"`}},
	{Name: "header over numbers", Text: "u v\n1 2\n2 3", Graph: "1>2 2>3", Warnings: []string{"Line 1 was parsed as a header"}},
	{Name: "possible header", Text: "x y\na b\nb c", Graph: "x>y a>b b>c", Warnings: []string{"parsed as an edge"}},
	{Name: "counts", Text: "4 3\n1 2\n2 3\n3 4", Graph: "1>2 2>3 3>4", Warnings: []string{"counts the rest"}},
	{Name: "counts over names and weights", Text: "3 2\na b 5\nb c 6", Graph: "a>b b>c", Warnings: []string{"counts the rest", "first two columns"}},
	{Name: "one count", Text: "3\n1 2\n2 3", Graph: "1>2 2>3", Warnings: []string{"counts the rest"}},
	{Name: "possible counts", Text: "4 5\n1 2\n2 3\n3 4", Graph: "4>5 1>2 2>3 3>4", Warnings: []string{"counts the vertices"}},
	{Name: "a vertex above the count", Text: "2 2\n2 3\n3 1", Graph: "2>2 2>3 3>1"},
	{Name: "prompts", Text: "me@box:~/app$ go mod graph\ngo: downloading x.org/a v1.0.0\napp lib\nlib util", Graph: "app>lib lib>util", Warnings: []string{"shell prompt"}},
	{Name: "PowerShell", Text: "PS C:\\app> go mod graph\napp lib", Graph: "app>lib", Warnings: []string{"shell prompt"}},
	{Name: "R's write.table", Text: "\"V1\" \"V2\"\n\"1\" \"a\" \"b\"\n\"2\" \"b\" \"c\"", Graph: "a>b b>c", Warnings: []string{`from "V1" to "V2"`}},
	{Name: "backslashes between tabs", Text: "\"C:\\temp\\\"\t\" b\"\n\" b\"\tc", Graph: `C:\temp\>" b" " b">c`},
	{Name: "packages named like columns", Text: "source-map target-lib2\nx y", Graph: "source-map>target-lib2 x>y"},
	{Name: "names in two cases", Text: "a Web\nweb b", Graph: "a>Web web>b", Warnings: []string{`"Web" and "web" differ only in case`}},
	{Name: "versions", Text: "v1 v1.0", Graph: "v1>v1.0"},
	{Name: "an undecodable comment", Text: "# caf\xe9\na b", Graph: "a>b"},
	{Name: "no header", Text: "start end\nstart a\na end", Graph: "start>end start>a a>end"},
	{Name: "tabs", Text: "New York\tBoston\nBoston\t\"a \"\"b\"\"\"", Graph: `"New York">Boston Boston>"a \"b\""`},
	{Name: "a cell of two lines", Text: "from\tto\tnote\na\tb\t\"x\ty\nz\"\nb\tc", Graph: "a>b b>c", Warnings: []string{"header"}},
	{Name: "plain arrows", Text: "a -> b\nb -- c\nc -> d;\nd->e -> f\nf -> long.name", Graph: "a>b b-c c>d d>e e>f f>long.name"},
	{Name: "commas", Text: "a,b\nb,c", Graph: "a>b b>c", Warnings: []string{"parsed as an edge"}},
	{Name: "commas in names", Text: "f(a,b) g(c,d)\ng(c,d) h(e,f)", Graph: "f(a,b)>g(c,d) g(c,d)>h(e,f)"},
	{Name: "dashes in names", Text: "btn--big btn\nbtn base", Graph: "btn--big>btn btn>base"},
	{Name: "arrows", Text: "a -> b -> c;\nc->d # why\nd -- e [color=red]\nf <- e\nf--g\ng → a--b", Graph: "a>b b>c c>d d-e e>f f-g g>a--b"},
	{Name: "quoted arrows", Text: `"a -> b" -> "c # d"`, Graph: `"a -> b">"c # d"`},
	{Name: "spaces by arrows", Text: "My trips:\nNew York -> Boston\nBoston <-> Salem", Graph: `"New York">Boston Boston-Salem`, Warnings: []string{"title", "spaces"}},
}

var tables = []formattest.Case{
	{Name: "header", Text: "source,target\na,b\nb,c", Graph: "a>b b>c", Warnings: []string{`Line 1 was parsed as a header: edges go from "source" to "target".`}},
	{Name: "columns anywhere", Text: "id,To Node,w,from_id\n1,b,5,a\n2,c,6,b", Graph: "a>b b>c", Warnings: []string{"other columns are ignored"}},
	{Name: "Gephi", Text: "Source,Target,Type\na,b,Directed\nb,c,Undirected", Graph: "a>b b-c", Warnings: []string{"both ways"}},
	{Name: "unknown header", Text: "package,needs\na,b\nb,c", Graph: "package>needs a>b b>c", Warnings: []string{"--header yes"}},
	{Name: "words in names", Text: "km,To city,From city\n1,b,a\n2,c,b", Graph: "a>b b>c", Warnings: []string{`from "From city" to "To city"`}},
	{Name: "two header rows and a total", Text: "Details,,,Values\nRoad,From city,To city,km\nx,a,b,1\nTotal,,,1", Graph: "a>b", Warnings: []string{"title", "header", "no source and no target"}},
	{Name: "keywords inside names", Text: "Back to School,Escape from LA,x\nUp,Down,y", Graph: `"Back to School">"Escape from LA" Up>Down`, Warnings: []string{"first two columns", "parsed as an edge"}},
	{Name: "origin", Text: "flight,dest,originAirport\nx,b,a\ny,c,b", Graph: "a>b b>c", Warnings: []string{`from "originAirport"`}},
	{Name: "u and v", Text: "v,u\nb,a\nc,b", Graph: "a>b b>c", Warnings: []string{`from "u" to "v"`}},
	{Name: "u and v as vertices", Text: "u,v\nv,w", Graph: "u>v v>w", Warnings: []string{"parsed as an edge"}},
	{Name: "Chinese", Text: "目标节点,源节点\n乙,甲", Graph: "甲>乙", Warnings: []string{"header"}},
	{Name: "pandas with no names", Text: ",0,1\n0,a,b\n1,b,c", Graph: "a>b b>c", Warnings: []string{`from "0" to "1"`}},
	{Name: "row numbers with no header", Text: "1,a,b\n2,b,c", Graph: "a>b b>c", Warnings: []string{"numbers the rows", "parsed as an edge"}},
	{Name: "a weighted path", Text: "1,2,5\n2,3,7", Graph: "1>2 2>3", Warnings: []string{"first two columns", "parsed as an edge"}},
	{Name: "a missing weight", Text: "x,y,cost\na,b,NA\nb,c,2", Graph: "a>b b>c", Warnings: []string{"header"}},
	{Name: "exact cells", Text: "from,to\n\" a\",\"b\\t\"\na,c", Graph: `" a">b\t a>c`, Warnings: []string{"header", "outer spaces"}},
	{Name: "header over weights", Text: "x,y,cost\na,b,1", Graph: "a>b", Warnings: []string{`from "x" to "y"`}},
	{Name: "row numbers", Text: ",x,y\n0,1,2\n1,2,3", Graph: "1>2 2>3", Warnings: []string{`from "x" to "y"`}},
	{Name: "no header", Text: "a,b\nb,c", Graph: "a>b b>c", Warnings: []string{`Line 1, "a,b", was parsed as an edge`}},
	{Name: "numbers", Text: "1,2\n3,4\n4,5", Graph: "1>2 3>4 4>5", Warnings: []string{"parsed as an edge"}},
	{Name: "semicolons", Text: "from;to;w\na;b;1,5\nb;c;2,5", Graph: "a>b b>c", Warnings: []string{"header"}},
	{Name: "tabs", Text: "from\tto\na, b\tc", Graph: `"a, b">c`, Warnings: []string{"header"}},
	{Name: "sep line", Text: "sep=;\nfrom;to\na,1;b,2", Graph: "a,1>b,2", Warnings: []string{"Line 2"}},
	{Name: "titles and blanks", Text: "Network,,\nExported,2026-01-05,\n,,\nfrom,to,\n\na,b,\n,,\nb,c,", Graph: "a>b b>c", Warnings: []string{"first 2 rows", "Line 4"}},
	{Name: "title over no header", Text: "Network\na,b\nb,c", Graph: "a>b b>c", Warnings: []string{"title", "parsed as an edge"}},
	{Name: "empty first column", Text: ",a,b\n,b,c", Graph: "a>b b>c", Warnings: []string{"parsed as an edge"}},
	{Name: "quotes", Text: "\"from\",\"to\"\n\"a,1\", \"b \"\"2\"\"\"\n", Graph: `a,1>"b \"2\""`, Warnings: []string{"header"}},
	{Name: "comments", Text: "# by \"me\", today\nfrom,to\n#general,b\n# the end,b", Graph: `"#general">b "# the end">b`, Warnings: []string{"comment", "Line 2"}},
	{Name: "an error value", Text: "from,to\n#N/A,b\n#NAME?,b", Graph: `"#N/A">b "#NAME?">b`, Warnings: []string{"header", "error value"}},
	{Name: "a root", Text: "child,parent\na,\nb,a", Graph: "a>b", Warnings: []string{"header", "one name"}},
	{Name: "header again", Text: "from,to\na,b\nfrom,to\nb,c", Graph: "a>b b>c", Warnings: []string{"header", "repeats"}},
	{Name: "an unexpected comma", Text: "from,to\na,b, Inc", Graph: "a>b", Warnings: []string{"header", "may need quotes"}},
	{Name: "spaces", Text: "a b\nb c", Graph: "a>b b>c"},
}

func TestEdgeLists(t *testing.T) { formattest.CheckGraphs(t, format.EdgeList, edgeLists) }

func TestTables(t *testing.T) { formattest.CheckGraphs(t, format.CSV, tables) }

func TestListErrors(t *testing.T) {
	formattest.CheckErrors(t, format.EdgeList, problem.DefaultLimits(), []formattest.ErrorCase{
		{Name: "empty", Text: "", Position: "1:1", Message: "no vertices"},
		{Name: "only comments", Text: "# nothing\n", Position: "1:1", Message: "no vertices"},
		{Name: "no edges", Text: "a\nb\n", Position: "1:1", Message: "expected an edge"},
		{Name: "unterminated quote", Text: "a b\nb \"c d\n", Position: "2:3", Message: "no closing quote"},
		{Name: "text after a quote", Text: "a b\n\"b\"c d\n", Position: "2:1", Message: "after the closing quote"},
		{Name: "half an arrow", Text: "a -> b\nb ->\n", Position: "2:5", Message: "each side"},
		{Name: "a missing arrow", Text: "a -> b\nb c\n", Position: "2:1", Message: "no arrow"},
		{Name: "an unexpected arrow", Text: "a b\nb c\nc -> d\n", Position: "3:1", Message: "has an arrow"},
		{Name: "Latin-1", Text: "a b\nb caf\xe9\n", Position: "2:6", Message: "UTF-8"},
		{Name: "UTF-16", Text: "a\x00 \x00b\x00", Position: "1:2", Message: "zero byte"},
	})
	formattest.CheckErrors(t, format.CSV, problem.DefaultLimits(), []formattest.ErrorCase{
		{Name: "only a header", Text: "source,target\n", Position: "1:1", Message: "no vertices"},
		{Name: "an open cell", Text: "from,to\na,\"b\nb,c\n", Position: "2:1", Message: "no closing quote"},
		{Name: "bare quote", Text: "from,to\n\na,5\" disk\n", Position: "3:1", Message: "quote inside"},
		{Name: "wide", Text: "from,to\n" + strings.Repeat("\"\n\",", 1<<16), Position: "2:1", Message: "too many columns"},
		{Name: "an undecodable header", Text: "\xd6\xd5\xb5\xe3,\xc6\xf0\xb5\xe3\n1,2", Position: "1:1", Message: "终点,起点"},
		{Name: "no endpoints", Text: "a,b,1\n,,5\n", Position: "2:1", Message: "empty cell"},
	})
}

// generateLargeList returns a list of random edges, each written by a format that takes two numbers.
func generateLargeList(edges int, line string) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	var text []byte
	for range edges {
		text = fmt.Appendf(text, line, random.IntN(edges/4), random.IntN(edges/4))
	}
	return text
}

var largeLists = []struct{ name, line string }{
	{"numbers", "%d %d\n"},
	{"SNAP", "%d\t%d\r\n"},
	{"modules", "example.org/group/module%d@v1.2.3 example.org/group/module%d@v1.2.3\n"},
	{"accents", "é%d é%d\n"},
	{"arrows", "n%d -> n%d\n"},
}

func TestNoAllocationPerLine(t *testing.T) {
	for _, list := range largeLists {
		text := generateLargeList(20_000, list.line)
		allocations := testing.AllocsPerRun(1, func() {
			if g, err := format.ParseGraph(format.File{Bytes: text, Format: format.EdgeList}, problem.DefaultLimits(), nil); err != nil || len(g.Edges) != 20_000 {
				t.Fatalf("%s: %v", list.name, err)
			}
		})
		if allocations > 1000 {
			t.Errorf("%s: %v allocations", list.name, allocations)
		}
	}
}

func BenchmarkMillionEdges(b *testing.B) {
	for _, list := range largeLists {
		b.Run(list.name, func(b *testing.B) {
			text := generateLargeList(1_000_000, list.line)
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if _, err := format.ParseGraph(format.File{Bytes: text, Format: format.EdgeList}, problem.DefaultLimits(), nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func FuzzEdgeList(f *testing.F) { formattest.Fuzz(f, format.EdgeList, edgeLists) }

func FuzzCSV(f *testing.F) { formattest.Fuzz(f, format.CSV, tables) }

// Above a few thousand vertices, rows are read in batches.
func TestLargeListKeepsEveryRow(t *testing.T) {
	const edgeCount = 10_007
	var text strings.Builder
	for i := range edgeCount {
		fmt.Fprintf(&text, "n%d n%d\n", i, i+1)
	}
	g := formattest.MustParse(t, text.String(), format.EdgeList)
	if last := g.Edges[len(g.Edges)-1]; len(g.Edges) != edgeCount || g.Name(last.From) != "n10006" || g.Name(last.To) != "n10007" {
		t.Errorf("got %d edges, the last of them %v", len(g.Edges), last)
	}
	formattest.CheckErrors(t, format.EdgeList, problem.DefaultLimits(), []formattest.ErrorCase{
		{Name: "the first of two errors", Text: text.String() + "a -> b\n\"c", Position: "10008:1", Message: "has an arrow"},
		{Name: "an error after a batch", Text: text.String() + "\"c", Position: "10008:1", Message: "no closing quote"},
	})
}
