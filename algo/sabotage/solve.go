package sabotage

import (
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// prepare takes O(m log n), and its solver O(k) for an event of k reports.
//
// The answer is a sum of signed subtree sizes over the reports on a spanning tree. An event is possible exactly
// when a random circulation sums to 0 over its reports, and they put every vertex on one of two adjacent levels.
// docs/algorithms.md has the proof.
func prepare(in *problem.Input) (problem.Solver, error) {
	net, err := buildNetwork(in)
	if err != nil {
		return nil, err
	}
	return func(in *problem.Input, timer *problem.PhaseTimer) ([]int32, error) {
		return net.appendAnswers([]int32{}, in, timer)
	}, nil
}

func prepareIncremental(in *problem.Input) (problem.Solver, error) {
	net, err := buildNetwork(in)
	if err != nil {
		return nil, err
	}
	answers := []int32{}
	return func(in *problem.Input, timer *problem.PhaseTimer) (_ []int32, err error) {
		answers, err = net.appendAnswers(answers, in, timer)
		return answers, err
	}, nil
}

// appendAnswers answers the events from index len(answers) on.
func (net *network) appendAnswers(answers []int32, in *problem.Input, timer *problem.PhaseTimer) ([]int32, error) {
	offset := len(answers)
	// The capacity of a prefix's offsets is the whole input's event count, so answers grows only once.
	answers = slices.Grow(answers, cap(in.QueryEndOffsets)-offset)[:len(in.QueryEndOffsets)]
	problem.ParallelFor(len(answers)-offset, timer, func() func(first, end int) bool {
		b := &batchEvaluator{network: net}
		return func(first, end int) bool { return b.evaluateRange(in, offset+first, offset+end, answers) }
	})
	if index := slices.Index(answers[offset:], impossible); index >= 0 {
		event := offset + index
		return nil, propagateStates(in, graph.Neighbors(in.N, in.Edges), in.Query(event)).newEventError(event)
	}
	return answers, nil
}

// evaluateRange answers the events first..end-1, and reports whether all are possible.
func (b *batchEvaluator) evaluateRange(in *problem.Input, first, end int, answers []int32) bool {
	for start := first; start < end; {
		next := findBatchEnd(in, start, end)
		if next == start+1 && len(in.Query(start)) > b.channelCount {
			answers[start] = impossible // until its duplicates are removed, which bounds the scratch buffers
		} else {
			b.evaluateBatch(in.Pairs[:in.QueryEndOffsets[next-1]], in.QueryStart(start), in.QueryEndOffsets[start:next], answers[start:next])
		}
		start = next
	}
	for event := first; event < end; event++ {
		if answers[event] != impossible {
			continue
		}
		// Duplicates also fail the checks, but are rare, so they are removed only here.
		reports := deduplicateReports(in.Query(event), b.channelCount+1)
		if b.evaluateBatch(reports, 0, []int32{int32(len(reports))}, answers[event:]); answers[event] == impossible {
			return false
		}
	}
	return true
}

// findBatchEnd returns the end index of a batch that fits in the processor's cache. A batch has at least one event.
func findBatchEnd(in *problem.Input, first, end int) int {
	const maxBatchReports = 2048
	length := min(maxBatchEvents, end-first)
	for length > 1 && in.QueryStart(first+length)-in.QueryStart(first) > maxBatchReports {
		length /= 2
	}
	return first + length
}

// deduplicateReports returns the first maxCount distinct reports.
func deduplicateReports(reports []graph.Edge, maxCount int) []graph.Edge {
	set := graph.NewEdgeSet(min(len(reports), maxCount))
	for i := 0; i < len(reports) && len(set.Edges) < maxCount; i++ {
		set.Add(reports[i])
	}
	return set.Edges
}
