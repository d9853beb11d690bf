package contest

import (
	"strings"

	"chokepoint/algo/internal/format/scan"
)

// skipTitleLines advances s past lines such as "Sample Input 1:", and returns the next token without consuming it.
// hasEnd is false if there are too many such lines.
func skipTitleLines(s *scan.Scanner) (next scan.Token, hasEnd bool) {
	for range scan.MaxTitleLines {
		lookahead := *s
		first, second := lookahead.Next(), lookahead.Next()
		if first.Kind == scan.KindEnd || first.Kind == scan.KindNumber && (second.Kind != scan.KindWord || second.StartsLine) {
			return first, true
		}
		end := scan.LineEnd(s.Text[:min(len(s.Text), first.Start+scan.MaxTitleBytes+1)], first.Start)
		if !scan.IsTitle(s.Text[first.Start:end]) {
			return first, true
		}
		s.Offset = end
	}
	return s.Peek(), false
}

// findHTMLSpace returns the first of HTML's entities for a space that text has, or "".
func findHTMLSpace(text string) string {
	for _, entity := range scan.HTMLSpaces {
		if strings.Contains(text, entity) {
			return entity + ";"
		}
	}
	return ""
}
