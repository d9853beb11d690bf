package analysis

import (
	"math"
	"strconv"
)

// Report is a text that is produced in chunks. Each line repeats a dominator's name, so the whole can be quadratic in
// the size of the input.
type Report []section

// section is a run of parts of a report.
type section struct {
	partCount  int
	appendPart func(text []byte, index int) []byte
}

func newLiteralSection(literal string) section {
	return section{1, func(text []byte, _ int) []byte { return append(text, literal...) }}
}

// AppendChunk appends parts from the one at index first, until text has minBytes. next is 0 after the last part.
func (r Report) AppendChunk(text []byte, first, minBytes int) (chunk []byte, next int) {
	start := 0
	for _, s := range r {
		for i := max(0, first-start); i < s.partCount; i++ {
			if len(text) >= minBytes {
				return text, start + i
			}
			text = s.appendPart(text, i)
		}
		start += s.partCount
	}
	return text, 0
}

// FormatWeight returns an integer exactly, and a fraction with 12 significant digits, which hides the rounding errors
// of a sum.
func FormatWeight(weight float64) string {
	if weight != math.Trunc(weight) && weight < 1e12 {
		return strconv.FormatFloat(weight, 'g', 12, 64)
	}
	return strconv.FormatFloat(weight, 'f', -1, 64)
}
