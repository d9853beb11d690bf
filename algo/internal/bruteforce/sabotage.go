package bruteforce

import (
	"cmp"
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// maxExhaustiveVertices is the largest n for which every set of down centers is tried.
const maxExhaustiveVertices = 8

func solveSabotage(in *problem.Input) (sets [][]int32, ok bool) {
	neighbors := buildSuccessors(in.N, append(graph.Reverse(in.Edges), in.Edges...))
	if !reachesAll(neighbors) {
		return nil, false
	}
	for event := range in.Size().Q {
		reports := sortUnique(slices.Clone(in.Query(event)))
		candidates := listCandidateSets(neighbors, reports)
		index := slices.IndexFunc(candidates, func(isDown []bool) bool {
			return slices.Contains(isDown[1:], false) && slices.Equal(ListReports(in.Edges, isDown), reports)
		})
		if index < 0 {
			return nil, false
		}
		sets = append(sets, listMarked(candidates[index]))
	}
	return sets, true
}

// listCandidateSets lists every set of centers. Above maxExhaustiveVertices it returns the only set that can
// match: the vertices reachable from a report's down endpoint without passing through an up endpoint.
func listCandidateSets(neighbors [][]int32, reports []graph.Edge) (sets [][]bool) {
	n := len(neighbors) - 1
	if n > maxExhaustiveVertices {
		neighbors = slices.Clone(neighbors)
		var reported []int32
		for _, r := range reports {
			neighbors[r.From], reported = nil, append(reported, r.To)
		}
		isDown := MarkReachable(neighbors, 0, reported...)
		for _, r := range reports {
			isDown[r.From] = false
		}
		return [][]bool{isDown}
	}
	for mask := range 1 << n {
		isDown := make([]bool, n+1)
		for i := range n {
			isDown[i+1] = mask>>i&1 == 1
		}
		sets = append(sets, isDown)
	}
	return sets
}

// ListReports returns the sorted, distinct reports that result when the centers marked in isDown are down.
func ListReports(channels []graph.Edge, isDown []bool) []graph.Edge {
	var reports []graph.Edge
	for _, c := range channels {
		for _, r := range [2]graph.Edge{c, c.Reversed()} {
			if !isDown[r.From] && isDown[r.To] {
				reports = append(reports, r)
			}
		}
	}
	return sortUnique(reports)
}

func sortUnique(edges []graph.Edge) []graph.Edge {
	slices.SortFunc(edges, func(a, b graph.Edge) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To)) })
	return slices.Compact(edges)
}
