package roads

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/problem"
)

// buildDFSTree returns the tree that the statement defines. If the graph is acyclic, its positions are a topological order.
func buildDFSTree(in *problem.Input) *graph.Tree {
	tree, _ := graph.DepthFirstSearch(graph.SortedSuccessors(in.N, in.Edges), 1)
	return tree
}

func validateInput(in *problem.Input) error {
	tree := buildDFSTree(in)
	if err := validateGraph(in, tree); err != nil {
		return err
	}
	for i, query := range in.Pairs {
		if !tree.Contains(query.From, query.To) {
			return newNotAncestorError(in, tree, query, i)
		}
	}
	return nil
}

// validateGraph returns an error if a vertex is unreachable or an edge is a back edge.
func validateGraph(in *problem.Input, tree *graph.Tree) error {
	if unreachable := tree.MissingVertices(); unreachable != nil {
		message := diagnostic.NewMessage("roads.unreachable", diagnostic.Vertex(1), diagnostic.VertexSet(unreachable))
		return problem.NewUnreachableError(in, message, unreachable, false)
	}
	for i, edge := range in.Edges {
		if tree.Node[edge.From].Position >= tree.Node[edge.To].Position {
			return newCycleError(in, tree, i)
		}
	}
	return nil
}

func newCycleError(in *problem.Input, tree *graph.Tree, edgeIndex int) error {
	backEdge := in.Edges[edgeIndex]
	cycle := append(tree.Path(backEdge.To, backEdge.From), backEdge.To)
	message := diagnostic.NewMessage("roads.cycle", diagnostic.DirectedPath{backEdge.From, backEdge.To}, diagnostic.DirectedPath(cycle))
	return problem.NewConstraintError(message, problem.ItemRef{Section: problem.SectionEdges, Index: edgeIndex}, func() *diagram.Diagram {
		d := buildGraphDiagram(in, tree)
		d.StyleVertices(diagram.StyleInvalidVertex, diagnostic.NewMessage("roads.legend.cycleVertex"), cycle...)
		d.StyleEdges(diagram.StyleInvalidEdge, diagnostic.NewMessage("roads.legend.cycleEdge"), graph.PathEdges(cycle)...)
		d.PrioritizePathEnds(cycle)
		return d
	})
}

func newNotAncestorError(in *problem.Input, tree *graph.Tree, query graph.Edge, queryIndex int) error {
	a, b := diagnostic.Vertex(query.From), diagnostic.Vertex(query.To)
	message := diagnostic.NewMessage("roads.notAncestor", a, b)
	if tree.Contains(query.To, query.From) {
		message = diagnostic.NewMessage("roads.swappedQuery", a, b)
	}
	return problem.NewConstraintError(message, problem.ItemRef{Section: problem.SectionQueries, Index: queryIndex}, func() *diagram.Diagram {
		d := buildGraphDiagram(in, tree)
		d.StyleVertices(diagram.StyleInvalidVertex, diagnostic.NewMessage("roads.legend.queryVertex"), query.From, query.To)
		d.StyleEdges(diagram.StyleWitnessPath, diagnostic.NewMessage("roads.legend.treePath"), graph.PathEdges(tree.Path(1, query.To))...)
		d.PrioritizeEdges(query)
		return d
	})
}

// buildQuery accepts the ancestor and the descendant in either order.
func buildQuery(in *problem.Input, vertices []int32) ([]graph.Edge, error) {
	if len(vertices) < 2 {
		return nil, nil
	}
	tree, query := buildDFSTree(in), graph.Edge{From: vertices[0], To: vertices[1]}
	if tree.Contains(query.To, query.From) {
		query = query.Reversed()
	}
	if !tree.Contains(query.From, query.To) {
		return nil, newNotAncestorError(in, tree, query, 0)
	}
	return []graph.Edge{query}, nil
}
