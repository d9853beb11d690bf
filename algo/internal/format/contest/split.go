package contest

import (
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/problem"
)

// SplitOutput splits a text that is a complete input followed by one number for each query, such as a sample
// copied with its output. Title lines between the two are dropped.
func SplitOutput(p *problem.Problem, text []byte) (input, output []byte, ok bool) {
	r := newReader(p, text, problem.DefaultLimits(), nil)
	if r.findHeader() != nil || r.readItems() != nil || r.size.Q == 0 || !r.Peek().StartsLine {
		return nil, nil, false
	}
	first, err := r.skipTitles()
	if err != nil {
		return nil, nil, false
	}
	span := first.Range
	for range r.size.Q {
		t := r.Next()
		if span.End = t.End; t.Kind != scan.KindNumber {
			return nil, nil, false
		}
	}
	appendLineBreak := func(part []byte) []byte { return append(part[:len(part):len(part)], '\n') }
	return appendLineBreak(text[:r.end]), appendLineBreak(text[span.Start:span.End]), r.Next().Kind == scan.KindEnd
}
