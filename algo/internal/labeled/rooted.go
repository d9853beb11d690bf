package labeled

import (
	"slices"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// Direction says which way to follow a graph's edges.
type Direction uint8

// The directions.
const (
	Forward Direction = iota
	Backward
	Bidirectional
)

// Rooted is the part of a graph that its root reaches, numbered for the solvers:
// the root is 1, and the others follow in order of first appearance.
type Rooted struct {
	Graph     *Graph
	Input     *problem.Input // with no queries
	Direction Direction
	// Undirected marks the edges of Input that are one direction of an undirected edge. It is nil if none is.
	Undirected []bool
	// Sources are the vertices with no incoming edge, and Unreachable those that the root does not reach,
	// both by their numbers in Graph.
	Sources, Unreachable []int32
	// Exits are the vertices that a virtual root joins, by their numbers in Input. It is nil if the root is in Graph.
	Exits []int32
	// Function is the function of Graph that is analyzed, or nil.
	Function *Function

	names             vertexIndex
	original          []int32 // by new number
	hasAmbiguousLabel []bool  // by new number; built on first use
	number            []int32 // by original number; 0 if not reached
}

// Root roots the graph at the named vertex. With no name it takes the default root.
func (g *Graph) Root(name string, direction Direction) (*Rooted, error) {
	r := &Rooted{Graph: g, Direction: direction, names: vertexIndex{Graph: g}}
	edges, undirected := g.orientEdges(direction)
	r.Sources = g.findSources(edges)

	buildAdjacency := graph.Successors
	if direction == Bidirectional {
		buildAdjacency = graph.Neighbors
	}
	adjacency := buildAdjacency(g.Len(), edges)
	var root int32
	var err error
	if name == "" {
		root = r.chooseRoot(adjacency, edges)
	} else if root, err = r.names.find(name); err != nil {
		return nil, newRootError(diagnostic.FromError(err))
	}
	isReached := graph.FindReachable(adjacency, root)
	r.Unreachable = graph.ListUnmarked(isReached)
	r.renumber(root, isReached)
	r.filterReachableEdges(edges, undirected)
	return r, nil
}

// orientEdges returns a copy of the edges, with each undirected one in both directions unless direction does not matter.
func (g *Graph) orientEdges(direction Direction) (edges []graph.Edge, undirected []bool) {
	if direction == Backward {
		edges = graph.Reverse(g.Edges)
	} else {
		edges = slices.Clone(g.Edges)
	}
	if direction == Bidirectional {
		return edges, nil
	}
	undirected = slices.Clone(g.Undirected)
	for i, isUndirected := range g.Undirected {
		if isUndirected {
			edges, undirected = append(edges, edges[i].Reversed()), append(undirected, true)
		}
	}
	return edges, undirected
}

// findSources returns the vertices that none of the edges enters. An undirected edge enters both its ends.
func (g *Graph) findSources(edges []graph.Edge) []int32 {
	n := g.Len()
	hasIncomingEdge := make([]bool, n+1)
	for i, isUndirected := range g.Undirected {
		if e := edges[i]; isUndirected && e.From != e.To {
			hasIncomingEdge[e.From] = true
		}
	}
	for _, e := range edges {
		hasIncomingEdge[e.To] = hasIncomingEdge[e.To] || e.From != e.To
	}
	var found []int32
	for v := 1; v <= n; v++ {
		if !hasIncomingEdge[v] {
			found = append(found, int32(v))
		}
	}
	return found
}

func (r *Rooted) renumber(root int32, reached []bool) {
	r.original = append(make([]int32, 1, len(reached)), root)
	r.number = make([]int32, len(reached))
	r.number[root] = 1
	for v, isReached := range reached {
		if isReached && int32(v) != root {
			r.number[v] = int32(len(r.original))
			r.original = append(r.original, int32(v))
		}
	}
}

// filterReachableEdges renumbers edges in place.
func (r *Rooted) filterReachableEdges(edges []graph.Edge, undirected []bool) {
	r.Input = &problem.Input{N: len(r.original) - 1, Edges: edges[:0]}
	if r.original[1] == 1 && r.Unreachable == nil { // no number changes
		r.Input.Edges, r.Undirected = edges, undirected
		return
	}
	for i, e := range edges {
		if r.number[e.From] == 0 {
			continue
		}
		r.Input.Edges = append(r.Input.Edges, graph.Edge{From: r.number[e.From], To: r.number[e.To]})
		if undirected != nil {
			r.Undirected = append(r.Undirected, undirected[i])
		}
	}
}

// RawName returns a vertex's id, as the file has it.
func (r *Rooted) RawName(v int32) string {
	if v == 1 && r.Exits != nil {
		return r.Graph.VirtualExitName()
	}
	return r.Graph.Name(r.original[v])
}

// ID is RawName, for JSON.
func (r *Rooted) ID(v int32) any { return r.RawName(v) }

// Name returns a vertex's id, quoted if a query would need that.
func (r *Rooted) Name(v int32) string { return QuoteName(r.RawName(v)) }

// Label returns the first line of a vertex's label, safe to print.
func (r *Rooted) Label(v int32) string { return diagnostic.Escape(r.Graph.Label(r.original[v])) }

// Vertex finds a vertex by its id or its unique label.
func (r *Rooted) Vertex(name string) (int32, error) {
	if r.Exits != nil && name == r.RawName(1) {
		return 1, nil
	}
	v, err := r.names.find(name)
	if err == nil && r.number[v] == 0 {
		err = diagnostic.New(diagnostic.CodeConstraint, "labeled.unreachableVertex", diagnostic.Literal(r.Name(1)), diagnostic.Literal(QuoteName(name)))
	}
	return r.number[v], err
}

// Warnings returns the parser's warnings, followed by those about undirected edges and unreachable vertices.
func (r *Rooted) Warnings() []*diagnostic.Diagnostic {
	warnings := slices.Clone(r.Graph.Warnings)
	if slices.Contains(r.Undirected, true) {
		warnings = append(warnings, diagnostic.NewWarning(diagnostic.CodeImport, "labeled.undirectedCycle"))
	}
	unreachable := r.Unreachable
	if !IsCoreModule && r.Function != nil { // the blocks of other functions are expected to be unreachable
		unreachable = r.Graph.filterBlocks(unreachable, r.Function)
	}
	if len(unreachable) > 0 {
		warning := diagnostic.NewWarning(diagnostic.CodeImport, "labeled.unreachableVertices",
			diagnostic.TermVertex.Count(len(unreachable)), diagnostic.VertexSet(unreachable))
		warnings = append(warnings, warning.WithVertexNames(r.Graph.DescribeVertex))
	}
	return warnings
}

func newRootError(cause *diagnostic.Diagnostic) error {
	return diagnostic.New(cause.Code, "labeled.invalidRoot", cause.Message)
}
