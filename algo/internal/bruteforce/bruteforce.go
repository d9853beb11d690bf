// Package bruteforce solves each problem directly from its statement, as a test oracle.
// It shares only types with the solvers.
package bruteforce

import (
	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// FindCountedVertices returns, for each query, the vertices that its answer counts, ascending.
// ok is false if the input is impossible.
func FindCountedVertices(p *problem.Problem, in *problem.Input) (sets [][]int32, ok bool) {
	return map[string]func(*problem.Input) ([][]int32, bool){
		"roads": solveRoads, "dominators": solveDominators, "sabotage": solveSabotage,
	}[p.Name](in)
}

func buildSuccessors(n int, edges []graph.Edge) [][]int32 {
	next := make([][]int32, n+1)
	for _, e := range edges {
		next[e.From] = append(next[e.From], e.To)
	}
	return next
}

// MarkReachable marks what the sources reach without entering avoided, which may be 0.
func MarkReachable(next [][]int32, avoided int32, sources ...int32) []bool {
	seen := make([]bool, len(next))
	var visit func(vertices []int32)
	visit = func(vertices []int32) {
		for _, v := range vertices {
			if v != avoided && !seen[v] {
				seen[v] = true
				visit(next[v])
			}
		}
	}
	visit(sources)
	return seen
}

func reachesAll(next [][]int32) bool {
	return len(listMarked(MarkReachable(next, 0, 1))) == len(next)-1
}

func listMarked(marks []bool) (vertices []int32) {
	for v, isMarked := range marks {
		if isMarked {
			vertices = append(vertices, int32(v))
		}
	}
	return vertices
}
