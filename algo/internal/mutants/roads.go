package mutants

import (
	"cmp"
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

type roadsMutations struct {
	unsorted      bool // searches the roads in input order
	offByOne      bool // takes a detour that starts at a itself to be closed
	oneDetour     bool // never follows one detour with another
	semidominator bool // forgets that a detour's start may itself be reached by a detour
	lastRoadWins  bool // assigns where it should take the minimum
	wholeSubtree  bool // cuts off all of b's subtree whenever b is cut off
}

// solve processes the queries by descending depth of a, so the set of unreachable vertices only grows.
func (m roadsMutations) solve(in *problem.Input) []int32 {
	next := graph.SortedSuccessors(in.N, in.Edges)
	if m.unsorted {
		next = graph.Successors(in.N, in.Edges)
	}
	tree, _ := graph.DepthFirstSearch(next, 1)
	bypass := m.computeBypassDepths(in, tree)

	cities := slices.Clone(tree.Order[1:])
	slices.SortFunc(cities, func(u, v int32) int { return cmp.Compare(bypass[v], bypass[u]) })
	byDepth := make([][]int, in.N+1)
	for i, q := range in.Pairs {
		depth := tree.Node[q.From].Depth
		if m.offByOne {
			depth--
		}
		byDepth[depth] = append(byDepth[depth], i)
	}

	answers, unreachable := make([]int32, len(in.Pairs)), newUnreachableCounter(tree)
	for depth := int32(in.N); depth >= 0; depth-- {
		for ; len(cities) > 0 && bypass[cities[0]] > depth; cities = cities[1:] {
			unreachable.add(cities[0])
		}
		for _, i := range byDepth[depth] {
			switch b := in.Pairs[i].To; {
			case bypass[b] <= depth:
			case m.wholeSubtree:
				answers[i] = tree.Node[b].Size
			default:
				answers[i] = unreachable.countFrom(b)
			}
		}
	}
	return answers
}

// computeBypassDepths returns, for each vertex, the minimum depth of an ancestor that reaches it without the tree
// edges between the root and that vertex.
func (m roadsMutations) computeBypassDepths(in *problem.Input, tree *graph.Tree) []int32 {
	predecessors, node := graph.Predecessors(in.N, in.Edges), tree.Node
	// The forest's vertices are numbers in order of discovery.
	getNumber := func(v int32) int32 { return int32(in.N) + 1 + node[v].Depth - node[v].End() }
	bypass, forest := make([]int32, in.N+1), graph.NewLinkEvalForest(in.N)
	previous := int32(0)
	for _, v := range tree.Order {
		for u := previous; u != node[v].Parent && !m.oneDetour; u = node[u].Parent {
			forest.SetKey(getNumber(u), bypass[u]) // its subtree is finished
		}
		bypass[v], previous = node[v].Depth, v
		for _, u := range predecessors.Neighbors(v) {
			if u == node[v].Parent {
				continue
			}
			if minDepth := forest.Eval(getNumber(u), getNumber(v)); minDepth < bypass[v] || m.lastRoadWins {
				bypass[v] = minDepth
			}
		}
		forest.SetVertex(getNumber(v), getNumber(node[v].Parent), bypass[v])
		if m.oneDetour || m.semidominator {
			forest.SetKey(getNumber(v), node[v].Depth)
		}
	}
	return bypass
}

// unreachableCounter counts the descendants that a vertex reaches through unreachable vertices only.
type unreachableCounter struct {
	node              []graph.Node
	reachableAncestor graph.UnionFind // each vertex's nearest reachable ancestor, or itself
	fenwick           []int32         // by position; a city's count is the sum over its subtree
}

func newUnreachableCounter(tree *graph.Tree) *unreachableCounter {
	return &unreachableCounter{tree.Node, graph.NewUnionFind(len(tree.Order)), make([]int32, len(tree.Node))}
}

func (c *unreachableCounter) add(v int32) {
	count, parent := c.countFrom(v), c.node[v].Parent
	c.reachableAncestor.Union(v, parent)
	c.addToFenwick(parent, count)
	c.addToFenwick(c.node[c.reachableAncestor.Find(v)].Parent, -count)
}

func (c *unreachableCounter) countFrom(v int32) int32 {
	return 1 + c.getPrefixSum(c.node[v].End()) - c.getPrefixSum(c.node[v].Position)
}

func (c *unreachableCounter) addToFenwick(v, delta int32) {
	for index := c.node[v].Position; 0 < index && int(index) < len(c.fenwick); index += index & -index {
		c.fenwick[index] += delta
	}
}

func (c *unreachableCounter) getPrefixSum(pos int32) (sum int32) {
	for index := pos - 1; index > 0; index -= index & -index {
		sum += c.fenwick[index]
	}
	return sum
}
