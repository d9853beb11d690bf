package graph

// Kind is a class of graphs.
type Kind uint8

// The kinds of graph.
const (
	KindDirected Kind = iota
	KindAcyclic
	KindUndirected
)

// MaxEdges returns the number of edges in the largest simple graph of this kind on n vertices.
func (k Kind) MaxEdges(n int) int {
	if k == KindDirected {
		return n * (n - 1)
	}
	return n * (n - 1) / 2
}
