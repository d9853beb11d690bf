package dominators

import (
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/random"
	"chokepoint/algo/problem"
)

// generateQueries favors edges with a positive answer, which uniform sampling rarely gives on many graphs.
func generateQueries(in *problem.Input, queryCount int, _ bool, rng *random.Source) {
	tree := graph.DominatorTree(in.N, in.Edges, 1)
	var targets []int32 // the vertices whose immediate dominator is not the root; no other can lose a dominator
	for _, v := range tree.Order {
		if tree.Node[v].Depth > 2 {
			targets = append(targets, v)
		}
	}
	n := int32(in.N)
	in.Pairs = make([]graph.Edge, queryCount)
	for i := range in.Pairs {
		s, t := rng.Int32InRange(1, n), rng.Int32InRange(1, n)
		if len(targets) > 0 && !rng.OneIn(8) {
			t = targets[rng.Int32N(int32(len(targets)))]
			// The answer is positive if and only if idom(t) does not dominate s.
			idom := tree.Node[tree.Node[t].Parent]
			if rng.OneIn(2) {
				s = tree.Order[max(0, idom.Position-2-rng.Int32N(8))]
			} else if idom.Contains(tree.Node[s]) {
				s = tree.Order[rng.Int32N(idom.Position-1)]
			}
		}
		if s == t {
			s = s%n + 1
		}
		in.Pairs[i] = graph.Edge{From: s, To: t}
	}
}
