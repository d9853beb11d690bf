package main

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
)

func TestQueriesByVertexName(t *testing.T) {
	const entry = "The root is entry (lo = 0; hi = n).\n"
	checkCommandCases(t, []commandCase{
		{"solve dominators --graph control-flow.dot", "entry left\nentry \"return mid\"", 0, "1\n2\n", entry},
		{"solve roads --graph modules.edges", "shop sql@v3.0.0", 0, "3\n", "The root is shop.\n"},
		{"solve sabotage --graph routers.graphml", "Harbour Island", 0, "2\n", "The root is r1 (Head office).\n"},
		{"explain sabotage --graph routers.graphml", "Harbour Island", 0, "event 1 (r4 r5): …\n  r5: Island\n  r6: Lighthouse\n", "…"},
		{"explain dominators --graph control-flow.dot --json", "entry left", 0, `…"vertices":["left"]…`, entry},
		{"solve dominators --graph control-flow.dot", "entry lefft", 2, "", entry + "<stdin>:1:7: …nearest name is left\n…"},
		{"solve dominators --graph control-flow.dot --root found", "found test", 2, "", "…Excluded 7 vertices…<stdin>:1:7: …does not reach test…"},
		{"solve roads --graph control-flow.dot", "entry left", 2, "", entry + "control-flow.dot: …test → probe → compare → right → test…"},
		{"solve roads --graph routers.graphml", "r1 r2", 2, "", "…undirected edge…routers.graphml: …cycle…"},
		{"solve roads --graph -", "a b", 2, "", "…cannot both be standard input\n"},
	})
}

func TestTree(t *testing.T) {
	const loop = "a -> b -> c -> d\nc -> b"
	checkCommandCases(t, []commandCase{
		{"tree", loop, 0, "b\ta\t2\nc\tb\t1\nd\tc\t0\n", "The root is a.\n"},
		{"tree --reverse", loop, 0, "c\td\t2\nb\tc\t1\na\tb\t0\n", "The root is d.\n"},
		{"tree --root b --unreached", loop, 0, "a\n", "The root is b.\nExcluded 1 vertex…"},
		{"tree --remove b", loop, 0, "Removing b cuts off 2 vertices: c and d.…", "…"},
		{"tree --remove c --remove b", loop, 0, "Removing the edge c → b cuts nothing off…", "…"},
		{"tree --reverse --remove b --remove c", loop, 0, "Removing the edge b → c cuts off 2 vertices: a and b.…", "…"},
		{"tree --remove b --dot", loop, 0, "digraph …Dominator tree…", "…"},
		{"tree", "a c\nb c", 0, "c\ta\t0\n", "The root is a. Other candidates for --root: b.\n…"},
		{"tree roads.txt", "", 0, "2\t1\t1\n3\t1\t0\n4\t1\t0\n5\t2\t0\n6\t1\t0\n", "The root is 1.\n"},
		{"tree routers.graphml --labels", "", 0, "r4\tr1\t2\tHarbour\n…", "…"},
		{"tree --root e", loop, 2, "", "<stdin>: invalid root…"},
		{"tree --format dot", "digraph {" + strings.Repeat("{", 100_000), 2, "", "<stdin>:1:…"},
		{"tree --dot", loop, 2, "", "chokepoint: --dot requires --remove or --remove-vertex\n"},
		{"tree --edges", loop, 0, "a\tb\t3\nb\tc\t2\nc\td\t1\n", "…"},
		{"tree --edges --reverse", "a b\nb c", 0, "b\tc\t2\na\tb\t1\n", "…"},
		{"tree --path d", "a b\nb c\nc d\na c", 0, "a\nc\nd\n", "…"},
		{"tree routers.graphml --remove r4", "", 0, "Removing Harbour cuts off 2 vertices: Island and Lighthouse. Every path from Head office to them goes through it.\n", "…"},
		{"tree --remove-vertex b --remove-vertex c", "a b\na c\nb d\nc d", 0, "Removing b and c together cuts off 1 vertex: d.\n", "…"},
		{"tree --remove b --remove-vertex c", loop, 2, "", "…can't be used together…"},
		{"tree --reverse", "entry -> fail\nentry -> ok", 0, "entry\t(exit)\t0\nfail\t(exit)\t0\nok\t(exit)\t0\n", "The root is (exit), a virtual vertex that joins the exits fail and ok.\n"},
		{"tree --reverse --root ok", "entry -> fail\nentry -> ok", 0, "entry\tok\t0\n", "The root is ok.\nExcluded 1 vertex…"},
		{"tree", "m go@1.22\nm x.io/a@v1.0.0\nx.io/a@v1.0.0 go@1.21\ngo@1.22 toolchain@go1.22", 0, "x.io/a@v1.0.0\tm\t0\n", "The root is m.\nDropped 3 vertices…go list -deps -json.\n"},
		{"tree", "me@x.io go@x.io\ngo@x.io you@x.io", 0, "go@x.io\tme@x.io\t1\n…", "The root is me@x.io.\n"},
	})
}

