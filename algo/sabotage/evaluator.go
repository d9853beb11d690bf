package sabotage

import (
	"chokepoint/algo/graph"
)

// impossible is the sentinel answer of an event that has a duplicate report, or that no set of down centers produces.
const impossible = -1

// batchEvaluator counts the down centers of a batch of events. Each step is one flat, branchless loop over all their
// reports, which lets the processor overlap cache misses. reference_test.go has the same method in plain code.
type batchEvaluator struct {
	*network
	children  []int32      // for each report on a tree edge: the child, complemented if it is the up endpoint
	cuts      []cut        // for each of the same reports
	chords    []graph.Edge // the other reports
	cutCounts []int32      // cutCounts[i] counts the cuts among the first i reports
	cutSums   []cutSum     // cutSums[i] sums the first i cuts
	chordSums []chordSum   // chordSums[i] sums the first i chords

	// Chords are numbered from 1 across batches, so that lastChordByHash is never cleared.
	chordCount      uint32
	lastChordByHash [hashSlots]uint32

	// Scratch buffers.
	events         [maxBatchEvents]eventSummary
	slowPathEvents [maxBatchEvents]int32
	partialCounts  [maxPairwiseCuts]cut
	sweep          levelSweep
}

type cutSum struct {
	flow uint64
	down int64
}

type chordSum struct {
	flow uint64
	// lastCollision is the greatest number of a chord that a later one has collided with. It is the filter for
	// hasDuplicateChannel, which is needed because the flows of a chord that is reported in both directions cancel.
	lastCollision uint32
}

type eventSummary struct {
	firstReport, firstCut int32
	pairwiseCutCount      int32 // the number of cuts, or 0 if it exceeds maxPairwiseCuts
	downLevel             int32
	hasCollision          bool
}

const maxBatchEvents, hashSlots = 256, 16384

// evaluateBatch answers the events of reports[start:], whose end offsets are ends.
func (b *batchEvaluator) evaluateBatch(reports []graph.Edge, start int, ends, answers []int32) {
	reports = reports[start:]
	cutCount := b.classifyReports(reports)
	b.sumCuts(b.children[:cutCount])
	b.sumChords(b.chords[:len(reports)-cutCount])
	for _, index := range b.computeSignedSums(int32(start), ends, answers) {
		event, end := &b.events[index], ends[index]-int32(start)
		cuts := b.cuts[event.firstCut:b.cutCounts[end]]
		if len(cuts) > maxPairwiseCuts && !b.sweep.checkLevels(cuts, event.downLevel, int32(len(b.parent)-1)) ||
			event.hasCollision && hasDuplicateChannel(reports[event.firstReport:end]) {
			answers[index] = impossible
		}
	}
	b.checkLevelsPairwise(b.events[:len(ends)], answers)
	b.chordCount += uint32(len(reports) - cutCount)
}

// reserve returns buffer if it has at least length elements, and otherwise a zeroed one that does.
func reserve[T any](buffer []T, length int) []T {
	if len(buffer) >= length {
		return buffer
	}
	return make([]T, length+min(length/4, 1<<16))
}

// classifyReports fills children, chords and cutCounts, and returns the number of cuts.
func (b *batchEvaluator) classifyReports(reports []graph.Edge) int {
	b.children, b.chords, b.cutCounts = reserve(b.children, len(reports)), reserve(b.chords, len(reports)), reserve(b.cutCounts, len(reports)+1)
	parent, count := b.parent, 0
	for i, r := range reports {
		from, to := int(r.From), int(r.To)
		isChildDown, isChildUp := graph.BoolToInt(int(parent[to]) == from), graph.BoolToInt(int(parent[from]) == to)
		b.children[count], b.chords[i-count] = int32(to^(to^^from)&-isChildUp), r
		count += isChildDown | isChildUp
		b.cutCounts[i+1] = int32(count)
	}
	return count
}

// sumCuts fills cuts and cutSums. Here and in sumChords, x ^ mask - mask negates x if mask is -1.
func (b *batchEvaluator) sumCuts(children []int32) {
	b.cuts, b.cutSums = reserve(b.cuts, len(children)+laneCount), reserve(b.cutSums, len(children)+1)
	cuts, sums := b.cuts[:len(children)], b.cutSums[1:][:len(children)]
	var sum cutSum
	for i, child := range children {
		upward := int64(child) >> 63
		c := &b.channel[int64(child)^upward]
		sum.flow += c.flow ^ uint64(upward) - uint64(upward)
		sum.down += int64(c.size) ^ upward - upward
		cuts[i], sums[i] = newCut(int64(c.pos), int64(c.size), upward), sum
	}
}

// sumChords fills chordSums. A pair that is not an edge also gets a flow, which no other report cancels.
func (b *batchEvaluator) sumChords(chords []graph.Edge) {
	b.chordSums = reserve(b.chordSums, len(chords)+1)
	sums := b.chordSums[1:][:len(chords)]
	var sum chordSum
	for i, chord := range chords {
		from, to := int64(chord.From), int64(chord.To)
		backward := (to - from) >> 63
		swap := (from ^ to) & backward
		flow := computeChordFlow(b.seed, from^swap, to^swap)
		slot := &b.lastChordByHash[flow%hashSlots]
		sum = chordSum{sum.flow + (flow ^ uint64(backward) - uint64(backward)), max(sum.lastCollision, *slot)}
		*slot, sums[i] = b.chordCount+uint32(i)+1, sum
	}
}

// computeSignedSums answers each event and checks its flow, but not its levels. It returns the indexes of the
// events with more than maxPairwiseCuts cuts, or with two chords that collide.
func (b *batchEvaluator) computeSignedSums(start int32, ends, answers []int32) []int32 {
	n, answers := int32(len(b.parent)-1), answers[:len(ends)]
	first, firstCut, before, count := int32(0), int32(0), cutSum{}, 0
	for i, end := range ends {
		end -= start
		endCut := b.cutCounts[end]
		after, chords := b.cutSums[endCut], b.chordSums[end-endCut]
		after.flow += chords.flow
		down, cutCount := int32(after.down-before.down), endCut-firstCut
		// Vertex 1 has level 0. If it is up, the down centers have level 1.
		downLevel := int32(graph.BoolToInt(down > 0))
		hasCollision := chords.lastCollision > b.chordCount+uint32(first-firstCut)
		answers[i] = down + n&(down>>31) | impossible*int32(graph.BoolToInt(after.flow != before.flow))
		b.events[i%maxBatchEvents] = eventSummary{first, firstCut, cutCount & ((cutCount - maxPairwiseCuts - 1) >> 31), downLevel, hasCollision}
		b.slowPathEvents[count%maxBatchEvents] = int32(i)
		count += graph.BoolToInt(cutCount > maxPairwiseCuts) | graph.BoolToInt(hasCollision)
		first, firstCut, before = end, endCut, after
	}
	return b.slowPathEvents[:count]
}

func hasDuplicateChannel(reports []graph.Edge) bool {
	set := graph.NewEdgeSet(len(reports))
	for _, r := range reports {
		if !set.Add(r.Ascending()) {
			return true
		}
	}
	return false
}
