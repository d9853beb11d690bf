package shrink

import (
	"cmp"
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// editor makes modified copies of one input. It stores each query as its defining vertices, so that
// it can rebuild the query on the modified graph. A copy is nil if its graph is invalid.
type editor struct {
	p             *problem.Problem
	in            *problem.Input
	adjacency     graph.Adjacency
	tree          *graph.Tree // of a depth-first search
	preorder      []int32     // the vertices in DFS preorder
	queryVertices [][]int32   // by query
}

// newEditor returns nil if the input has too many queries to rebuild, since each may cost O(n + m).
func newEditor(p *problem.Problem, in *problem.Input) *editor {
	const maxWork = 5_000_000
	size := in.Size()
	if size.Q > maxWork/(size.N+size.M) {
		return nil
	}
	e := &editor{p: p, in: in, adjacency: graph.SortedSuccessors(in.N, in.Edges)}
	if p.Kind == graph.KindUndirected {
		e.adjacency = graph.Neighbors(in.N, in.Edges)
	}
	e.tree, e.preorder = graph.DepthFirstSearch(e.adjacency, 1)
	for i := range size.Q {
		e.queryVertices = append(e.queryVertices, p.QueryVertices(in, in.Query(i)))
	}
	return e
}

func (e *editor) isTreeEdge(edge graph.Edge) bool {
	node := e.tree.Node
	return node[edge.To].Parent == edge.From || e.p.Kind == graph.KindUndirected && node[edge.From].Parent == edge.To
}

// newIdentityMap maps each vertex to itself.
func (e *editor) newIdentityMap() []int32 { return graph.NewUnionFind(e.in.N) }

func (e *editor) withEdges(edges []graph.Edge) *problem.Input {
	return e.mergeVertices(e.newIdentityMap(), edges)
}

// mergeVertices returns a copy with the given edges, in which each vertex v is merged into representative[v].
// The remaining vertices keep their order.
func (e *editor) mergeVertices(representative []int32, edges []graph.Edge) *problem.Input {
	label, n := make([]int32, len(representative)), 0
	for v := 1; v < len(representative); v++ {
		if representative[v] == int32(v) {
			n++
			label[v] = int32(n)
		}
	}
	for v, target := range representative {
		label[v] = label[target]
	}
	return e.buildRelabeledInput(n, edges, label, representative)
}

// renumberInPreorder returns a copy whose vertices are numbered in DFS preorder.
func (e *editor) renumberInPreorder() *problem.Input {
	label := make([]int32, e.in.N+1)
	for i, v := range e.preorder {
		label[v] = int32(i + 1)
	}
	return e.buildRelabeledInput(e.in.N, e.in.Edges, label, e.newIdentityMap())
}

// sortEdges returns a copy whose edges are in ascending order.
func (e *editor) sortEdges() *problem.Input {
	edges := slices.Clone(e.in.Edges)
	if e.p.Kind == graph.KindUndirected {
		for i, edge := range edges {
			edges[i] = edge.Ascending()
		}
	}
	slices.SortFunc(edges, func(a, b graph.Edge) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To)) })
	return e.withEdges(edges)
}

// buildRelabeledInput omits the queries that are invalid or trivial on the new graph.
func (e *editor) buildRelabeledInput(n int, edges []graph.Edge, label, representative []int32) *problem.Input {
	graphOnly := &problem.Input{N: n, Edges: deduplicateEdges(relabelEdges(edges, label), e.p.Kind)}
	if e.p.Validate(graphOnly) != nil {
		return nil
	}
	changed := *graphOnly
	for i, old := range e.queryVertices {
		var vertices []int32
		for _, v := range old {
			// A pair needs both endpoints, whereas an event's vertex set may lose a member.
			if representative[v] == v || !e.p.HasEvents {
				vertices = append(vertices, label[v])
			}
		}
		if query, err := e.p.BuildQuery(graphOnly, vertices); err == nil && query != nil {
			sortByReference(query, relabelEdges(e.in.Query(i), label))
			e.p.AppendQuery(&changed, query)
		}
	}
	return Normalize(e.p, &changed)
}

func relabelEdges(edges []graph.Edge, label []int32) []graph.Edge {
	changed := make([]graph.Edge, len(edges))
	for i, e := range edges {
		changed[i] = graph.Edge{From: label[e.From], To: label[e.To]}
	}
	return changed
}

// sortByReference sorts pairs into reference's order, new ones last, since a bug may depend on the order.
func sortByReference(pairs, reference []graph.Edge) {
	rank := graph.NewEdgeSet(len(reference) + len(pairs))
	for _, pair := range slices.Concat(reference, pairs) {
		rank.Add(pair)
	}
	slices.SortFunc(pairs, func(a, b graph.Edge) int { return cmp.Compare(rank.Index(a), rank.Index(b)) })
}
