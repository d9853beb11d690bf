package source

import (
	"strings"

	"chokepoint/algo/internal/format/decode"
	"chokepoint/algo/internal/format/scan"
)

// CheckLineEncoding returns an error with diagnostic.CodeEncoding if the line at offset is not valid UTF-8.
func (r *Reader) CheckLineEncoding(offset int) error {
	start := scan.LineStart(r.file, offset)
	line := string(r.file[start:scan.LineEnd(r.file, offset)])
	invalid := decode.FindInvalidByte(line)
	if invalid < 0 {
		return nil
	}
	// The preview starts at an ASCII delimiter, since a character may take several bytes.
	wordStart := strings.LastIndexAny(line[:invalid], " \t,;\"'>") + 1
	return r.AttachSpan(start+invalid, decode.NewEncodingError(TruncateToPrefix(line[wordStart:])))
}

// CheckNameEncoding returns an error with diagnostic.CodeEncoding if a vertex's name or label is not valid UTF-8.
// Invalid bytes elsewhere, as in a title or a comment, do not change the graph.
func (r *Reader) CheckNameEncoding() error {
	name := r.FindInvalidName()
	if name == "" {
		return nil
	}
	offset := strings.Index(r.Text, name)
	if offset < 0 { // the name has escapes
		offset = max(0, decode.FindInvalidByte(r.Text))
	} else {
		offset += decode.FindInvalidByte(name)
	}
	return r.AttachSpan(offset, decode.NewEncodingError(name))
}
