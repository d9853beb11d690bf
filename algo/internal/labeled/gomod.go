package labeled

import (
	"bytes"
	"slices"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// SimplifyGoModGraph returns g, unless it is the output of go mod graph. It then returns a copy without the go@ and
// toolchain@ vertices, which are not modules, and with a warning that says what the graph means.
func (g *Graph) SimplifyGoModGraph() *Graph {
	if !g.IsGoModGraph() {
		return g
	}
	b := NewBuilder(problem.DefaultLimits())
	number := make([]int32, g.Len()+1)
	for v := int32(1); int(v) <= g.Len(); v++ {
		if name := g.Name(v); !isGoVersion(name) {
			number[v] = b.names.intern(name)
		}
	}
	for _, e := range g.Edges {
		if number[e.From] != 0 && number[e.To] != 0 {
			b.AppendEdge(graph.Edge{From: number[e.From], To: number[e.To]}, false)
		}
	}
	b.Format, b.Attributes, b.Warnings = g.Format, g.Attributes, slices.Clip(g.Warnings)
	if droppedCount := g.Len() - b.Len(); droppedCount > 0 {
		b.Warnings = append(b.Warnings, diagnostic.NewWarning(diagnostic.CodeImport, "labeled.goVersionsDropped", diagnostic.TermVertex.Count(droppedCount)))
	}
	b.Warnings = append(b.Warnings, diagnostic.NewWarning(diagnostic.CodeImport, "labeled.goModGraph"))
	return b.Graph
}

// IsGoModGraph reports whether every edge leads to a Go version or a module version, and one is unmistakably Go's.
func (g *Graph) IsGoModGraph() bool {
	if g.numberedCount > 0 || g.Undirected != nil || g.labels != nil || g.NaturalRoot != 0 || g.WeightName != "" || isGoVersion(g.Name(1)) {
		return false
	}
	hasGoName := false
	for _, e := range g.Edges {
		path, version, _ := bytes.Cut(g.names.nameBytes(e.To), []byte("@"))
		switch {
		case len(version) > 0 && version[0] == 'v':
			host, _, hasSlash := bytes.Cut(path, []byte("/"))
			hasGoName = hasGoName || hasSlash && bytes.IndexByte(host, '.') > 0
		case isGoVersion(g.Name(e.To)):
			hasGoName = true
		default:
			return false
		}
	}
	return hasGoName
}

func isGoVersion(name string) bool {
	version, isGo := strings.CutPrefix(name, "go@")
	return isGo && version != "" && version[0]-'0' <= 9 || strings.HasPrefix(name, "toolchain@")
}
