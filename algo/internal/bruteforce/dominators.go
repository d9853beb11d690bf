package bruteforce

import (
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

func solveDominators(in *problem.Input) (sets [][]int32, ok bool) {
	if !reachesAll(buildSuccessors(in.N, in.Edges)) {
		return nil, false
	}
	before := FindDominators(in.N, in.Edges)
	for _, q := range in.Pairs {
		after := FindDominators(in.N, append(slices.Clip(in.Edges), q))
		differs := make([]bool, in.N+1)
		for v := range differs {
			differs[v] = !slices.Equal(before[v], after[v])
		}
		sets = append(sets, listMarked(differs))
	}
	return sets, true
}

// FindDominators lists, ascending, the dominators of each vertex that is reachable from vertex 1:
// the vertices whose removal makes it unreachable.
func FindDominators(n int, edges []graph.Edge) [][]int32 {
	next, dominators := buildSuccessors(n, edges), make([][]int32, n+1)
	all := listMarked(MarkReachable(next, 0, 1))
	for _, u := range all {
		without := MarkReachable(next, u, 1)
		for _, v := range all {
			if !without[v] {
				dominators[v] = append(dominators[v], u)
			}
		}
	}
	return dominators
}
