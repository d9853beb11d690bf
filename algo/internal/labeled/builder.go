package labeled

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// Builder constructs a Graph within limits. Its errors have no span; the parser adds one.
type Builder struct {
	*Graph
	Limits problem.Limits

	overloadCounts map[string]int // by function name
}

// NewBuilder returns a builder of an empty graph.
func NewBuilder(limits problem.Limits) Builder { return Builder{Graph: &Graph{}, Limits: limits} }

// InternVertex returns the vertex with the given name, and adds it if it is new. It copies name.
func (b *Builder) InternVertex(name string) (int32, *diagnostic.Diagnostic) {
	v := b.names.intern(name)
	if int(v) > b.Limits.Vertices {
		return 0, newLimitError(diagnostic.TermVertex.Count(b.Limits.Vertices))
	}
	return v, nil
}

// CheckEdgeCount returns an error if the graph cannot take addedCount more edges.
func (b *Builder) CheckEdgeCount(addedCount int64) *diagnostic.Diagnostic {
	if addedCount > int64(b.Limits.Edges-len(b.Edges)) {
		return newLimitError(diagnostic.TermEdge.Count(b.Limits.Edges))
	}
	return nil
}

// AppendEdge adds an edge. The caller has called CheckEdgeCount.
func (b *Builder) AppendEdge(edge graph.Edge, isUndirected bool) {
	if isUndirected && b.Undirected == nil {
		b.Undirected = make([]bool, len(b.Edges))
	}
	if b.Undirected != nil {
		b.Undirected = append(b.Undirected, isUndirected)
	}
	b.Edges = append(Reserve(b.Edges, 1), edge)
}

// RemoveLastEdge undoes the latest call of AppendEdge.
func (b *Builder) RemoveLastEdge() {
	if b.Edges = b.Edges[:len(b.Edges)-1]; b.Undirected != nil {
		b.Undirected = b.Undirected[:len(b.Edges)]
	}
}

// SetLabel sets v's label to a result of NormalizeLabel.
func (b *Builder) SetLabel(v int32, label string) {
	for len(b.labels) <= int(v) {
		b.labels = append(b.labels, "")
	}
	b.labels[v] = label
}

func newLimitError(limit diagnostic.Quantity) *diagnostic.Diagnostic {
	return diagnostic.New(diagnostic.CodeLimitExceeded, "labeled.graphLimit", limit)
}
