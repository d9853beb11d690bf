package scan

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strconv"

	"chokepoint/algo/graph"
)

// formatDigits returns the text of the result of unpackDigits, followed by separator, in the first length bytes of word.
// The two functions are separate so that each can be inlined. Both are branchless.
func formatDigits(digits uint64, separator byte) (word uint64, length int) {
	zeros := bits.TrailingZeros64(digits|1<<56) >> 3
	return (digits>>8 | '0'*eachByte>>8 | uint64(separator)<<56) >> (8 * (zeros - 1) & 63), 9 - zeros
}

// unpackDigits returns the eight decimal digits of value, one in each byte, the most significant in the lowest.
func unpackDigits(value uint64) uint64 {
	high := value * 109951163 >> 40 // value / 10000
	word := high | (value-high*10000)<<32
	high = word * 10486 >> 20 & 0x0000007f0000007f // each half / 100
	word = high | (word-high*100)<<16
	high = word * 103 >> 10 & 0x000f000f000f000f // each quarter / 10
	return high | (word-high*10)<<8
}

// FormatLines returns the values, one per line. Each must be in 0..maxValue, which is under 10⁷.
func FormatLines(values []int32, maxValue int) []byte {
	text := make([]byte, len(values)*(DigitCount(maxValue)+1)+8)
	at := 0
	for chunk := range slices.Chunk(values, graph.ChunkSize) {
		at = writeLines(text, at, chunk)
	}
	return text[:at]
}

func writeLines(text []byte, at int, values []int32) int {
	for _, value := range values {
		word, length := formatDigits(unpackDigits(uint64(value)), '\n')
		binary.LittleEndian.PutUint64(text[at:at+8], word)
		at += length
	}
	return at
}

// AppendNumber appends any value, and then a separator.
func AppendNumber(text []byte, value int, separator byte) []byte {
	return append(strconv.AppendInt(text, int64(value), 10), separator)
}

// AppendPairs appends a line for each pair of values under 10⁷.
func AppendPairs(text []byte, pairs []graph.Edge) []byte {
	at := len(text)
	text = slices.Grow(text, 16*len(pairs))[:at+16*len(pairs)]
	for _, pair := range pairs {
		word, length := formatDigits(unpackDigits(uint64(pair.From)), ' ')
		binary.LittleEndian.PutUint64(text[at:at+8], word)
		at += length
		word, length = formatDigits(unpackDigits(uint64(pair.To)), '\n')
		binary.LittleEndian.PutUint64(text[at:at+8], word)
		at += length
	}
	return text[:at]
}

// DigitCount returns how many characters value takes in decimal.
func DigitCount(value int) int { return len(strconv.Itoa(value)) }
