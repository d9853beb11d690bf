package bruteforce

import (
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

func solveRoads(in *problem.Input) (sets [][]int32, ok bool) {
	next := buildSuccessors(in.N, in.Edges)
	if !reachesAll(next) || hasCycle(next) {
		return nil, false
	}
	parent := BuildDFSTree(in)
	var tree []graph.Edge
	for city := int32(2); int(city) <= in.N; city++ {
		tree = append(tree, graph.Edge{From: parent[city], To: city})
	}
	children := buildSuccessors(in.N, tree)

	for _, q := range in.Pairs {
		if !MarkReachable(children, 0, q.From)[q.To] {
			return nil, false
		}
		reachable := MarkReachable(removeTreePath(next, parent, q), 0, 1)
		subtree := listMarked(MarkReachable(children, 0, q.To))
		sets = append(sets, slices.DeleteFunc(subtree, func(city int32) bool { return reachable[city] }))
	}
	return sets, true
}

// hasCycle runs Kahn's algorithm from vertex 1, which must reach every vertex.
func hasCycle(next [][]int32) bool {
	inDegree := make([]int, len(next))
	for _, city := range slices.Concat(next...) {
		inDegree[city]++
	}
	var topologicalOrder []int32
	if inDegree[1] == 0 {
		topologicalOrder = append(topologicalOrder, 1)
	}
	for i := 0; i < len(topologicalOrder); i++ {
		for _, city := range next[topologicalOrder[i]] {
			if inDegree[city]--; inDegree[city] == 0 {
				topologicalOrder = append(topologicalOrder, city)
			}
		}
	}
	return len(topologicalOrder) < len(next)-1
}

// BuildDFSTree returns each vertex's parent in the depth-first search that visits successors in ascending order.
func BuildDFSTree(in *problem.Input) []int32 {
	next, parent := buildSuccessors(in.N, in.Edges), make([]int32, in.N+1)
	var visit func(from int32)
	visit = func(from int32) {
		for _, city := range slices.Sorted(slices.Values(next[from])) {
			if city != 1 && parent[city] == 0 {
				parent[city] = from
				visit(city)
			}
		}
	}
	visit(1)
	return parent
}

// ListOpenRoads returns the successor lists without the tree edges that the valid query q closes.
func ListOpenRoads(in *problem.Input, q graph.Edge) [][]int32 {
	return removeTreePath(buildSuccessors(in.N, in.Edges), BuildDFSTree(in), q)
}

func removeTreePath(next [][]int32, parent []int32, q graph.Edge) [][]int32 {
	open := slices.Clone(next)
	for city := q.To; city != q.From; city = parent[city] {
		roads := open[parent[city]]
		index := slices.Index(roads, city) // one copy only: parallel edges stay open
		open[parent[city]] = slices.Concat(roads[:index], roads[index+1:])
	}
	return open
}
