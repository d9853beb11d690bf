package roads

import (
	"slices"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/problem"
)

// pathRemoval is the result of one query (a, b), computed by removing its edges and running a BFS from vertex 1.
type pathRemoval struct {
	in                     *problem.Input
	tree                   *graph.Tree
	a, b                   int32
	path                   []int32 // the tree path from a to b
	remainingEdges         []graph.Edge
	search                 *graph.BFSResult
	unreachable, reachable []int32      // a partition of b's subtree
	entryEdges             []graph.Edge // the BFS tree edges that enter b's subtree
}

// newExplainer returns an explainer that takes O(n + m) per query.
func newExplainer(in *problem.Input) problem.Explainer {
	tree := buildDFSTree(in)
	return func(query []graph.Edge, selectedVertex int32) (*problem.Explanation, error) {
		pair := query[0]
		if !tree.Contains(pair.From, pair.To) {
			return nil, newNotAncestorError(in, tree, pair, 0)
		}
		r := removePath(in, tree, pair.From, pair.To)
		explanation := &problem.Explanation{Vertices: r.unreachable, Summary: r.buildSummary()}
		if selectedVertex != 0 {
			explanation.Witness = r.buildWitness(selectedVertex)
		}
		explanation.BuildDiagram = func() *diagram.Diagram { return r.buildDiagram(selectedVertex) }
		return explanation, nil
	}
}

func removePath(in *problem.Input, tree *graph.Tree, a, b int32) *pathRemoval {
	r := &pathRemoval{in: in, tree: tree, a: a, b: b, path: tree.Path(a, b)}
	pendingRemoval := make([]bool, in.N+1) // by target; only the first of parallel edges is removed
	for _, v := range r.path[1:] {
		pendingRemoval[v] = true
	}
	r.remainingEdges = make([]graph.Edge, 0, len(in.Edges))
	for _, edge := range in.Edges {
		if pendingRemoval[edge.To] && tree.Node[edge.To].Parent == edge.From {
			pendingRemoval[edge.To] = false
		} else {
			r.remainingEdges = append(r.remainingEdges, edge)
		}
	}
	r.search = graph.BreadthFirstSearch(graph.Successors(in.N, r.remainingEdges), nil, 1)
	for v := int32(1); int(v) <= in.N; v++ {
		switch parent := r.search.Parent[v]; {
		case !tree.Contains(b, v):
		case !r.search.Visited[v]:
			r.unreachable = append(r.unreachable, v)
		default:
			r.reachable = append(r.reachable, v)
			if parent != 0 && !tree.Contains(b, parent) {
				r.entryEdges = append(r.entryEdges, graph.Edge{From: parent, To: v})
			}
		}
	}
	return r
}

func (r *pathRemoval) buildSummary() diagnostic.Message {
	path, b, unreachable := diagnostic.DirectedPath(r.path), diagnostic.Vertex(r.b), diagnostic.VertexSet(r.unreachable)
	switch {
	case r.a == r.b:
		return diagnostic.NewMessage("roads.emptyPath", b)
	case len(r.reachable) == 0 && len(unreachable) == 1:
		return diagnostic.NewParagraph(diagnostic.NewMessage("roads.leafUnreachable", path, b), diagnostic.NewMessage("roads.noEntryToLeaf"))
	case len(r.reachable) == 0:
		return diagnostic.NewParagraph(
			diagnostic.NewMessage("roads.allUnreachable", path, b, unreachable), diagnostic.NewMessage("roads.noEntryToSubtree"))
	}

	entryEdge := diagnostic.DirectedPath{r.entryEdges[0].From, r.entryEdges[0].To}
	otherEntryCount := diagnostic.Count(len(r.entryEdges) - 1)
	switch {
	case len(unreachable) == 0 && otherEntryCount == 0:
		return diagnostic.NewMessage("roads.allReachableByOneEdge", path, b, entryEdge)
	case len(unreachable) == 0:
		return diagnostic.NewMessage("roads.allReachableByManyEdges", path, b, entryEdge, otherEntryCount)
	}
	remainder := diagnostic.NewMessage("roads.restReachableByOneEdge", entryEdge)
	if otherEntryCount > 0 {
		remainder = diagnostic.NewMessage("roads.restReachableByManyEdges", entryEdge, otherEntryCount)
	}
	return diagnostic.NewParagraph(diagnostic.NewMessage("roads.someUnreachable",
		path, b, unreachable, diagnostic.Count(len(unreachable)), diagnostic.Count(r.tree.Node[r.b].Size)), remainder)
}

