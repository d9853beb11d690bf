package sabotage

import "math/bits"

// A cut encodes a report on a tree edge, which puts its down endpoint one level above its up endpoint and so
// shifts the level of a whole subtree. In a difference array over preorder positions, that is +1 at one end of
// the subtree's range and -1 at the other. The low and the high 32 bits hold those two positions.
type cut uint64

// newCut takes upward as -1 if the subtree is the up side, and 0 if it is the down side.
func newCut(pos, size, upward int64) cut {
	return cut(pos+size&upward) | cut(pos+size&^upward)<<32
}

func (c cut) incrementPos() cut { return c & (1<<32 - 1) }
func (c cut) decrementPos() cut { return c >> 32 }

// decodeChild returns the preorder position of the edge's child endpoint, and 1 if that endpoint is up.
func (c cut) decodeChild() (pos, isUp cut) {
	isUp = (c.decrementPos() - c.incrementPos()) >> 63
	return (c >> (32 * isUp & 63)).incrementPos(), isUp
}

const (
	laneCount       = 8  // cuts compared in one step
	maxPairwiseCuts = 64 // up to this many cuts, the O(k²) comparison is faster than a sweep
	denseDivisor    = 16 // above n/denseDivisor cuts, sweepDense is faster than sweepSparse
)

// checkLevelsPairwise sets an event's answer to impossible unless the down endpoint of each of its cuts has
// level downLevel. It compares all pairs of cuts, two positions to a machine word.
func (b *batchEvaluator) checkLevelsPairwise(events []eventSummary, answers []int32) {
	// Subtracting a cut from a position packed into both halves keeps the guard bit of each half in which the
	// cut's position is at most that position. Positions must be below 2²⁴.
	const guard = 1<<24 | 1<<56
	allCuts, partialCounts := b.cuts, &b.partialCounts
	// Backwards, because the padding overwrites the next event's cuts.
	for index := len(events) - 1; index >= 0; index-- {
		first, end := int(events[index].firstCut), int(events[index].firstCut+events[index].pairwiseCutCount)
		cuts, downLevel := allCuts[first:end], cut(events[index].downLevel)
		padding := (*[laneCount]cut)(allCuts[end : end+laneCount])
		padding[0], padding[1], padding[2], padding[3], padding[4], padding[5], padding[6] = 0, 0, 0, 0, 0, 0, 0 // an empty range changes no level
		mismatch := cut(0)
		for carryMask := cut(0); first < end; first, carryMask = first+laneCount, 1<<64-1 {
			block := (*[laneCount]cut)(allCuts[first : first+laneCount])
			mismatch = 0 // only the last iteration has counted every cut
			for i, current := range cuts {
				pos, isUp := current.decodeChild()
				packed := pos*(1<<32+1) | guard
				sum := partialCounts[i%maxPairwiseCuts]&carryMask + (packed-block[0])&guard + (packed-block[1])&guard + (packed-block[2])&guard + (packed-block[3])&guard +
					(packed-block[4])&guard + (packed-block[5])&guard + (packed-block[6])&guard + (packed-block[7])&guard
				partialCounts[i%maxPairwiseCuts] = sum
				mismatch |= sum.incrementPos()>>24 - sum.decrementPos()>>24 + isUp - downLevel
			}
		}
		if mismatch != 0 {
			answers[index] = impossible
		}
	}
}

// levelSweep computes levels as prefix sums of a difference array: over all positions, or over those marked in
// a two-level bit set.
type levelSweep struct {
	level              []int32  // by position; all 0 between events
	marks, markedWords []uint64 // bit sets of the modified positions, and of the nonzero words of marks
}

// checkLevels reports whether the down endpoint of every cut has level downLevel. n is the vertex count.
func (s *levelSweep) checkLevels(cuts []cut, downLevel, n int32) bool {
	if s.level == nil {
		*s = levelSweep{make([]int32, n+1), make([]uint64, n/64+1), make([]uint64, n/64/64+1)}
	}
	if len(cuts) > int(n)/denseDivisor {
		defer clear(s.level)
		s.sweepDense(cuts)
	} else {
		defer s.clearMarked(cuts)
		s.sweepSparse(cuts)
	}
	level, mismatch := s.level, int32(0)
	for _, c := range cuts {
		pos, isUp := c.decodeChild()
		mismatch |= level[pos] + int32(isUp) - downLevel
	}
	return mismatch == 0
}

func (s *levelSweep) sweepDense(cuts []cut) {
	levels, level := s.level, int32(0)
	for _, c := range cuts {
		levels[c.incrementPos()]++
		levels[c.decrementPos()]--
	}
	for pos, delta := range levels {
		level += delta
		levels[pos] = level
	}
}

func (s *levelSweep) sweepSparse(cuts []cut) {
	for _, c := range cuts {
		s.addDelta(uint32(c.incrementPos()), 1)
		s.addDelta(uint32(c.decrementPos()), -1)
	}
	level := int32(0)
	for high := range s.markedWords {
		for ; s.markedWords[high] != 0; s.markedWords[high] &= s.markedWords[high] - 1 {
			level = s.accumulateWord(64*high+bits.TrailingZeros64(s.markedWords[high]), level)
		}
	}
}

func (s *levelSweep) clearMarked(cuts []cut) {
	for _, c := range cuts {
		s.level[c.incrementPos()], s.level[c.decrementPos()] = 0, 0
	}
}

func (s *levelSweep) addDelta(pos uint32, delta int32) {
	s.level[pos] += delta
	s.marks[pos/64] |= 1 << (pos % 64)
	s.markedWords[pos/64/64] |= 1 << (pos / 64 % 64)
}

// accumulateWord replaces the deltas at the positions in marks[word] with levels, and returns the last level.
func (s *levelSweep) accumulateWord(word int, level int32) int32 {
	for marks := s.marks[word]; marks != 0; marks &= marks - 1 {
		entry := &s.level[64*word+bits.TrailingZeros64(marks)]
		level += *entry
		*entry = level
	}
	s.marks[word] = 0
	return level
}
