package dominators

import (
	"slices"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/problem"
)

// edgeInsertion is the result of one query (s, t), computed by inserting its edge and running a BFS that avoids the
// highest bypassed dominator.
type edgeInsertion struct {
	in            *problem.Input
	s, t          int32
	before, after *graph.Tree // the dominator trees
	bypasses      []bypass    // one for each direction of the edge that changes a dominator
	changed       []int32
}

// bypass is the effect of one direction of the inserted edge.
type bypass struct {
	edge      graph.Edge
	dominator int32            // the highest dominator that edge.To loses
	search    *graph.BFSResult // from vertex 1, avoiding dominator
	changed   []int32
}

// newExplainer returns an explainer that takes O(n + m) per query, plus one dominator tree for the diagram and witness.
func newExplainer(in *problem.Input) problem.Explainer {
	before := graph.DominatorTree(in.N, in.Edges, 1)
	return func(query []graph.Edge, selectedVertex int32) (*problem.Explanation, error) {
		c := insertEdge(in, before, query[0])
		e := &problem.Explanation{Vertices: c.changed, Summary: c.buildSummary()}
		if selectedVertex != 0 {
			e.Witness = c.buildWitness(selectedVertex)
		}
		e.BuildDiagram = func() *diagram.Diagram { return c.buildDiagram(selectedVertex) }
		return e, nil
	}
}

func insertEdge(in *problem.Input, before *graph.Tree, edge graph.Edge) *edgeInsertion {
	c := &edgeInsertion{in: in, s: edge.From, t: edge.To, before: before, after: before}
	directions := []graph.Edge{edge}
	if in.IsUndirected {
		directions = append(directions, edge.Reversed())
	}
	edges := append(slices.Clip(in.Edges), directions...)
	for _, direction := range directions {
		b := bypass{edge: direction}
		for v := before.Node[direction.To].Parent; v != 0 && !before.Contains(v, direction.From); v = before.Node[v].Parent {
			b.dominator = v
		}
		if b.dominator == 0 {
			continue
		}
		b.search = graph.BreadthFirstSearch(graph.Successors(in.N, edges), func(e graph.Edge) bool { return e.To != b.dominator }, 1)
		for v := int32(1); int(v) <= in.N; v++ {
			if b.search.Visited[v] && before.Contains(b.dominator, v) {
				b.changed = append(b.changed, v)
			}
		}
		c.bypasses, c.changed = append(c.bypasses, b), append(c.changed, b.changed...)
	}
	if len(c.bypasses) > 0 {
		c.after = graph.DominatorTree(in.N, edges, 1)
		slices.Sort(c.changed)
	}
	return c
}

// findBypass returns the bypass that changes v's dominators, or nil.
func (c *edgeInsertion) findBypass(v int32) *bypass {
	for i, b := range c.bypasses {
		if slices.Contains(b.changed, v) {
			return &c.bypasses[i]
		}
	}
	return nil
}

func (c *edgeInsertion) buildSummary() diagnostic.Message {
	root, s, t := diagnostic.Vertex(1), diagnostic.Vertex(c.s), diagnostic.Vertex(c.t)
	var edge diagnostic.Arg = diagnostic.DirectedPath{c.s, c.t}
	if c.in.IsUndirected {
		edge = diagnostic.UndirectedPath{c.s, c.t}
	}
	var sentences []diagnostic.Message
	for _, b := range c.bypasses {
		bypassed := diagnostic.Vertex(b.dominator)
		sentences = append(sentences,
			diagnostic.NewMessage("dominators.formerDominator", root, diagnostic.Vertex(b.edge.To), bypassed),
			diagnostic.NewMessage("dominators.bypassed", edge, bypassed, diagnostic.Count(len(b.changed)), diagnostic.VertexSet(b.changed)))
	}
	switch idom := diagnostic.Vertex(c.before.Node[c.t].Parent); {
	case sentences != nil:
		return diagnostic.NewParagraph(sentences...)
	case s == t:
		return diagnostic.NewMessage("dominators.selfLoop", edge)
	case c.in.IsUndirected:
		return diagnostic.NewMessage("dominators.undirectedBypassesNothing", edge)
	case t == root:
		return diagnostic.NewMessage("dominators.edgeToRoot", edge, root)
	case c.before.Contains(c.t, c.s):
		return diagnostic.NewParagraph(
			diagnostic.NewMessage("dominators.targetDominatesSource", root, t, s), diagnostic.NewMessage("dominators.backEdge", edge))
	case idom == root:
		return diagnostic.NewParagraph(
			diagnostic.NewMessage("dominators.childOfRoot", root, t), diagnostic.NewMessage("dominators.edgeBypassesNothing", edge))
	default:
		return diagnostic.NewParagraph(
			diagnostic.NewMessage("dominators.idomDominatesSource", root, t, idom, edge), diagnostic.NewMessage("dominators.nothingBypassed"))
	}
}