// Both directions exist, but only a → b lies on a path to the exit.
func TestReversedTreeRemovesEdgeAsWrittenInFile(t *testing.T) {
	const graph = "a -> b\nb -> a\nb -> exit"
	checkCommandCases(t, []commandCase{
		{"tree --root exit --reverse --remove a --remove b", graph, 0, "Removing the edge a → b …1 vertex: a.…", "…"},
		{"tree --root exit --reverse --remove b --remove a", graph, 0, "Removing the edge b → a cuts nothing off…", "…"},
	})
}

// gcc joins a function's entry to its exit with an invisible edge, which must not count as a path.
func TestInvisibleEdgesInCompilerDumpAreIgnored(t *testing.T) {
	status, stdout, stderr := runCommandLine("tree ../../internal/format/dot/testdata/loops.dot --root magnitude", nil)
	if status != 0 || !strings.Contains(stderr, "invisible edges") ||
		!strings.Contains(stdout, "fn_0_basic_block_1\t") || strings.Contains(stdout, "fn_0_basic_block_1\tfn_0_basic_block_0\t") {
		t.Errorf("status %d\n%s%s", status, stderr, stdout)
	}
}

func TestControlCharactersInNamesAreEscaped(t *testing.T) {
	enterFixtureDirectory(t)
	const name = "\x1b[2J\u009b\u202e\x7f\U000e0001<a>"
	dot := `digraph { "` + name + `" [label="x` + name + `", URL="javascript:1"]; r -> "` + name + `" }`
	if err := createFile("g.dot", []byte(dot), false); err != nil {
		t.Fatal(err)
	}
	query := "r " + strconv.Quote(name)
	for _, line := range []string{
		"tree g.dot --labels", "tree g.dot --reverse", "tree g.dot --root " + name, "tree g.dot --root y" + name, "tree " + name,
		"explain roads --graph g.dot", "explain roads --graph g.dot --dot", "explain roads --graph g.dot --json",
	} {
		_, stdout, stderr := runCommandLine(line, strings.NewReader(query))
		if all := stdout + stderr; strings.ContainsAny(all, "\x1b\u009b\u202e\x7f\U000e0001") || strings.Contains(all, "javascript") || !strings.Contains(all, "[2J") {
			t.Errorf("%q: %q", line, all)
		}
	}
	_, stdout, _ := runCommandLine("explain roads --graph g.dot --json", strings.NewReader(query))
	var actual struct{ Vertices []string }
	if err := json.Unmarshal([]byte(stdout), &actual); err != nil || len(actual.Vertices) != 1 || actual.Vertices[0] != name {
		t.Errorf("the name does not read back from %s: %v", stdout, err)
	}
}

