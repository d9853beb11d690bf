package dot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	gonumdot "gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"chokepoint/algo/internal/format"
	"chokepoint/algo/problem"
)

// generateStatements returns random statements, with a space between tokens.
func generateStatements(random *rand.Rand, depth int) string {
	choose := func(options ...string) string { return options[random.IntN(len(options))] }
	generateOperand := func() string {
		if depth < 3 && random.IntN(4) == 0 {
			return choose("", "subgraph ") + "{ " + generateStatements(random, depth+1) + " }"
		}
		return choose("a", "b", `"b"`, "c_1", "é", "7", "-1.5", `"x;y"`) + choose("", "", " : p", " : p : n")
	}
	var statements []string
	for range random.IntN(5) {
		attributes := choose("[ ]", "[ k = v ]", `[ k = 1 , m = "]" ; n = <<b>x</b>> ] [ k = v ]`)
		statement := choose("k = v", "graph "+attributes, "node "+attributes, "edge "+attributes, "d "+attributes)
		if random.IntN(3) > 0 {
			statement = generateOperand()
			for range random.IntN(4) {
				statement += " -> " + generateOperand()
			}
		}
		statements = append(statements, statement+choose("", " ;", " /*;*/", " //}\n"))
	}
	return strings.Join(statements, " ")
}

// oracle evaluates gonum's syntax tree recursively.
type oracle struct {
	names []string // in order of first appearance
	edges []string
}

// visit evaluates a node of the tree, and returns the indexes in o.names of the vertices in it.
func (o *oracle) visit(node any) (vertices []int) {
	switch node := node.(type) {
	case *ast.Node:
		name := strings.Trim(node.ID, `"`)
		if !slices.Contains(o.names, name) {
			o.names = append(o.names, name)
		}
		return []int{slices.Index(o.names, name)}
	case *ast.NodeStmt:
		return o.visit(node.Node)
	case *ast.Subgraph:
		for _, statement := range node.Stmts {
			vertices = append(vertices, o.visit(statement)...)
		}
	case *ast.EdgeStmt:
		operands := [][]int{o.visit(node.From)}
		for edge := node.To; edge != nil; edge = edge.To {
			operands = append(operands, o.visit(edge.Vertex))
		}
		for i, heads := range operands[1:] {
			for _, from := range operands[i] {
				for _, to := range heads {
					o.edges = append(o.edges, o.names[from]+">"+o.names[to])
				}
			}
		}
		vertices = slices.Concat(operands...)
	}
	slices.Sort(vertices)
	return slices.Compact(vertices)
}

// TestParseMatchesGonum compares acceptance, vertices and edges, on valid graphs and on graphs with one token replaced.
func TestParseMatchesGonum(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 1))
	replacements := []string{"", "", "z", "->", "=", ":", ";", "[", "]", "{", "}", "node"}
	acceptedCount, rejectedCount := 0, 0
	for round := range 3000 {
		tokens := strings.Split(generateStatements(random, 0), " ")
		if round%2 == 1 {
			tokens[random.IntN(len(tokens))] = replacements[random.IntN(len(replacements))]
		}
		text := "digraph { first ; " + strings.Join(tokens, " ") + " }"
		g, err := format.ParseGraph(format.File{Bytes: []byte(text), Format: format.DOT}, problem.DefaultLimits(), nil)
		file, oracleErr := gonumdot.ParseString(text)
		if oracleErr != nil {
			// gonum lacks Graphviz's lists of nodes, `a, b`.
			if rejectedCount++; err == nil && (round%2 == 0 || !strings.Contains(text, ",")) {
				t.Fatalf("%s: accepted, but gonum reports %v", text, oracleErr)
			}
			continue
		}
		if acceptedCount++; err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		var expected, got oracle
		expected.visit(&ast.Subgraph{Stmts: file.Graphs[0].Stmts})
		for v := range int32(g.Len()) {
			got.names = append(got.names, g.Name(v+1))
		}
		for _, edge := range g.Edges {
			got.edges = append(got.edges, fmt.Sprint(g.Name(edge.From), ">", g.Name(edge.To)))
		}
		if !slices.Equal(got.names, expected.names) || !slices.Equal(got.edges, expected.edges) {
			t.Fatalf("%s: got %v, expected %v", text, got, expected)
		}
	}
	if acceptedCount < 1500 || rejectedCount < 500 {
		t.Errorf("%d texts accepted and %d rejected; expected at least 1500 and 500", acceptedCount, rejectedCount)
	}
}
