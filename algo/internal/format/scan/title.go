package scan

import (
	"bytes"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// The limits on the titles above a contest input or an output.
const (
	MaxTitleLines = 200
	MaxTitleBytes = 10_000
)

// HTMLSpaces are the entities, without their semicolons, that a sample copied from a page's source has for spaces.
var HTMLSpaces = []string{"&nbsp", "&ensp", "&emsp", "&#160", "&#32", "&#xA0", "&#xa0", "&#x20"}

// IsTitle reports whether a line above a contest input or an output is a title: it has no digit, or a letter before
// its first digit, or is like "2 Input" or "1.00s". A byte that is not UTF-8 counts as a letter.
func IsTitle(line []byte) bool {
	if len(line) > MaxTitleBytes || bytes.IndexByte(line, 0) >= 0 {
		return false
	}
	for _, entity := range HTMLSpaces {
		line = bytes.ReplaceAll(line, []byte(entity), nil)
	}
	digit := bytes.IndexFunc(line, unicode.IsDigit)
	letter := bytes.IndexFunc(line, func(r rune) bool { return unicode.IsLetter(r) || r == utf8.RuneError })
	switch {
	case digit < 0 || letter < 0:
		return digit < 0
	case letter < digit:
		return true
	}
	// A line such as "2 l 1" or "1e5 1e5 2" is a header with a mistake.
	numberCount, wordCount := 0, 0
	for s := (Scanner{Text: line}); s.Peek().Kind != KindEnd; {
		t := s.Next()
		if _, err := strconv.ParseFloat(s.Slice(t.Range), 64); err == nil || t.Kind == KindNumber {
			numberCount++
		} else {
			wordCount++
		}
	}
	return wordCount >= numberCount
}