func TestTreeWithAttributes(t *testing.T) {
	const sized = `digraph { r -> a -> b; r -> big; r -> x [color=green]; node [size=9]; x -> y -> z -> w; a [size=1]; b [size=0.5, label=B]; big [size=88] }`
	checkCommandCases(t, []commandCase{
		{"tree --weight size --labels", sized, 0, "big\tr\t0\t\t88\nx\tr\t3\t\t27\n…a\tr\t1\t\t1.5\nb\ta\t0\tB\t0.5\n", "…is missing, and counts as 0, for 2 vertices: r and x.\n"},
		{"tree --weight size --remove x", sized, 0, "…What is cut off weighs 27 (size).\n", "…"},
		{"tree --weight bytes", sized, 2, "", "…the numeric attributes are size\n"},
		{"tree --weight size roads.txt", "", 2, "", "…no numeric vertex attribute\n"},
		{"tree --exclude-edges color", "digraph { r -> x [color=green]; x -> y }", 0, "", "The root is r.…"},
		{"tree --exclude-edges color=green --unreached", sized, 0, "x\ny\nz\nw\n", "The root is r.…Excluded 1 edge by attribute.…"},
		{"tree --exclude-edges color=red --unreached", sized, 0, "", "…No edge has the attribute \"color=red\"…"},
	})
}

func TestTreeJSON(t *testing.T) {
	const graph, vertices = `digraph { r -> "=a" -> b; b [label="x\"y"] }`, `{"root":"r","vertices":[` +
		`{"name":"=a","label":"","idom":"r","dominated":1,"retained":2},{"name":"b","label":"x\"y","idom":"=a","dominated":0,"retained":1}]`
	checkCommandCases(t, []commandCase{
		{"tree --json", graph, 0, vertices + "}\n", "…"},
		{"tree --json --edges", graph, 0, vertices + `,"edges":[{"from":"r","to":"=a","dominated":2,"retained":2},{"from":"=a","to":"b","dominated":1,"retained":1}]}` + "\n", "…"},
		{"tree --json --remove-vertex =a", graph, 0, vertices + `,"disconnected":["b"]}` + "\n", "…"},
		{"tree --json --remove b", graph, 0, vertices + `,"disconnected":[]}` + "\n", "…"},
		{"tree --json --remove r --remove =a", graph, 0, vertices + `,"disconnected":["=a","b"]}` + "\n", "…"},
		{"tree --json", "digraph { r }", 0, `{"root":"r","vertices":[]}` + "\n", "…"},
	})
}

func TestCompilerDumpIsRootedByFunctionName(t *testing.T) {
	const dump = `digraph {
		subgraph "cluster_f" { fn_0_basic_block_0 -> fn_0_basic_block_2 -> fn_0_basic_block_3 -> fn_0_basic_block_4 -> fn_0_basic_block_1 }
		subgraph "cluster_main" { fn_1_basic_block_0 -> fn_1_basic_block_2 -> {fn_1_basic_block_3 fn_1_basic_block_1} }
	}`
	checkCommandCases(t, []commandCase{
		{"tree", dump, 0, "fn_0_basic_block_2\t…", "The function is f. Other functions for --root: main. The root is fn_0_basic_block_0.\n"},
		{"tree --root main", dump, 0, "fn_1_basic_block_2\tfn_1_basic_block_0\t2\n…", "The function is main. …"},
		{"tree --reverse", dump, 0, "fn_0_basic_block_4\tfn_0_basic_block_1\t3\n…", "The function is f. …The root is fn_0_basic_block_1.\n"},
		{"tree --reverse --root main", dump, 0,
			"fn_1_basic_block_2\t(exit)\t1\nfn_1_basic_block_0\tfn_1_basic_block_2\t0\nfn_1_basic_block_3\t(exit)\t0\nfn_1_basic_block_1\t(exit)\t0\n", "…"},
	})
}

func TestNewEdgeOfUndirectedGraphGoesBothWays(t *testing.T) {
	enterFixtureDirectory(t)
	if err := createFile("path.dot", []byte("graph { a -- b -- c -- d }"), false); err != nil {
		t.Fatal(err)
	}
	if _, stdout, _ := runCommandLine("solve dominators --graph path.dot", strings.NewReader("a d\nd a\n")); stdout != "2\n2\n" {
		t.Errorf("got %q", stdout)
	}
}
