package table

import (
	"slices"
	"strconv"
	"strings"
)

// layout says where a table's edges are.
type layout struct {
	titleCount      int      // rows above the header, or above the first edge
	header          []string // by column; nil if there is none
	hasCounts       bool     // the first row counts the vertices or the edges
	hasKnownColumns bool     // the header has known names for both endpoints
	hasRowIndex     bool     // a column of row numbers precedes the endpoints
	from, to        int      // columns
	typeColumn      int      // the column that says "directed" or "undirected", or -1
}

// firstDataIndex returns the index of the first row below the titles and the header.
func (l layout) firstDataIndex() int {
	if l.header != nil || l.hasCounts {
		return l.titleCount + 1
	}
	return l.titleCount
}

// isPlain reports whether the sample is surely two names on each line, with no title, header or unsupported shape.
func (s *Sample) isPlain() bool {
	top := s.rows[0]
	isPair := func(r row) bool { return len(r.cells) == 2 && r.width() == 2 }
	if !allMatch(s.rows, isPair) || strings.ContainsAny(top.cells[0], "([") || strings.HasSuffix(top.cells[0], ":") || top.cells[1] == ":" {
		return false
	}
	_, _, hasKnownHeader := findKnownHeader(s.rows)
	_, _, mayHaveCounts := parseCounts(s.rows)
	isTyped := func(cell string) bool { return isNumber(cell) || isBoolean(cell) || isMissingValue(cell) }
	mayHaveHeader := len(s.rows) > 1 && !slices.ContainsFunc(top.cells, isNumber) && slices.ContainsFunc(s.rows[1].cells, isTyped)
	return !hasKnownHeader && !mayHaveCounts && !mayHaveHeader
}

// parseCounts returns the first row as `n m`, or as one number for both, if no vertex below it contradicts that.
func parseCounts(rows []row) (vertexCount, edgeCount int, isPlausible bool) {
	top := rows[0]
	vertexCount, vertexErr := strconv.Atoi(top.cell(0))
	edgeCount, edgeErr := strconv.Atoi(top.cell(max(top.width(), 1) - 1))
	exceedsCount := func(r row) bool {
		from, _ := strconv.Atoi(r.cell(0))
		to, _ := strconv.Atoi(r.cell(1))
		return max(from, to) > vertexCount
	}
	isPlausible = vertexErr == nil && edgeErr == nil && vertexCount > 1 && len(rows) > 1 &&
		(top.width() == 1 || top.width() == 2 && !slices.ContainsFunc(rows[1:], exceedsCount))
	return vertexCount, edgeCount, isPlausible
}

func isBoolean(cell string) bool {
	return strings.EqualFold(cell, "true") || strings.EqualFold(cell, "false")
}

func isMissingValue(cell string) bool {
	return slices.Contains([]string{"", "NA", "N/A", "#N/A", "NaN", "nan", "NULL", "null", "None"}, cell)
}

// countTitles counts the rows of words at the top that are not shaped like the rest, and whose first cell is no vertex
// further down. If allowsSentences is set, a title may be wider than the rest.
func countTitles(rows []row, allowsSentences bool) int {
	width := rows[len(rows)-1].width()
	if len(rows) > 2 && rows[len(rows)-2].width() > width && !allowsSentences { // the last row has an empty cell
		width = rows[len(rows)-2].width()
	}
	first := slices.IndexFunc(rows, func(r row) bool { return r.width() == width })
	for i, title := range rows[:first] {
		firstCell := title.cells[0]
		isVertex := slices.ContainsFunc(rows[i+1:], func(r row) bool { return r.cell(0) == firstCell || r.cell(1) == firstCell })
		// An edge may have an extra weight or lack one.
		isSentence := allowsSentences && title.width() > width && hasLetter(title.cell(2)) && !strings.HasPrefix(title.cell(2), "{")
		isTitle := title.width() == 1 || isSentence || strings.HasSuffix(title.cells[len(title.cells)-1], ":")
		if width < 2 || isVertex && firstCell != "" || !hasLetter(strings.Join(title.cells, "")) || !isTitle {
			return i
		}
	}
	return first
}
