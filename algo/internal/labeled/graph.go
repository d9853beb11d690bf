// Package labeled holds graphs whose vertices have names, and maps them to the numbered vertices of the solvers.
package labeled

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
)

// Graph is a parsed graph file. Its vertices are numbered from 1, in order of first appearance.
type Graph struct {
	Format     string
	Edges      []graph.Edge // in file order
	Undirected []bool       // by edge; nil if no edge is undirected
	Warnings   []*diagnostic.Diagnostic
	// NaturalRoot is the root that the file itself defines, such as a lock file's project, or 0.
	NaturalRoot int32
	Functions   []Function // of a compiler's dump, in file order
	Attributes

	names         nameTable
	labels        []string // by vertex, up to the last vertex that has a label
	numberedCount int      // if positive, the vertices are named 1..numberedCount and names is empty
}

// NamePlaceholder stands for the vertex's name in a label, so that vertices can share a default label.
// Parsers reject text that contains this character.
const NamePlaceholder = "\x00"

// NewNumberedGraph returns a graph whose vertices are named 1..vertexCount. Its default root is vertex 1.
func NewNumberedGraph(vertexCount int, edges []graph.Edge, isUndirected bool) *Graph {
	g := &Graph{Edges: edges, numberedCount: vertexCount}
	if isUndirected {
		g.Undirected = slices.Repeat([]bool{true}, len(edges))
	}
	return g
}

// Len returns the number of vertices.
func (g *Graph) Len() int { return max(g.numberedCount, g.names.len()) }

// Name returns v's name. It is untrusted text: see QuoteName.
func (g *Graph) Name(v int32) string {
	if g.numberedCount > 0 {
		return strconv.Itoa(int(v))
	}
	return g.names.viewName(v)
}

// QuotedName returns v's name as it is typed in a query.
func (g *Graph) QuotedName(v int32) string { return QuoteName(g.Name(v)) }

// Label returns the first non-empty line of v's label as plain, untrusted text.
// It is "" if v has no label, or if the label equals the name.
func (g *Graph) Label(v int32) string {
	if int(v) >= len(g.labels) || g.labels[v] == "" || g.labels[v] == NamePlaceholder {
		return ""
	}
	label, name := g.labels[v], g.Name(v)
	if strings.Contains(label, NamePlaceholder) {
		line := NormalizeLabel(name)
		visibleCount := MaxLabelLength/max(1, utf8.RuneCountInString(line)) + 1 // later placeholders are truncated
		label = NormalizeLabel(strings.Replace(label, NamePlaceholder, line, visibleCount))
	}
	if label == name {
		return ""
	}
	return label
}

// Lookup returns the vertex with the given name, or 0.
func (g *Graph) Lookup(name string) int32 {
	if g.numberedCount == 0 {
		return g.names.find(name)
	}
	if v, err := strconv.Atoi(name); err == nil && 1 <= v && v <= g.numberedCount {
		return int32(v)
	}
	return 0
}

// MaxLabelLength is the number of characters to which NormalizeLabel truncates.
const MaxLabelLength = 200

// NormalizeLabel returns a copy of label's first non-empty line, with white space collapsed, truncated to MaxLabelLength.
func NormalizeLabel(label string) string {
	line, length, followsSpace := make([]byte, 0, 256), 0, false
	for rest := TrimLeadingSpace(label); rest != "" && rest[0] != '\r' && rest[0] != '\n' && length <= MaxLabelLength; {
		r, size := utf8.DecodeRuneInString(rest)
		isSpace := (r <= ' ' || r >= utf8.RuneSelf) && IsSpace(r)
		if !isSpace {
			if followsSpace {
				line, length = append(line, ' '), length+1
			}
			line, length = append(line, rest[:size]...), length+1
		}
		rest, followsSpace = rest[size:], isSpace
	}
	return diagnostic.Truncate(string(line), MaxLabelLength)
}
