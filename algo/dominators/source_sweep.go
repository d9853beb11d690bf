package dominators

import (
	"cmp"
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// lanesPerPass is the number of sources that one pass of a sourceSweep follows, one to a bit of a word.
const lanesPerPass = 64

// sourceSweep propagates the set of sources that reach each vertex, in topological order. It takes O(k(n + m)/64) for
// k distinct sources, however dense the transitive closure is.
type sourceSweep struct {
	successors graph.Adjacency
	reachedBy  []uint64 // by vertex: a bit set of lanes; all 0 between passes
	// counters is 64 bit-sliced counters: bit l of counters[i] is bit i of the number of vertices that lane l has reached.
	counters [32]uint64
}

// rankSources returns, for each vertex, the number of distinct sources of the queries that are at most that vertex.
func rankSources(n int, queries []pendingQuery) []int32 {
	ranks := make([]int32, n+1)
	for _, query := range queries {
		ranks[query.source] = 1
	}
	graph.ComputePrefixSums(ranks)
	return ranks
}

// estimateSourceSweepCost returns the number of word operations that answerBySource takes on the pending queries.
func (c *reachCounter) estimateSourceSweepCost() int {
	n := c.successors.Len()
	passCount := (int(rankSources(n, c.pending)[n]) + lanesPerPass - 1) / lanesPerPass
	return passCount * (n + c.edgeCount)
}

// answerBySource answers the queries, and reorders them.
func (c *reachCounter) answerBySource(queries []pendingQuery, timer *problem.PhaseTimer) {
	n := c.successors.Len()
	ranks := rankSources(n, queries)
	findPass := func(query pendingQuery) int32 { return (ranks[query.source] - 1) / lanesPerPass }
	slices.SortFunc(queries, func(a, b pendingQuery) int {
		return cmp.Or(cmp.Compare(findPass(a), findPass(b)), cmp.Compare(a.end, b.end))
	})

	sweep := sourceSweep{successors: c.successors, reachedBy: make([]uint64, n+1)}
	for start, end := 0, 0; start < len(queries); start = end {
		for end < len(queries) && findPass(queries[end]) == findPass(queries[start]) {
			end++
		}
		sweep.runPass(queries[start:end], ranks, c.answers)
		timer.Progress(len(queries)+9*end, 10*len(queries))
	}
}

// runPass answers queries that are sorted by end, and whose sources have distinct lanes.
func (s *sourceSweep) runPass(queries []pendingQuery, ranks, answers []int32) {
	findLane := func(query pendingQuery) int32 { return (ranks[query.source] - 1) % lanesPerPass }
	next, passEnd := queries[0].source, queries[len(queries)-1].end
	for _, query := range queries {
		s.reachedBy[query.source] |= 1 << findLane(query)
		next = min(next, query.source)
	}
	clear(s.counters[:])
	for _, query := range queries {
		for next < query.end {
			chunkEnd := min(query.end, next+graph.ChunkSize)
			s.propagate(next, chunkEnd, passEnd)
			next = chunkEnd
		}
		count, lane := int32(0), findLane(query)
		for bit, word := range s.counters {
			count |= int32(word>>lane&1) << bit
		}
		answers[query.index] = count
	}
}

// propagate counts the vertices in [start, end), and passes their lanes to their successors less than passEnd.
func (s *sourceSweep) propagate(start, end, passEnd int32) {
	reachedBy := s.reachedBy
	for v := start; v < end; v++ {
		lanes := reachedBy[v]
		if lanes == 0 {
			continue
		}
		reachedBy[v] = 0
		for _, w := range s.successors.Neighbors(v) {
			if w < passEnd {
				reachedBy[w] |= lanes
			}
		}
		for bit, carry := 0, lanes; carry != 0; bit++ {
			s.counters[bit], carry = s.counters[bit]^carry, s.counters[bit]&carry
		}
	}
}
