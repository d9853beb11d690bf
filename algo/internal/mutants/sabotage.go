package mutants

import (
	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

type sabotageMutations struct {
	rootAlwaysUp bool // takes the absolute value where it should add n
	noReports    bool // adds n to a sum of 0 too
	noNesting    bool // forgets that centers can be up below one that is down
	firstReport  bool // lets the first report on the tree say whether city 1 is down
	countsChords bool // tells parent from child by depth, and so counts channels outside the tree
	staleRoot    bool // keeps "city 1 is down" from one event to the next
}

// solve sums signed subtree sizes over the reports on a spanning tree.
func (m sabotageMutations) solve(in *problem.Input) []int32 {
	node := graph.BreadthFirstSearch(graph.Neighbors(in.N, in.Edges), nil, 1).Tree().Node
	answers, rootDown := make([]int32, len(in.QueryEndOffsets)), false
	for i := range answers {
		var first, sum, downOnly int32
		for _, report := range in.Query(i) {
			size := m.getSignedSize(node, report)
			sum, downOnly = sum+size, downOnly+max(size, 0)
			if first == 0 {
				first = size
			}
		}
		switch {
		case m.rootAlwaysUp:
			sum = max(sum, -sum)
		case m.noNesting && downOnly > 0:
			sum = downOnly
		}
		rootDown = sum < 0 || m.noReports && sum == 0 || m.staleRoot && rootDown
		if m.firstReport {
			rootDown = first < 0
		}
		if answers[i] = sum; rootDown {
			answers[i] += int32(in.N)
		}
	}
	return answers
}

// getSignedSize returns the size of the subtree below a reported edge: positive if its root is down, and 0 for a chord.
func (m sabotageMutations) getSignedSize(node []graph.Node, report graph.Edge) int32 {
	up, down := node[report.From], node[report.To]
	switch {
	case down.Parent == report.From || m.countsChords && down.Depth > up.Depth:
		return down.Size
	case up.Parent == report.To || m.countsChords && up.Depth > down.Depth:
		return -up.Size
	}
	return 0
}
