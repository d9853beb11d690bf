package app

import (
	"bytes"
	"unicode/utf16"
	"unicode/utf8"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/scan"
)

// EditorSpan is a range of one of the page's editors.
type EditorSpan struct {
	InQueries bool           `js:"inQueries"`
	From      EditorPosition `js:"from"`
	To        EditorPosition `js:"to"`
	// Excerpt is the text around the span, for a text that its editor does not hold whole.
	// From and To are then relative to it, and it starts on line FirstLine of the text.
	Excerpt   string `js:"excerpt"`
	FirstLine int    `js:"firstLine"`
	// IsExcerptVerbatim means that the source's bytes from ExcerptStart to ExcerptEnd are Excerpt, so that the page
	// can replace them with an edited one. Otherwise the source is not UTF-8.
	IsExcerptVerbatim bool `js:"isExcerptVerbatim"`
	ExcerptStart      int  `js:"excerptStart"`
	ExcerptEnd        int  `js:"excerptEnd"`
}

// EditorPosition is a line, from 1, and an offset into it in UTF-16 code units.
type EditorPosition struct {
	Line   int `js:"line"`
	Offset int `js:"offset"`
}

// toEditorSpan converts a span, which may be nil.
func (s *Session) toEditorSpan(span *diagnostic.Span) *EditorSpan {
	if span == nil {
		return nil
	}
	result := &EditorSpan{InQueries: span.Source == diagnostic.SourceQueries, FirstLine: 1}
	source, text, isExcerpt := s.Document.source.Bytes, s.Document.text, s.request.InputIsExcerpt
	if result.InQueries {
		// The page has decoded the queries, so offsets into them are not offsets into their file.
		source, text, isExcerpt = nil, scan.Decode(s.Document.options.Queries), s.request.QueriesIsExcerpt
	}
	start, end := span.Start, span.End
	if isExcerpt {
		excerpt := findExcerpt(text, start)
		result.FirstLine = scan.Locate(text, excerpt.Start).Line
		if markLength := len(source) - len(text); markLength == 0 || markLength == len("\ufeff") {
			result.ExcerptStart, result.ExcerptEnd = excerpt.Start+markLength, excerpt.End+markLength
			original := source[result.ExcerptStart:result.ExcerptEnd]
			result.IsExcerptVerbatim = utf8.Valid(original) && bytes.Equal(original, text[excerpt.Start:excerpt.End])
		}
		text, start, end = text[excerpt.Start:excerpt.End], start-excerpt.Start, min(end, excerpt.End)-excerpt.Start
		result.Excerpt = string(text)
	}
	result.From, result.To = toEditorPosition(text, start), toEditorPosition(text, end)
	return result
}

// findExcerpt returns a few thousand bytes around offset: whole lines, unless a line is longer than that.
func findExcerpt(text []byte, offset int) scan.Range {
	const contextBytes = 3000 // on each side
	excerpt := scan.Range{Start: max(0, offset-contextBytes), End: min(len(text), offset+contextBytes)}
	for excerpt.Start < offset && !utf8.RuneStart(text[excerpt.Start]) {
		excerpt.Start++
	}
	for offset < excerpt.End && excerpt.End < len(text) && !utf8.RuneStart(text[excerpt.End]) {
		excerpt.End--
	}
	if end := scan.LineEnd(text[:offset], excerpt.Start); excerpt.Start > 0 && end < offset {
		excerpt.Start = end + 1
		if text[end] == '\r' && excerpt.Start < offset && text[excerpt.Start] == '\n' {
			excerpt.Start++
		}
	}
	if start := offset + scan.LineStart(text[offset:excerpt.End], excerpt.End-offset); excerpt.End < len(text) && start > offset {
		excerpt.End = start
	}
	return excerpt
}

func toEditorPosition(text []byte, offset int) EditorPosition {
	position := EditorPosition{Line: scan.Locate(text, offset).Line}
	for _, r := range string(text[scan.LineStart(text, offset):offset]) {
		position.Offset += utf16.RuneLen(r)
	}
	return position
}

// Completion lists the names that can replace the end of a line of queries.
type Completion struct {
	// ReplacedLength is the length of that end, in UTF-16 code units.
	ReplacedLength int          `js:"replacedLength"`
	Names          []VertexName `js:"names"`
}

// CompleteQuery completes the name at the end of linePrefix, a line of queries up to the caret.
func (d *Document) CompleteQuery(linePrefix string) Completion {
	if d.rooted == nil {
		return Completion{Names: []VertexName{}}
	}
	partialName := d.rooted.FindPartialName(linePrefix)
	return Completion{len(utf16.Encode([]rune(partialName))), d.CompleteName(partialName)}
}
