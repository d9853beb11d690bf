package mutants

import (
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

type dominatorsMutations struct {
	onePass          bool // stops the iterative algorithm after one pass, which only an irreducible graph shows
	searchTree       bool // takes the depth-first tree for the dominator tree
	subtreeOnly      bool // counts only the vertices that t dominates
	immediateOnly    bool // counts only the vertices whose immediate dominator changes
	throughDominator bool // lets the search from t pass through the dominator that it should avoid
	staleMarks       bool // keeps the search's marks from one query to the next
}

// solve counts what t reaches strictly below c, the child toward t of the common ancestor of s and t.
func (m dominatorsMutations) solve(in *problem.Input) []int32 {
	next := graph.Successors(in.N, in.Edges)
	node := m.buildTree(in, next).Node
	answers, marked := make([]int32, len(in.Pairs)), make([]bool, in.N+1)
	var reached []int32
	for i, q := range in.Pairs {
		c := q.To
		for c != 1 && !node[node[c].Parent].Contains(node[q.From]) {
			c = node[c].Parent
		}
		if c == q.To {
			continue
		}
		if !m.staleMarks {
			clear(marked)
		}
		reached, marked[q.To] = append(reached[:0], q.To), true
		for at := 0; at < len(reached); at++ {
			for _, v := range next.Neighbors(reached[at]) {
				if !marked[v] && node[c].Contains(node[v]) && (v != c || m.throughDominator) {
					reached, marked[v] = append(reached, v), true
				}
			}
		}
		for _, v := range reached {
			if v != c && (!m.immediateOnly || !marked[node[v].Parent]) {
				answers[i]++
			}
		}
		if m.subtreeOnly {
			answers[i] = node[q.To].Size
		}
	}
	return answers
}

func (m dominatorsMutations) buildTree(in *problem.Input, next graph.Adjacency) *graph.Tree {
	search, _ := graph.DepthFirstSearch(next, 1)
	if m.searchTree {
		return search
	}
	// One pass in reverse postorder sees only the edges that lead forward.
	return graph.DominatorTree(in.N, slices.DeleteFunc(slices.Clone(in.Edges), func(e graph.Edge) bool {
		return m.onePass && search.Node[e.From].Position > search.Node[e.To].Position
	}), 1)
}
