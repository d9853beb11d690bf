package dominators

import (
	"math"
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// reachCounter counts the vertices less than end that source reaches, in a DAG whose numbering is a topological order.
type reachCounter struct {
	successors graph.Adjacency
	edgeCount  int
	bounds     []reachBounds
	answers    []int32
	pending    []pendingQuery // the queries that need the transitive closure
}

// reachBounds bounds the set that v reaches: it contains [v, contiguousEnd), and is contained in [v, reachableEnd).
type reachBounds struct{ contiguousEnd, reachableEnd int32 }

type pendingQuery struct{ index, source, end int32 }

func newReachCounter(g *reducibleGraph, queryCount int) *reachCounter {
	n := len(g.tree.Order)
	c := &reachCounter{
		successors: graph.SortedSuccessors(n, g.forwardEdges), edgeCount: len(g.forwardEdges), bounds: make([]reachBounds, n+1),
		answers: make([]int32, queryCount), pending: make([]pendingQuery, 0, min(queryCount, 32*batchSize)),
	}
	for v := int32(n); v > 0; v-- {
		bounds := reachBounds{v + 1, v + 1}
		for _, w := range c.successors.Neighbors(v) {
			successor := c.bounds[w]
			bounds.reachableEnd = max(bounds.reachableEnd, successor.reachableEnd)
			if w <= bounds.contiguousEnd {
				bounds.contiguousEnd = max(bounds.contiguousEnd, successor.contiguousEnd)
			}
		}
		c.bounds[v] = bounds
	}
	return c
}

// addQueries adds query firstIndex+i with source pairs[i].From and end ends[i]. It answers those whose reachable set
// is a contiguous range, and leaves the others pending.
func (c *reachCounter) addQueries(firstIndex int, pairs []graph.Edge, ends []int32) {
	count := len(c.pending)
	pending := slices.Grow(c.pending, len(pairs))[:count+len(pairs)]
	answers, allBounds := c.answers[firstIndex:], c.bounds
	for i, pair := range pairs {
		bounds := allBounds[pair.From]
		end := min(ends[i], bounds.reachableEnd)
		answers[i] = max(0, end-pair.From)
		pending[count] = pendingQuery{int32(firstIndex + i), pair.From, end}
		count += int(uint32(bounds.contiguousEnd-end) >> 31) // 1 if end > contiguousEnd
	}
	c.pending = pending[:count]
}

// answerPendingQueries computes the transitive closure one block of columns at a time, and answers each pending query
// in the block that contains its last column. That takes O(nm/64), but far less on most graphs. Once it has cost as
// much as a sourceSweep would, the sweep answers the rest, so the worst case is O(min(n, k)(n + m)/64) for k sources.
func (c *reachCounter) answerPendingQueries(timer *problem.PhaseTimer) {
	if len(c.pending) == 0 {
		return
	}
	n := int32(c.successors.Len())
	blockCount := n/blockWidth + 1
	queriesByBlock, minSource := c.groupPendingQueries(blockCount)
	table, remainingCost := newReachTable(c), math.MaxInt
	if n > bandWidth {
		remainingCost = c.estimateSourceSweepCost()
	}
	for block := range blockCount {
		firstColumn := block * blockWidth
		if firstColumn%bandWidth == 0 {
			table.beginBand(minSource[block], firstColumn, min(n+1, firstColumn+bandWidth))
			if remainingCost -= table.estimateBandCost(minSource[block]); remainingCost < 0 {
				c.answerBySource(slices.DeleteFunc(c.pending, func(query pendingQuery) bool { return query.end <= firstColumn }), timer)
				return
			}
		}
		table.fillBlock(minSource[block], firstColumn)
		table.answerQueries(queriesByBlock.Neighbors(block))
		// Later blocks have more rows, so progress is quadratic in block.
		timer.Progress(int(blockCount)*int(blockCount)+9*int(block)*int(block), 10*int(blockCount)*int(blockCount))
	}
}

// groupPendingQueries returns the indexes in c.pending by block, and the minimum source of the queries in each block
// and all later ones.
func (c *reachCounter) groupPendingQueries(blockCount int32) (queriesByBlock graph.Adjacency, minSource []int32) {
	assignments := make([]graph.Edge, len(c.pending))
	minSource = slices.Repeat([]int32{int32(c.successors.Len()) + 1}, int(blockCount)+1)
	for i, query := range c.pending {
		block := (query.end - 1) / blockWidth
		assignments[i], minSource[block] = graph.Edge{From: block, To: int32(i)}, min(minSource[block], query.source)
	}
	for block := blockCount - 1; block >= 0; block-- {
		minSource[block] = min(minSource[block], minSource[block+1])
	}
	return graph.Successors(int(blockCount), assignments), minSource
}