func (c *edgeInsertion) buildWitness(v int32) *problem.Witness {
	w := &problem.Witness{Before: c.before.Path(1, v), After: c.after.Path(1, v)}
	switch b := c.findBypass(v); {
	case v == 1:
		w.Summary = diagnostic.NewMessage("dominators.witness.root", diagnostic.Vertex(v))
	case b == nil:
		w.Summary = diagnostic.NewMessage("dominators.witness.unchanged", diagnostic.Vertex(v), diagnostic.VertexSet(w.Before))
	default:
		w.Path = b.search.PathTo(v)
		lost := slices.DeleteFunc(slices.Clone(w.Before), func(u int32) bool { return c.after.Contains(u, v) })
		w.Summary = diagnostic.NewParagraph(
			diagnostic.NewMessage("dominators.witness.changed", diagnostic.Vertex(v), diagnostic.VertexSet(lost), diagnostic.VertexSet(w.After)),
			diagnostic.NewMessage("dominators.witness.path", diagnostic.DirectedPath(w.Path), diagnostic.Vertex(b.dominator)))
	}
	return w
}

// buildGraphDiagram gives both tree panels the layout of before, so that they differ only in the changed edges.
func buildGraphDiagram(in *problem.Input, before *graph.Tree) *diagram.Diagram {
	graphPanel := diagram.FromGraph(in.N, in.Edges, in.IsUndirected).Panels[0]
	graphPanel.Title = diagnostic.NewMessage("dominators.panel.graph")
	d := diagram.FromTree(before, graphPanel,
		diagram.NewTreePanel(diagnostic.NewMessage("dominators.panel.treeBefore"), before),
		diagram.NewTreePanel(diagnostic.NewMessage("dominators.panel.treeAfter"), before))
	d.AddLegendEntry(diagram.StyleEdge, diagnostic.NewMessage("dominators.legend.edge"))
	return d
}

func (c *edgeInsertion) buildDiagram(selectedVertex int32) *diagram.Diagram {
	d := buildGraphDiagram(c.in, c.before)
	graphPanel, after := &d.Panels[0], &d.Panels[2]
	graphPanel.OverlayEdges = []diagram.StyledEdge{{Edge: graph.Edge{From: c.s, To: c.t}, Style: diagram.StyleAdded}}
	var reparented []int32
	for i, e := range after.Edges {
		if idom := c.after.Node[e.To].Parent; idom != e.From {
			after.Edges[i].Style = diagram.StyleRemoved
			after.OverlayEdges = append(after.OverlayEdges, diagram.StyledEdge{Edge: graph.Edge{From: idom, To: e.To}, Style: diagram.StyleNewParent, IsTreeEdge: true})
			reparented = append(reparented, e.To)
		}
	}

	d.QueryVertices, d.SelectedVertex = []int32{c.s, c.t}, selectedVertex
	d.AddLegendEntry(diagram.StyleAdded, diagnostic.NewMessage("dominators.legend.addedEdge"))
	if len(c.bypasses) == 0 {
		d.Prioritize(c.before.Node[c.t].Parent)
		d.Prioritize(c.before.Subtree(c.t)...)
		return d
	}
	d.AddLegendEntry(diagram.StyleNewParent, diagnostic.NewMessage("dominators.legend.newParentEdge"))
	d.AddLegendEntry(diagram.StyleRemoved, diagnostic.NewMessage("dominators.legend.removedEdge"))
	d.StyleVertices(diagram.StyleCounted, diagnostic.NewMessage("dominators.legend.counted"), c.changed...)
	for _, b := range c.bypasses {
		d.StyleVertices(diagram.StylePivot, diagnostic.NewMessage("dominators.legend.bypassed"), b.dominator)
		d.Prioritize(b.dominator, c.before.Node[b.dominator].Parent, c.before.Node[b.edge.To].Parent)
	}

	path := c.bypasses[0].search.PathTo(c.bypasses[0].edge.To)
	if b := c.findBypass(selectedVertex); b != nil {
		path = b.search.PathTo(selectedVertex)
	}
	d.StyleEdges(diagram.StyleWitnessPath, diagnostic.NewMessage("dominators.legend.witnessPath"), graph.PathEdges(path)...)
	d.PrioritizePathEnds(path)
	d.Prioritize(reparented...)
	return d
}
