package graph

// FindSCCs finds the strongly connected components by Kosaraju's second pass, given the reverse postorder of a
// depth-first search. order lists the vertices with the components contiguous and in topological order; leader[v] is
// the first vertex of v's component. O(n + m).
func FindSCCs(predecessors Adjacency, reversePostorder []int32) (order, leader []int32) {
	order, leader = make([]int32, 0, len(reversePostorder)), make([]int32, predecessors.Len()+1)
	for _, root := range reversePostorder {
		if leader[root] != 0 {
			continue
		}
		leader[root] = root
		order = append(order, root)
		for i := len(order) - 1; i < len(order); i++ {
			for _, v := range predecessors.Neighbors(order[i]) {
				if leader[v] == 0 {
					leader[v] = root
					order = append(order, v)
				}
			}
		}
	}
	return order, leader
}
