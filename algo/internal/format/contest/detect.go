package contest

import (
	"bytes"
	"strconv"
	"strings"

	"chokepoint/algo/internal/format/scan"
)

// sampleLine summarizes a line below the titles.
type sampleLine struct {
	tokenCount int
	isNumeric  bool
	n, m       int // the first two values
	start, end int
}

// readSampleLines returns the first lines below the titles of text.
func readSampleLines(text []byte) (lines []sampleLine) {
	const maxLines, maxTokens = 32, 256
	s := scan.Scanner{Text: text}
	if _, hasEnd := skipTitleLines(&s); !hasEnd {
		return nil
	}
	for range maxTokens {
		t := s.Next()
		if t.Kind == scan.KindEnd || t.StartsLine && len(lines) == maxLines {
			break
		}
		if t.StartsLine || lines == nil {
			lines = append(lines, sampleLine{isNumeric: true, n: t.Value, start: t.Start})
		}
		line := &lines[len(lines)-1]
		if line.tokenCount++; line.tokenCount == 2 {
			line.m = t.Value
		}
		line.isNumeric, line.end = line.isNumeric && (t.Kind == scan.KindNumber || isMalformedNumber(text[t.Start:t.End])), t.End
	}
	return lines
}

// isMalformedNumber matches a decimal, and a number next to an HTML space, whose semicolon has ended the token.
func isMalformedNumber(token []byte) bool {
	const maxBytes = 100
	number, _, hasEntity := strings.Cut(string(token[:min(len(token), maxBytes)]), "&")
	_, err := strconv.ParseFloat(number, 64)
	return hasEntity && findHTMLSpace(string(token[len(number):min(len(token), maxBytes)])) != "" && (err == nil || number == "") ||
		!hasEntity && err == nil && strings.ContainsAny(number, "0123456789")
}

// IsNumeric reports whether text is numbers below its titles, apart from a few mistakes, or is empty.
func IsNumeric(text []byte) bool {
	lines := readSampleLines(text)
	numericCount := 0
	for _, line := range lines {
		if line.isNumeric {
			numericCount++
		}
	}
	if lines == nil {
		return len(bytes.TrimSpace(text)) == 0
	}
	hasHeader := lines[0].isNumeric && lines[0].tokenCount == 3
	return 2*numericCount > len(lines) || hasHeader
}

// HasLayout reports whether the lines of text have the lengths of a contest input's, and not those of an edge list's.
func HasLayout(text []byte) bool {
	lines := readSampleLines(text)
	if len(lines) > 2 && lines[0].tokenCount == 1 && lines[1].tokenCount == 3 { // a count of tests
		lines = lines[1:]
	}
	if len(lines) == 0 || !lines[0].isNumeric {
		return false
	}
	switch header := lines[0]; {
	case findHTMLSpace(string(text[header.start:header.end])) != "":
		return true
	case len(lines) == 1:
		return header.tokenCount > 3 || header.tokenCount == 3 && header.m == 0
	case header.n == 0 || header.n == 1 && header.m > 0: // a vertex, and not a count
		return false
	case header.tokenCount == 3:
		isWeighted := len(lines) > 2 && header.m > 1 && lines[2].tokenCount == 3 && lines[len(lines)-1].tokenCount == 3
		hasTypoInFirstPair := len(lines) > 2 && lines[1].tokenCount == 2 && lines[2].tokenCount == 2 && lines[2].isNumeric
		return (lines[1].isNumeric || hasTypoInFirstPair) && !isWeighted &&
			(lines[1].tokenCount == 2 || header.m == 0 && lines[1].tokenCount == 1 || lines[1].tokenCount > 3 && len(lines) == 2)
	default:
		return header.tokenCount == 2 && hasEventCount(text, header)
	}
}

// hasEventCount reports whether the header `n m` is followed by m pairs, and then by a line with one number.
func hasEventCount(text []byte, header sampleLine) bool {
	s := scan.Scanner{Text: text, Offset: header.end}
	for i := 0; i < 2*header.m; i++ {
		if t := s.Next(); t.Value < 1 || t.Value > header.n {
			return false
		}
	}
	count, next := s.Next(), s.Next()
	return count.Kind == scan.KindNumber && count.StartsLine && (next.Kind == scan.KindEnd || next.StartsLine)
}
