package shape

import (
	"math"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/random"
)

// Build returns a graph in which vertex 1 reaches all n vertices, with labels
// and edges shuffled, and no parallel edges or self-loops. m must be in n-1..kind.MaxEdges(n).
func (s Shape) Build(kind graph.Kind, n, m int, r *random.Source) []graph.Edge {
	nonTreeCount := m - n + 1
	core := int32(min(n, max(n/2, 2*int(math.Sqrt(float64(m)))+2)))
	setCapacity, isDense := nonTreeCount, int64(core)*int64(core) <= maxMatrixBitsPerEdge*int64(m)
	if isDense {
		setCapacity = min(nonTreeCount, 2*n)
	}
	b := builder{kind: kind, n: int32(n), parent: make([]int32, n+1), nonTreeEdges: graph.NewEdgeSet(setCapacity)}
	edges := make([]graph.Edge, 0, m)
	for v := int32(2); v <= b.n; v++ {
		b.parent[v] = s.chooseParent(r, v, b.n)
		edges = append(edges, graph.Edge{From: b.parent[v], To: v})
	}

	// Edges beyond the shape's proposals join only the vertices 1..core. The other vertices
	// keep a low degree: without them, a dense graph has no small cut and no dominators.
	for i := int32(0); i < 4*b.n && len(b.nonTreeEdges.Edges) < min(nonTreeCount, 2*n); i++ {
		b.add(s.proposeEdge(r, i, b.n))
	}
	for !isDense && len(b.nonTreeEdges.Edges) < nonTreeCount {
		b.add(randomEdge(r, core))
	}
	edges = append(edges, b.nonTreeEdges.Edges...)
	if len(edges) < m {
		matrix := newAdjacencyMatrix(kind, core, edges)
		for len(edges) < m {
			edges = matrix.appendRandomEdges(edges, m, r)
		}
	}
	return shuffleGraph(edges, n, kind, r)
}

// maxMatrixBitsPerEdge is the density from which an adjacencyMatrix is smaller than a hash set of the edges.
const maxMatrixBitsPerEdge = 64

// adjacencyMatrix is a bit set of the edges among the vertices 1..size, and of their self-loops. A complete graph takes
// about m ln m samples, nearly all of them duplicates, which this rejects without a cache miss.
type adjacencyMatrix struct {
	kind  graph.Kind
	size  int32
	words []uint64
}

func newAdjacencyMatrix(kind graph.Kind, size int32, edges []graph.Edge) *adjacencyMatrix {
	a := &adjacencyMatrix{kind, size, make([]uint64, int(size)*int(size)/64+1)}
	for v := int32(1); v <= size; v++ {
		a.add(graph.Edge{From: v, To: v})
	}
	for _, e := range edges {
		if max(e.From, e.To) <= size {
			a.add(e)
		}
	}
	return a
}

// add reports whether e was new.
func (a *adjacencyMatrix) add(e graph.Edge) bool {
	index := uint((e.From-1)*a.size + e.To - 1)
	word, bit := &a.words[index/64], uint64(1)<<(index%64)
	isNew := *word&bit == 0
	*word |= bit
	return isNew
}

// appendRandomEdges takes one chunk of samples, and appends the new ones until edges has maxCount.
func (a *adjacencyMatrix) appendRandomEdges(edges []graph.Edge, maxCount int, r *random.Source) []graph.Edge {
	for i := 0; i < graph.ChunkSize && len(edges) < maxCount; i++ {
		e := randomEdge(r, a.size)
		if a.kind != graph.KindDirected {
			e = e.Ascending()
		}
		if a.add(e) {
			edges = append(edges, e)
		}
	}
	return edges
}

type builder struct {
	kind         graph.Kind
	n            int32
	parent       []int32
	nonTreeEdges *graph.EdgeSet
}

func (b *builder) add(e graph.Edge) {
	if b.kind != graph.KindDirected {
		e = e.Ascending()
	}
	if e.From != e.To && min(e.From, e.To) >= 1 && max(e.From, e.To) <= b.n && b.parent[e.To] != e.From {
		b.nonTreeEdges.Add(e)
	}
}

// shuffleGraph permutes the vertex labels, except that of vertex 1, and the order of the edges.
func shuffleGraph(edges []graph.Edge, n int, kind graph.Kind, r *random.Source) []graph.Edge {
	label := make([]int32, n+1)
	for v := range label {
		label[v] = int32(v)
	}
	random.Shuffle(r, label[2:])
	for i, e := range edges {
		endpoints := [2]int32{label[e.From], label[e.To]}
		first := int32(0)
		if kind == graph.KindUndirected {
			first = r.Int32N(2) & 1
		}
		edges[i] = graph.Edge{From: endpoints[first], To: endpoints[1-first]}
	}
	random.Shuffle(r, edges)
	return edges
}
