package dominators

import (
	"math/bits"

	"chokepoint/algo/graph"
)

// A bitsetRow holds the columns of one block that a vertex reaches. Storing only one block keeps memory at O(n).
type bitsetRow [8]uint64

const (
	blockWidth = 64 * int32(len(bitsetRow{}))
	bandWidth  = 16 * blockWidth
)

// reachTable holds one block of columns of the transitive closure, and each vertex's count over the earlier columns.
//
// Rows are stored by slot. A vertex before the current band whose successors have at most one distinct nonzero slot
// reaches the same columns of the band as that slot, and shares it.
type reachTable struct {
	*reachCounter
	bandStart, bandEnd int32   // the band is [bandStart, bandEnd); its vertex v has slot bandEnd - v
	slotOf             []int32 // by vertex; slot 0 reaches nothing
	countBeforeBand    []int32 // by vertex: the number of reachable columns less than bandStart
	slots              []slotState
	slotSuccessors     []int32     // concatenated by slot; each is less than its slot
	rows               []bitsetRow // by slot; zero for a vertex after the block
}

type slotState struct {
	suffixCounts  uint64 // nine bits for each word of the row: the population count of the later words
	countInBand   int32  // the number of reachable columns in the band, up to the end of the current block
	successorsEnd int32  // the end of the slot's range in slotSuccessors
}

func newReachTable(c *reachCounter) *reachTable {
	size := c.successors.Len() + 1
	return &reachTable{
		reachCounter: c, slotOf: make([]int32, size), countBeforeBand: make([]int32, size),
		slots: make([]slotState, 1, size), slotSuccessors: make([]int32, 0, 3*size), rows: make([]bitsetRow, size),
	}
}

// beginBand assigns slots to the vertices in [minSource, end), for the columns [start, end).
func (t *reachTable) beginBand(minSource, start, end int32) {
	for v := minSource; v < start; v++ {
		t.countBeforeBand[v] += t.slots[t.slotOf[v]].countInBand
	}
	clear(t.rows[:len(t.slots)])
	t.bandStart, t.bandEnd, t.slots, t.slotSuccessors = start, end, t.slots[:1], t.slotSuccessors[:0]
	for chunkEnd := end; chunkEnd > minSource; chunkEnd -= graph.ChunkSize {
		t.assignSlots(max(minSource, chunkEnd-graph.ChunkSize), chunkEnd)
	}
}

// estimateBandCost returns the number of word operations that the current band takes.
func (t *reachTable) estimateBandCost(minSource int32) int {
	const wordsPerBand = int(bandWidth / 64)
	assignmentCost := int(max(0, t.bandEnd-minSource)) * (1 + t.edgeCount/t.successors.Len())
	// The words of a row are independent, so the processor handles about four in the time of one.
	return assignmentCost + (len(t.slots)+len(t.slotSuccessors))*wordsPerBand/4
}

// assignSlots assigns slots to the vertices in [start, end), in descending order.
func (t *reachTable) assignSlots(start, end int32) {
	slotOf, successors := t.slotOf, t.slotSuccessors
	for v := end - 1; v >= start; v-- {
		rangeStart, lastSlot := len(successors), int32(0)
		for _, w := range t.successors.Neighbors(v) {
			if slot := slotOf[w]; slot != 0 && slot != lastSlot {
				successors, lastSlot = append(successors, slot), slot
			}
		}
		if v < t.bandStart && len(successors) <= rangeStart+1 {
			slotOf[v], successors = lastSlot, successors[:rangeStart]
			continue
		}
		slotOf[v] = int32(len(t.slots))
		t.slots = append(t.slots, slotState{successorsEnd: int32(len(successors))})
	}
	t.slotSuccessors = successors
}

// fillBlock computes the rows of the vertices from minSource on, for the block that starts at firstColumn.
func (t *reachTable) fillBlock(minSource, firstColumn int32) {
	slotCount := int32(len(t.slots))
	if minSource >= t.bandStart {
		slotCount = t.bandEnd - minSource + 1
	}
	for start := max(1, t.bandEnd-firstColumn-blockWidth+1); start < slotCount; start += graph.ChunkSize {
		t.fillRows(t.bandEnd-firstColumn, start, min(slotCount, start+graph.ChunkSize))
	}
}

// fillRows computes the rows of the slots in [start, end). firstColumnSlot is the slot of the block's first column.
func (t *reachTable) fillRows(firstColumnSlot, start, end int32) {
	rows, slots := t.rows, t.slots
	for slot := start; slot < end; slot++ {
		var a, b, c, d, e, f, g, h uint64
		for _, w := range t.slotSuccessors[slots[slot-1].successorsEnd:slots[slot].successorsEnd] {
			r := &rows[w]
			a, b, c, d, e, f, g, h = a|r[0], b|r[1], c|r[2], d|r[3], e|r[4], f|r[5], g|r[6], h|r[7]
		}
		r := &rows[slot]
		r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7] = a, b, c, d, e, f, g, h
		if column := uint32(firstColumnSlot - slot); slot <= firstColumnSlot {
			r[column/64%8] |= 1 << (column % 64)
		}
		// Suffix sums of seven 9-bit fields, by adding the fields shifted by 1, 2 and 4.
		counts := popcount(r[1]) | popcount(r[2])<<9 | popcount(r[3])<<18 | popcount(r[4])<<27 |
			popcount(r[5])<<36 | popcount(r[6])<<45 | popcount(r[7])<<54
		counts += counts >> 9
		counts += counts >> 18
		counts += counts >> 36
		slots[slot].suffixCounts = counts
		slots[slot].countInBand += int32(popcount(r[0]) + counts&511)
	}
}

func popcount(word uint64) uint64 { return uint64(bits.OnesCount64(word)) }

// answerQueries answers the given pending queries: the source's count so far, minus the block's columns from end on.
func (t *reachTable) answerQueries(pendingIndexes []int32) {
	for _, i := range pendingIndexes {
		query := t.pending[i]
		slot := t.slotOf[query.source]
		row, state, lastColumn := &t.rows[slot], &t.slots[slot], uint32(query.end-1)%uint32(blockWidth)
		excess := bits.OnesCount64(row[lastColumn/64]>>(lastColumn%64)>>1) + int(state.suffixCounts>>(9*(lastColumn/64))&511)
		t.answers[query.index] = t.countBeforeBand[query.source] + state.countInBand - int32(excess)
	}
}
