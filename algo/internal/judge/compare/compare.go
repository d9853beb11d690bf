// Package compare compares a program's output with the expected answers.
package compare

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/scan"
)

// Report is the verdict on one output.
type Report struct {
	// Mismatches lists, from 0, the queries whose answer differs or is missing.
	Mismatches []int32

	text                       []byte
	tokenOffsets               []int32                // of the output's tokens, at most one per query
	expectedCount, actualCount int                    // numbers of answers
	titleCount                 int                    // lines skipped above the first answer
	firstNonInteger            *scan.Range            // nil if every token is an integer
	layoutError                *diagnostic.Diagnostic // where an exact comparison first fails
}

// Outputs compares a file with the expected output, which is answers one to a
// line. White space and byte-order marks do not matter, unless exact is set. CRLF always equals LF.
func Outputs(expected, file []byte, exact bool) *Report {
	r := newReport(expected, file)
	r.compareTokens(expected, 0)
	if exact && r.Matches() {
		// A Windows program writes CRLF for "\n", so the line ending is not the program's choice.
		r.layoutError = scan.FindFirstDifference(expected, bytes.ReplaceAll(file, []byte("\r\n"), []byte("\n")))
	}
	return r
}

func newReport(expected, file []byte) *Report {
	r := &Report{text: scan.Decode(file), expectedCount: bytes.Count(expected, []byte{'\n'})}
	r.tokenOffsets = make([]int32, 0, r.expectedCount)
	return r
}

// compareTokens compares the tokens from offset on with the lines of expected.
func (r *Report) compareTokens(expected []byte, offset int) {
	for start, end := r.findToken(offset); start < end; start, end = r.findToken(end) {
		r.actualCount++
		expected = r.compareToken(expected, start, end)
	}
	for missing := r.actualCount; missing < r.expectedCount; missing++ {
		r.Mismatches = append(r.Mismatches, int32(missing))
	}
}

// compareToken compares one token with the first line of expected, and returns the remaining lines.
func (r *Report) compareToken(expected []byte, start, end int) []byte {
	token := r.text[start:end]
	if len(expected) > 0 {
		r.tokenOffsets = append(r.tokenOffsets, int32(start))
		if len(token) < len(expected) && expected[len(token)] == '\n' && bytes.HasPrefix(expected, token) {
			return expected[len(token)+1:]
		}
		r.Mismatches = append(r.Mismatches, int32(r.actualCount-1))
		_, expected, _ = bytes.Cut(expected, []byte{'\n'})
	}
	if r.firstNonInteger == nil && !isInteger(token) {
		r.firstNonInteger = &scan.Range{Start: start, End: end}
	}
	return expected
}

func isInteger(token []byte) bool {
	digits := bytes.TrimPrefix(token, []byte{'-'})
	return len(digits) > 0 && len(bytes.TrimLeft(digits, "0123456789")) == 0
}

// findToken returns the first run of visible characters at or after the offset from.
func (r *Report) findToken(from int) (start, end int) {
	text := r.text
	for start = from; start < len(text); {
		size := whitespaceLength(text, start)
		if size == 0 {
			break
		}
		start += size
	}
	for end = start; end < len(text) && (text[end]-'0' <= 9 || whitespaceLength(text, end) == 0); {
		end++
	}
	return start, end
}

// whitespaceLength returns the byte length of the white space or invisible character at an offset, or 0.
func whitespaceLength(text []byte, at int) int {
	const ctrlZ = 0x1a
	if text[at] == '\n' {
		return 1
	}
	c, size := utf8.DecodeRune(text[at:])
	if unicode.IsSpace(c) || c == ctrlZ || c >= utf8.RuneSelf && unicode.Is(unicode.Cf, c) {
		return size
	}
	return 0
}

// Matches reports whether the output is correct.
func (r *Report) Matches() bool {
	return len(r.Mismatches) == 0 && r.actualCount == r.expectedCount && r.layoutError == nil
}

// HasExpectedCount reports whether the output has one token for each query.
func (r *Report) HasExpectedCount() bool { return r.actualCount == r.expectedCount }

// Actual returns the output's token for a query, escaped and truncated. It is "" if the output ends before it.
func (r *Report) Actual(query int) string {
	if query >= len(r.tokenOffsets) {
		return ""
	}
	start, end := r.findToken(int(r.tokenOffsets[query]))
	return diagnostic.Truncate(diagnostic.Escape(string(r.text[start:min(end, start+100)])), 20)
}

// Summary describes how the output differs from the expected answers.
func (r *Report) Summary() diagnostic.Message {
	expected := diagnostic.Count(r.expectedCount)
	var sentences []diagnostic.Message
	if r.Matches() {
		sentences = append(sentences, diagnostic.NewMessage("compare.match", expected))
	}
	if wrongCount := len(r.Mismatches) - max(0, r.expectedCount-r.actualCount); wrongCount > 0 {
		sentences = append(sentences, diagnostic.NewMessage("compare.wrongAnswers", diagnostic.Count(wrongCount), expected))
	}
	switch {
	case r.actualCount == 0 && r.expectedCount > 0:
		sentences = append(sentences, diagnostic.NewMessage("compare.emptyOutput", expected))
	case r.actualCount < r.expectedCount:
		sentences = append(sentences, diagnostic.NewMessage("compare.shortOutput", diagnostic.Count(r.actualCount), expected))
	case r.actualCount > r.expectedCount:
		sentences = append(sentences, diagnostic.NewMessage("compare.longOutput", expected, diagnostic.Count(r.actualCount-r.expectedCount)))
	}
	if r.firstNonInteger != nil {
		sentences = append(sentences, r.describeNonInteger(*r.firstNonInteger))
	}
	if e := r.layoutError; e != nil {
		sentences = append(sentences, diagnostic.NewMessage("compare.layout", diagnostic.Integer(e.Span.Line), diagnostic.Integer(e.Span.Column), e.Message))
	}
	if r.titleCount > 0 {
		sentences = append(sentences, diagnostic.NewMessage("compare.titles", diagnostic.Count(r.titleCount)))
	}
	return diagnostic.NewParagraph(sentences...)
}

func (r *Report) describeNonInteger(at scan.Range) diagnostic.Message {
	const maxQuotedBytes = 400
	token := r.text[at.Start:at.End]
	line, quoted := diagnostic.Integer(scan.Locate(r.text, at.Start).Line), diagnostic.Quoted(token[:min(len(token), maxQuotedBytes)])
	if bytes.IndexByte(token, 0) >= 0 {
		return diagnostic.NewMessage("compare.nulByte", line, quoted)
	}
	return diagnostic.NewMessage("compare.nonInteger", line, quoted)
}
