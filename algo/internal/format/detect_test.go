package format

import (
	"strings"
	"testing"
)

// detect returns the format of a text in which a slash is a line break, or the error's text.
func detect(name, text string, preferContest bool) string {
	detected, err := Detect(File{Name: name, Bytes: []byte(strings.ReplaceAll(text, "/", "\n"))}, preferContest)
	if err != nil {
		return err.Error()
	}
	return detected
}

func TestDetectByExtension(t *testing.T) {
	for name, expected := range map[string]string{
		"a.dot": DOT, "dir/A.GV": DOT, "a.GraphML": GraphML, "a.xml": GraphML, "a.b.csv": CSV, "a.csv.gz": CSV, "a.mtx": MatrixMarket,
		"a.tsv": EdgeList, "a.edges": EdgeList, "a.edgelist": EdgeList, "a.el": EdgeList,
		"a.txt": Contest, "a.in": Contest, "dot": Contest, "a.dot/b": Contest, "": Contest,
	} {
		if actual := detect(name, "1 2/2 3", true); actual != expected {
			t.Errorf("%q: got %q, expected %q", name, actual, expected)
		}
	}
}

func TestDetectByContentInEveryMode(t *testing.T) {
	for expected, texts := range map[string][]string{
		DOT:          {"digraph{", "DiGraph G\t{", "# c/strict graph \"g\" { a -- b }", "```dot/digraph G {/ a -> b/}/```"},
		GraphML:      {"<graphml>", "<?xml version=\"1.0\"?>/<!-- c -->/<graphml xmlns=\"x\">"},
		MatrixMarket: {"%%MatrixMarket matrix coordinate pattern general/2 2 1/1 2"},
		EdgeList: {
			"app go@1.26", "app a@v1/a@v1 b@v2/", "a b/b c", "graph a/a b", "a b 1/b c 2", "a b calls/b c reads", "import lib/lib util",
			"# Nodes: 3 Edges: 2/3\t4/1\t2/", "u v/1 2/2 3", "1 2 {}/2 3 {}", "10.0.0.1 10.0.0.2/10.0.0.2 10.0.0.3", "[root] a/a b",
			"a -> b", "a -- b", "1 -> 2/2 -> 3", "New York -> Boston", "from\tto/New York\tBoston", "a b 1,5/b c 2,5", "0,a 0,b/0,b 1,b",
			"a -> b/b -> c/c ->/c -> d", "a -> b/b -", "a b/b c/c", "p q/q r", "graph lib/lib util {}", "a b/a c/#/a c",
		},
		CSV: {
			"source,target/a,b", "From;To;Cost/1;2;3,5", "package,needs/a,b/b,c", "New York,San Jose/San Jose,Los Angeles",
			"Source Node,Target Node/New York,San Jose", "My links//source,target/a,b", "Alpha Inc.,Beta S.A.,4/Beta S.A.,Gamma Ltd.,5",
		},
		Contest: {
			"6 7 3/1 2", "3 2 1/1 2/2 3.5/1 3", "3 2 1/1 2/2 x/1 3", "3,2,1/1,2,/2,3,", "３ ２ １/１ ２/２ ３", "3 2 1 1 2 2 3 1",
			"1/3 2 1/1 2/2 3/1 3", "Sample Input 1:/3 2 1/1 2/2 3", "# Sample/3 2 1/1 2/2 3", "n m q/3 2 1/1 2/2 3", "1 0 0",
			"Input/3 2 1/1 2/2 3/1 3/Output/0", "```/3 2 1/1 2/```", "3 2 1/1 2/2 3/1/1 2", "3 2/1 2/2 3/1/1 x",
			"3&nbsp;2&nbsp;1/1&nbsp;2/2&nbsp;3", "99999 99999/" + strings.Repeat("1 2/", 99_999) + "1/1 x",
		},
	} {
		for _, text := range texts {
			for _, preferContest := range []bool{false, true} {
				if actual := detect("", text, preferContest); actual != expected {
					t.Errorf("%.60q, preferContest %v: got %q, expected %q", text, preferContest, actual, expected)
				}
			}
		}
	}
}

func TestNumbersAreContestInputOnlyWhereOneIsExpected(t *testing.T) {
	for _, text := range []string{"1 2/2 3/1 3", "0 1/0 2", "1 2 5/2 3 7", "5 5/1 2/2 3", "3 2/1 2/2 3", "6 7", "Input/1 2/2 3", "1 2 0.5/2 3 1", "3/1 2/2 3", "5\t2\t9/2\t3\t/3\t4\t7"} {
		if inProblem, inGraph := detect("", text, true), detect("", text, false); inProblem != Contest || inGraph != EdgeList {
			t.Errorf("%q: got %q and %q", text, inProblem, inGraph)
		}
	}
}

func TestUnsupportedFormatsAreNamed(t *testing.T) {
	for expected, texts := range map[string][]string{
		"GML":            {"graph [/node [ id 0 ]/]", "Creator \"igraph\"/Version 1/graph/[/directed 0"},
		"Pajek":          {"*Vertices 2/1 \"a\"/2 \"b\"/*Arcs/1 2", "% note/*Network x/*vertices 1"},
		"TGF":            {"1 First node/2 Second node/#/1 2 label", "a/b/#/a b"},
		"DIMACS":         {"c note/p edge 3 2/e 1 2/e 2 3", "p sp 2 1/a 1 2 5"},
		"GEXF":           {"<?xml version=\"1.0\"?>/<gexf>"},
		"HTML":           {"<!DOCTYPE html>/<html>"},
		"xlsx":           {"PK\x03\x04\x00\x00xl\x2fworkbook.xml spreadsheet"},
		"archive":        {"PK\x03\x04\x00\x00a.in"},
		"bip":            {"% bip unweighted/1 1/1 2"},
		"JSON":           {`{"nodes": []}`, "[[1, 2], [2, 3]]", "{/  \"a\": 1/}"},
		"source code":    {"#include <cstdio>/int main() {}", "n, m = map(int, input().split())", "package main/func main() {/}"},
		"tuple":          {"(0, 0) (0, 1) {}/(0, 1) (1, 1) {}", "('a', 'b')/('b', 'c')"},
		"several words":  {"to be or not to be/that is the question"},
		"adjacency list": {"a b c/b d/c d/d", "a: b c/b: c", "a: b/b: c", "1 2 3/2 4/3 4/4", "a b c/b c d/c d a", "0 1 2 3/1 2/2"},
		"adjacency matrix": {
			"0 1 1/0 0 1/0 0 0", "0,5,0,2/5,0,1,0/0,1,0,3/2,0,3,0", ",a,b/a,0,1/b,1,0", "a b/a 0 1/b 1 0", ",0,1/0,0,1/1,1,0",
			"3/0 1 1/0 0 1/0 0 0", "a,b,c/0,1,1/0,0,1/0,0,0", strings.Repeat(strings.Repeat("0 ", 100)+"/", 100),
		},
	} {
		for _, text := range texts {
			if actual := detect("", text, false); !strings.Contains(actual, expected) {
				t.Errorf("%.60q: got %q, expected %q", text, actual, expected)
			}
		}
	}
}
