package scan

import (
	"encoding/binary"
	"math/bits"

	"chokepoint/algo/graph"
)

// The fast paths take eight bytes at a time, so they read numbers of up to seven digits.

const (
	eachByte    = 0x0101010101010101
	windowBytes = 24 // a separator, two numbers with their separators, and slack for the last load
)

func loadWord(text []byte) uint64 { return binary.LittleEndian.Uint64(text) }

// countLeadingDigits returns the number of bytes before the first with bit 0x10 clear, or 0 if there is none. Every digit
// has that bit set; spaces, line breaks and commas do not. The bytes that it counts are validated separately.
func countLeadingDigits(word uint64) uint64 {
	return uint64(bits.TrailingZeros64(^word&(0x10*eachByte))) >> 3 & 7
}

// alignDigits shifts the first length bytes of word to its high end, and converts each digit to its value. A length of 0 keeps all eight.
func alignDigits(word, length uint64) uint64 { return (word ^ '0'*eachByte) << (-(8 * length) & 63) }

// nonDigitMask is nonzero if any byte of the result of alignDigits is not a digit.
func nonDigitMask(digits uint64) uint64 { return (digits + 0x76*eachByte | digits) & (0x80 * eachByte) }

// parseDigits converts the result of alignDigits to an integer.
func parseDigits(digits uint64) uint64 {
	digits = digits * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	digits = digits * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return digits * (10000<<32 + 1) >> 32
}

func isDelimiter(b byte) bool { return asciiClass[b]-classSeparator <= classLineBreak-classSeparator }

// ReadPairs fills a prefix of pairs with pairs of numbers in 1..limit, each pair on one line, and returns its length.
// s.Offset must be at the end of a token.
func (s *Scanner) ReadPairs(pairs []graph.Edge, limit int) int {
	count, _ := s.ReadLists(pairs, 0, len(pairs), nil, limit)
	return count
}

// ReadLists reads pairs as ReadPairs does, into pairs[count:listEnd]. Then, for each element of listEnds, it reads a
// length that starts a line, stores the end index of that list in pairs, and reads its pairs.
// It returns the filled length of pairs and the number of lists started, of which the last may be incomplete.
func (s *Scanner) ReadLists(pairs []graph.Edge, count, listEnd int, listEnds []int32, limit int) (filled, listCount int) {
	r := listReader{text: s.Text, pairs: pairs, listEnds: listEnds, listEnd: listEnd, limit: uint64(limit)}
	end, count := r.readLines(s.Offset, count)
	for end > s.Offset && isDelimiter(s.Text[end-1]) {
		end--
	}
	s.Offset = end
	return count, r.listCount
}

// listReader holds the state of ReadLists. In WebAssembly, a loop is a fifth faster with its state in a struct than in
// local variables, which are spilled at every jump.
type listReader struct {
	text               []byte
	pairs              []graph.Edge
	listEnds           []int32
	listEnd, listCount int
	limit              uint64
}

// readLines reads from text[pos] into pairs[count], and returns both indexes at the first line that it cannot read.
func (r *listReader) readLines(pos, count int) (int, int) {
	// Invariant: text[pos] is a delimiter.
	for pos <= len(r.text)-windowBytes {
		window := (*[windowBytes]byte)(r.text[pos : pos+windowBytes])
		word := loadWord(window[1:])
		length := countLeadingDigits(word)
		if length == 0 {
			if !isDelimiter(window[1]) {
				break
			}
			pos++
			continue
		}
		digits := alignDigits(word, length)
		first := parseDigits(digits)
		if count == r.listEnd {
			if r.listCount == len(r.listEnds) || window[0] != '\n' || nonDigitMask(digits) != 0 || !isDelimiter(window[length+1]) || int(first) > len(r.pairs)-count {
				break
			}
			r.listEnd += int(first)
			r.listEnds[r.listCount] = int32(r.listEnd)
			r.listCount++
			pos += int(length) + 1
			continue
		}
		word = loadWord(window[length+2:])
		secondLength := countLeadingDigits(word)
		secondDigits := alignDigits(word, secondLength)
		second := parseDigits(secondDigits)
		if nonDigitMask(digits)|nonDigitMask(secondDigits) != 0 || asciiClass[window[length+1]] != classSeparator || !isDelimiter(window[length+secondLength+2]) ||
			first-1 >= r.limit || second-1 >= r.limit {
			break
		}
		r.pairs[count] = graph.Edge{From: int32(first), To: int32(second)}
		count++
		pos += int(length+secondLength) + 2
	}
	return pos, count
}
