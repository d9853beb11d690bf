package compare

import (
	"bytes"

	"chokepoint/algo/internal/format/scan"
)

// CopiedOutputs is Outputs for an output that a user has copied, perhaps with a title such as "Sample Output 1" or in a
// Markdown fence. Unless exact is set it skips those, which a judge must not do for a program's own output.
func CopiedOutputs(expected, file []byte, exact bool) *Report {
	if exact {
		return Outputs(expected, file, true)
	}
	r := newReport(expected, file)
	start := r.skipTitles()
	if bytes.Contains(r.text[:start], []byte("```")) {
		r.text = bytes.TrimRight(r.text, "` \t\r\n")
	}
	r.compareTokens(expected, min(start, len(r.text)))
	return r
}

// skipTitles returns the offset after the title lines. It skips none if no line follows them.
func (r *Report) skipTitles() (offset int) {
	for titleCount := range scan.MaxTitleLines {
		start, end := r.findToken(offset)
		if start == end {
			break
		}
		// Unlike an input's title, an output's never starts with a digit: "5 done" is an answer and debugging text.
		lineEnd := scan.LineEnd(r.text[:min(len(r.text), start+scan.MaxTitleBytes+1)], start)
		if first := r.text[start]; '0' <= first && first <= '9' || !scan.IsTitle(r.text[start:lineEnd]) {
			r.titleCount = titleCount
			return offset
		}
		offset = lineEnd
	}
	return 0
}
