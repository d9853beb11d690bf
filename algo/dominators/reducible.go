package dominators

import "chokepoint/algo/graph"

// reducibleGraph is a reducible flow graph with the reachability of the input graph. Its vertices are positions in
// tree. Each edge leads to a higher position, or is a back edge to the header of an enclosing loop.
type reducibleGraph struct {
	tree              *graph.Tree // the dominator tree, with siblings in topological order of their SCCs
	forwardEdges      []graph.Edge
	reversedBackEdges []graph.Edge // from the loop header to the back edge's source
}

// buildReducibleGraph sorts the children of each vertex topologically by the edges between their subtrees. Each
// strongly connected component (SCC) of siblings becomes a loop whose header is its leader. O(n + m).
func buildReducibleGraph(tree *graph.Tree, lca *graph.LCAIndex, edges []graph.Edge) *reducibleGraph {
	parent := tree.Parents()
	// The DFS that ordered the siblings enters a dominator subtree only at its root, so it is also a DFS of the
	// derived edges, and serves as Kosaraju's first pass.
	order, leader := graph.FindSCCs(graph.Successors(len(tree.Order), collectDerivedEdges(tree, lca, edges)), tree.Order)
	g := &reducibleGraph{tree: graph.NewTree(parent, order)}
	node := g.tree.Node

	// A vertex that reaches one member of an SCC reaches all of them, so edges are redirected to the leader.
	forward, back := make([]graph.Edge, len(order)+len(edges)), make([]graph.Edge, len(edges))
	for i, v := range order[1:] {
		from := leader[v]
		from ^= (from ^ parent[v]) & -int32(graph.BoolToInt(from == v)) // parent[v] if v is its own leader
		forward[i] = graph.Edge{From: node[from].Position, To: node[v].Position}
	}
	forwardCount, backCount := len(order)-1, 0
	for _, e := range edges {
		from, to := node[e.From].Position, node[leader[e.To]].Position
		forward[forwardCount], back[backCount] = graph.Edge{From: from, To: to}, graph.Edge{From: to, To: from}
		forwardCount += graph.BoolToInt(from < to) & graph.BoolToInt(e.From != parent[e.To])
		backCount += graph.BoolToInt(from >= to)
	}
	g.forwardEdges, g.reversedBackEdges = forward[:forwardCount], back[:backCount]
	return g
}

// collectDerivedEdges returns the edges between siblings, reversed: an edge into v from the subtree of v's sibling u
// gives the derived edge u → v.
func collectDerivedEdges(tree *graph.Tree, lca *graph.LCAIndex, edges []graph.Edge) []graph.Edge {
	node := tree.Node
	derived, targets, count := make([]graph.Edge, len(edges)), make([]int32, len(edges)), 0
	for _, e := range edges {
		target := &node[e.To]
		derived[count], targets[count] = e.Reversed(), e.To
		count += graph.BoolToInt(e.From != target.Parent) & graph.BoolToInt(uint32(node[e.From].Position-target.Position) >= uint32(target.Size))
	}
	derived = derived[:count]
	lca.FindLCAChildren(derived)
	for i := range derived {
		derived[i] = graph.Edge{From: targets[i], To: derived[i].From}
	}
	return derived
}

// convertToPositions replaces each pair (c, t) with its positions, and stores the end of c's subtree in subtreeEnds.
// The end is 0 if c is 0 or t, where the answer is 0.
func (g *reducibleGraph) convertToPositions(pairs []graph.Edge, subtreeEnds []int32) {
	node := g.tree.Node
	for i, pair := range pairs {
		c, t := &node[pair.From], node[pair.To].Position
		pairs[i], subtreeEnds[i] = graph.Edge{From: max(c.Position, 1), To: t}, c.End()&-int32(graph.BoolToInt(c.Position != t))
	}
}

// buildLoopForest returns the loop nesting forest: a position's parent is the header of its innermost enclosing loop,
// or the root. It collapses each loop into its header, innermost first (Tarjan, "Testing Flow Graph Reducibility", 1974).
func (g *reducibleGraph) buildLoopForest() *graph.Tree {
	n := len(g.tree.Order)
	builder := loopForestBuilder{graph.NewUnionFind(n), graph.Predecessors(n, g.forwardEdges), make([]int32, n+1), nil}
	latches := graph.Successors(n, g.reversedBackEdges)
	order := make([]int32, n)
	for header := int32(n); header > 1; header-- {
		order[header-1], builder.parent[header] = header, 1
		if len(latches.Neighbors(header)) > 0 {
			builder.collapseLoop(header, latches.Neighbors(header))
		}
	}
	order[0] = 1
	return graph.NewTree(builder.parent, order)
}

type loopForestBuilder struct {
	collapsed    graph.UnionFind // maps a position to the header of its outermost collapsed loop
	predecessors graph.Adjacency
	parent       []int32
	stack        []int32
}

// collapseLoop merges into header every vertex that reaches a latch, the source of a back edge, without passing header.
func (b *loopForestBuilder) collapseLoop(header int32, latches []int32) {
	stack := b.stack[:0]
	for candidates := latches; ; {
		for _, v := range candidates {
			if v = b.collapsed.Find(v); v != header {
				b.collapsed.Union(v, header)
				b.parent[v] = header
				stack = append(stack, v)
			}
		}
		if len(stack) == 0 {
			break
		}
		candidates, stack = b.predecessors.Neighbors(stack[len(stack)-1]), stack[:len(stack)-1]
	}
	b.stack = stack
}
