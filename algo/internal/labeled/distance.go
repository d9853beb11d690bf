package labeled

import "slices"

// maxPatternLength is the number of characters that fit in the bit vectors of a distancePattern.
const maxPatternLength = 64

// distancePattern computes Levenshtein distances from one string, in one step for each character of the other
// (Myers, "A fast bit-vector algorithm for approximate string matching based on dynamic programming", 1999).
type distancePattern struct {
	positions []uint64 // by character: a bit for each index at which the pattern has it
	length    int
}

// newDistancePattern takes a pattern of up to maxPatternLength characters.
func newDistancePattern(pattern string) distancePattern {
	characters := []rune(pattern)
	p := distancePattern{make([]uint64, slices.Max(append(characters, 0))+1), len(characters)}
	for i, r := range characters {
		p.positions[r] |= 1 << i
	}
	return p
}

func (p distancePattern) computeDistance(text string) int {
	// Each mask marks the rows of the current column of the distance matrix that differ by +1 or -1 from a neighbor.
	verticalPlus, verticalMinus, distance := ^uint64(0), uint64(0), p.length
	for _, r := range text {
		matches := verticalMinus
		if int(r) < len(p.positions) {
			matches |= p.positions[r]
		}
		diagonalZero := (matches&verticalPlus + verticalPlus) ^ verticalPlus | matches
		horizontalPlus, horizontalMinus := verticalMinus|^(diagonalZero|verticalPlus), verticalPlus&diagonalZero
		if p.length == 0 {
			distance++
		} else {
			distance += int(horizontalPlus>>(p.length-1)&1) - int(horizontalMinus>>(p.length-1)&1)
		}
		horizontalPlus = horizontalPlus<<1 | 1
		verticalPlus, verticalMinus = horizontalMinus<<1|^(diagonalZero|horizontalPlus), horizontalPlus&diagonalZero
	}
	return distance
}