func (r *pathRemoval) buildWitness(v int32) *problem.Witness {
	w := &problem.Witness{Path: r.search.PathTo(v)}
	switch {
	case v == 1:
		w.Summary = diagnostic.NewMessage("roads.witness.root", diagnostic.Vertex(v))
	case w.Path != nil:
		w.Summary = diagnostic.NewMessage("roads.witness.reachable", diagnostic.Vertex(v), diagnostic.DirectedPath(w.Path))
	case r.tree.Contains(r.b, v):
		w.Summary = r.describeUnreachable(v)
	default:
		w.Summary = diagnostic.NewParagraph(r.describeUnreachable(v), diagnostic.NewMessage("roads.witness.outsideSubtree", diagnostic.Vertex(r.b)))
	}
	return w
}

// describeUnreachable accounts for every incoming edge of the unreachable vertex v.
func (r *pathRemoval) describeUnreachable(v int32) diagnostic.Message {
	var predecessors diagnostic.VertexSet
	for _, edge := range r.remainingEdges {
		if edge.To == v {
			predecessors = append(predecessors, edge.From)
		}
	}
	slices.Sort(predecessors)
	predecessors = slices.Compact(predecessors)
	treeEdge := diagnostic.DirectedPath{r.tree.Node[v].Parent, v}
	switch {
	case !slices.Contains(r.path[1:], v):
		return diagnostic.NewMessage("roads.witness.predecessorsUnreachable", diagnostic.Vertex(v), predecessors)
	case len(predecessors) == 0:
		return diagnostic.NewMessage("roads.witness.onlyEdgeRemoved", diagnostic.Vertex(v), treeEdge)
	}
	return diagnostic.NewMessage("roads.witness.treeEdgeRemoved", diagnostic.Vertex(v), treeEdge, predecessors)
}

func buildGraphDiagram(in *problem.Input, tree *graph.Tree) *diagram.Diagram {
	panel := diagram.NewGraphPanel(tree, in.Edges, false)
	for i := range panel.Edges {
		if !panel.Edges[i].IsTreeEdge {
			panel.Edges[i].Style = diagram.StyleNonTreeEdge
		}
	}
	d := diagram.FromTree(tree, panel)
	d.VertexTerm = termCity
	d.AddLegendEntry(diagram.StyleEdge, diagnostic.NewMessage("roads.legend.treeEdge"))
	d.AddLegendEntry(diagram.StyleNonTreeEdge, diagnostic.NewMessage("roads.legend.nonTreeEdge"))
	return d
}

func (r *pathRemoval) buildDiagram(selectedVertex int32) *diagram.Diagram {
	d := buildGraphDiagram(r.in, r.tree)
	d.QueryVertices, d.SelectedVertex = []int32{r.a, r.b}, selectedVertex
	d.StyleVertices(diagram.StyleUncounted, diagnostic.NewMessage("roads.legend.uncounted"), r.search.Unvisited()...)
	d.StyleVertices(diagram.StyleCounted, diagnostic.NewMessage("roads.legend.counted"), r.unreachable...)
	d.StyleVertices(diagram.StyleUnaffected, diagnostic.NewMessage("roads.legend.reachable"), r.reachable...)
	d.StyleEdges(diagram.StyleClosed, diagnostic.NewMessage("roads.legend.removedEdge"), graph.PathEdges(r.path)...)

	witnessPath := r.search.PathTo(selectedVertex)
	if selectedVertex == 0 && len(r.entryEdges) > 0 {
		witnessPath = r.search.PathTo(r.entryEdges[0].To)
	}
	d.StyleEdges(diagram.StyleWitnessPath, diagnostic.NewMessage("roads.legend.witnessPath"), graph.PathEdges(witnessPath)...)
	d.PrioritizePathEnds(r.path)
	d.PrioritizePathEnds(witnessPath)
	d.PrioritizeEdges(r.entryEdges...)
	d.Prioritize(r.tree.Subtree(r.b)...)
	d.Prioritize(r.unreachable...)
	return d
}
