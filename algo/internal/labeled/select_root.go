package labeled

import (
	"slices"

	"chokepoint/algo/graph"
)

// SelectRoot is Root with the rules of each kind of file. name may also be a function's. With no name, a reversed graph
// is rooted at its exits, and any other at its NaturalRoot if it has one.
func (g *Graph) SelectRoot(name string, direction Direction) (r *Rooted, err error) {
	if IsCoreModule {
		return g.Root(name, direction)
	}
	if direction == Backward && name == g.VirtualExitName() {
		name = ""
	}
	function := g.FindFunction(name)
	switch {
	case direction == Backward && !g.IsUndirected() && (name == "" || function != nil):
		if function == nil && g.Functions != nil {
			r, _ = g.SelectRoot("", Forward) // the default root always exists
			function = r.Function
		}
		return g.rootAtExits(function), nil
	case function != nil:
		name = g.Name(function.Entry)
	case name == "" && g.NaturalRoot != 0:
		name = g.Name(g.NaturalRoot)
	case name == "" && g.ExcludedEdges != nil:
		name = g.findUnfilteredRoot(direction)
	}
	if r, err = g.Root(name, direction); err != nil {
		return nil, err
	}
	if f := g.findEnclosingFunction(r.RawName(1)); f != nil && direction != Backward && f.Entry == r.original[1] {
		r.Function = f
	}
	return r, nil
}

// findUnfilteredRoot returns the default root of the graph with its excluded edges, so that a filter does not change it.
func (g *Graph) findUnfilteredRoot(direction Direction) string {
	unfiltered := *g
	unfiltered.Edges = slices.Concat(g.Edges, g.ExcludedEdges)
	if g.Undirected != nil {
		unfiltered.Undirected = slices.Concat(g.Undirected, slices.Repeat([]bool{g.IsUndirected()}, len(g.ExcludedEdges)))
	}
	r, _ := unfiltered.Root("", direction) // the default root always exists
	return r.RawName(1)
}

// VirtualExitName returns the name of the vertex that joins several exits.
func (g *Graph) VirtualExitName() string { return g.FindUnusedName("(exit)") }

// FindUnusedName returns name, with as many primes as distinguish it from every vertex's id.
func (g *Graph) FindUnusedName(name string) string {
	for g.Lookup(name) != 0 {
		name += "'"
	}
	return name
}

// rootAtExits reverses the graph, or only function if it is not nil. The root is its exit, or a virtual vertex that
// joins its exits if there are several. O(n + m).
func (g *Graph) rootAtExits(function *Function) *Rooted {
	r := &Rooted{Graph: g, Direction: Backward, Function: function, names: vertexIndex{Graph: g}}
	edges, undirected := g.orientEdges(Backward)
	r.Sources = g.findSources(edges)
	exits := findExits(g.Len(), edges)
	if function != nil {
		if inFunction := g.filterBlocks(exits, function); len(inFunction) > 0 {
			exits = inFunction
		}
	}
	reach := graph.BreadthFirstSearch(graph.Successors(g.Len(), edges), nil, exits...)
	r.Unreachable = reach.Unvisited()
	if len(exits) == 1 {
		r.renumber(exits[0], reach.Visited)
	} else {
		virtualExit := int32(g.Len() + 1)
		r.renumber(virtualExit, append(reach.Visited, true))
		for _, v := range exits {
			edges, r.Exits = append(edges, graph.Edge{From: virtualExit, To: v}), append(r.Exits, r.number[v])
			if undirected != nil {
				undirected = append(undirected, false)
			}
		}
	}
	r.filterReachableEdges(edges, undirected)
	return r
}
