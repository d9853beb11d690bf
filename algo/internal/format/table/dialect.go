// Package table parses edge lists and CSV tables.
//
// A sample of the first rows decides the dialect and the layout. The rows are then read once.
package table

import (
	"slices"
	"strings"

	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
)

// dialect is how a list's lines are split.
type dialect struct {
	hasArrows    bool
	separator    byte // ' ' for any white space
	start        int  // past the comments and shell output at the top, and a "sep=" line
	isUndirected bool // a comment says that the graph is undirected
	hasBanner    bool // a comment is SNAP's or KONECT's
}

// isCSV reports whether cells are separated by a visible character.
func (d dialect) isCSV() bool { return d.separator > ' ' && !d.hasArrows }

func detectDialect(r *source.Reader, preferCSV bool) dialect {
	const sampleLineCount = 24
	d := dialect{start: r.Start}
	var lines []string
	for offset := r.Start; offset < len(r.Text) && len(lines) < sampleLineCount; {
		line, next := source.CutLine(r.Text, offset)
		isWhole := len(line) < source.PrefixBytes
		line = labeled.TrimSpace(source.TruncateToPrefix(line))
		switch declared, isHint := strings.CutPrefix(strings.Trim(line, `"`), "sep="); {
		case lines == nil && isHint && (declared == "" || len(declared) == 1 && strings.ContainsAny(declared, ",;|:")):
			return dialect{separator: (declared + "\t")[0], start: next}
		case lines == nil && isWhole && !preferCSV && isShellLine(line):
			r.WarnAtLine(offset, "table.shellLine")
			d.start = next
		case line != "" && !isComment(line, preferCSV):
			lines = append(lines, line)
		case lines == nil:
			d.isUndirected, d.hasBanner = d.isUndirected || declaresUndirected(line), d.hasBanner || isBanner(line)
		}
		offset = next
	}
	d.separator = detectSeparator(lines, preferCSV)
	if arrowLineCount := countMatches(lines, hasArrow); arrowLineCount > 0 && 2*arrowLineCount >= len(lines) {
		d.hasArrows = d.separator == ' ' || arrowLineCount == len(lines) && (!preferCSV || d.separator == '\t')
	}
	return d
}

// detectSeparator returns the separator that splits the most lines. A comma loses a tie, since it may be a decimal point.
func detectSeparator(lines []string, preferCSV bool) byte {
	best, bestCount := byte(' '), 0
	for _, separator := range []byte("\t;,|") {
		splits := func(line string) bool {
			offset := indexOutsideQuotes(line, func(rest string) bool { return rest[0] == separator })
			return offset >= 0 && (offset < len(line)-1 || !strings.Contains(line, " "))
		}
		separatesCells := func(line string) bool { return splits(line) && !isInsideWord(line, separator) }
		splitCount := countMatches(lines, splits)
		if splitCount > bestCount && (preferCSV || 2*splitCount >= len(lines) && (separator == '\t' || slices.ContainsFunc(lines, separatesCells))) {
			best, bestCount = separator, splitCount
		}
	}
	return best
}

// isInsideWord reports whether a line is better split at white space, as are `a b {'x': 1, 'y': 2}`, `f(a,b) g(c,d)`,
// `0,0 0,1` and `a b 1,5`. It is false for `New York,San Jose`.
func isInsideWord(line string, separator byte) bool {
	words := strings.Fields(line)
	before, _, _ := strings.Cut(line, string(separator))
	switch {
	case strings.Contains(line, `"`+string(separator)):
		return false
	case strings.LastIndexAny(before, "([{<") > strings.LastIndexAny(before, ")]}>"):
		return true
	case len(words) == 1 || strings.HasSuffix(words[0], string(separator)):
		return false
	case len(words) == 2 && strings.IndexByte(words[0], separator) >= 0 && strings.IndexByte(words[1], separator) >= 0:
		return true
	}
	return separator == '|' || len(words) > 2 && isNumber(words[len(words)-1]) && len(before) > len(line)-len(words[len(words)-1])
}

// indexOutsideQuotes returns the first offset outside double quotes at which matches holds, or -1.
func indexOutsideQuotes(line string, matches func(rest string) bool) int {
	for i := 0; i < len(line); i++ {
		if line[i] == '"' {
			end := labeled.FindClosingQuote(line[i:])
			if end < 0 { // in CSV a backslash escapes nothing
				if end = strings.IndexByte(line[i+1:], '"') + 1; end == 0 {
					return -1
				}
			}
			i += end
		} else if matches(line[i:]) {
			return i
		}
	}
	return -1
}

func countMatches[T any](items []T, matches func(T) bool) int {
	total := 0
	for _, item := range items {
		if matches(item) {
			total++
		}
	}
	return total
}
