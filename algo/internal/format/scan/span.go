package scan

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"chokepoint/algo/diagnostic"
)

// Range is the bytes from Start up to End of a decoded text.
type Range struct{ Start, End int }

// Position is a location in a text. Both numbers count from 1, and Column counts characters.
type Position struct{ Line, Column int }

// NewSpan returns the span of a range of text.
func NewSpan(text []byte, at Range) *diagnostic.Span {
	const contextBytes = 60 // on each side
	from := max(LineStart(text, at.Start), at.Start-contextBytes)
	to := LineEnd(text[:min(len(text), at.Start+contextBytes)], at.Start)
	before := diagnostic.Escape(strings.ToValidUTF8(string(text[from:at.Start]), ""))
	position := Locate(text, at.Start)
	return &diagnostic.Span{
		Start: at.Start, End: at.End, Line: position.Line, Column: position.Column,
		Excerpt: before + diagnostic.Escape(strings.ToValidUTF8(string(text[at.Start:to]), "")),
		Caret:   diagnostic.DisplayWidth(before),
	}
}

// NewError returns an error with the message id, whose span is a range of text.
func NewError(text []byte, at Range, code diagnostic.Code, id diagnostic.MessageID, args ...diagnostic.Arg) *diagnostic.Diagnostic {
	return diagnostic.New(code, id, args...).WithSpan(NewSpan(text, at))
}

// Locate returns the position of a byte offset. LF, CRLF and CR each end a line.
func Locate(text []byte, offset int) Position {
	start := LineStart(text, offset)
	preceding := text[:start]
	breaks := bytes.Count(preceding, []byte{'\n'})
	if returns := bytes.Count(preceding, []byte{'\r'}); returns > 0 {
		breaks += returns - bytes.Count(preceding, []byte("\r\n"))
	}
	return Position{breaks + 1, utf8.RuneCount(text[start:offset]) + 1}
}

// LineStart returns the offset at which the line that holds offset starts.
func LineStart(text []byte, offset int) int {
	for offset > 0 && !isLineBreak(text[offset-1]) {
		offset--
	}
	return offset
}

// LineEnd returns the offset of the first line break at or after offset, or len(text).
func LineEnd(text []byte, offset int) int {
	for offset < len(text) && !isLineBreak(text[offset]) {
		offset++
	}
	return offset
}

func isLineBreak(b byte) bool { return b == '\n' || b == '\r' }
