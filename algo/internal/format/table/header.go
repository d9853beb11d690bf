//go:build !core

package table

import (
	"slices"
	"strconv"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/source"
)

// detectLayout applies options, and decides the rest from the sample, which has at least one row.
func (s *Sample) detectLayout(options source.Options) (l layout, err error) {
	var chosen []string
	if options.Columns != "" {
		if chosen, err = splitColumnsOption(options.Columns); err != nil {
			return l, err
		}
	}
	l, known := s.findHeader(options.Header, chosen)
	rows := s.rows[l.firstDataIndex():]
	// R's write.table omits the header's cell above the row numbers.
	if l.header != nil && hasUnnamedRowIndex(l.header, rows) {
		l.header, known = append([]string{""}, l.header...), [2]int{known[0] + 1, known[1] + 1}
	}
	l.typeColumn = -1
	if l.hasKnownColumns {
		l.typeColumn = indexOfName(l.header, "type")
	}
	switch {
	case chosen != nil:
		columnCount := max(countColumns(s.rows[l.titleCount:]), 2)
		if l.from, err = findColumn(chosen[0], l.header, columnCount); err == nil {
			l.to, err = findColumn(chosen[1], l.header, columnCount)
		}
		if err == nil && l.from == l.to {
			err = diagnostic.New(diagnostic.CodeInvalidArgument, "table.equalColumns", diagnostic.Integer(l.from+1))
		}
	case l.hasKnownColumns:
		l.from, l.to = known[0], known[1]
	default:
		for l.from < countColumns(rows) && allMatch(rows, func(r row) bool { return r.cell(l.from) == "" }) {
			l.from++
		}
		if l.hasRowIndex = isRowIndex(l.header, rows, l.from); l.hasRowIndex {
			l.from++
		}
		l.to = l.from + 1
	}
	return l, err
}

// findHeader decides the titles and the header. It also returns the endpoint columns, if their names are known.
func (s *Sample) findHeader(choice string, chosenColumns []string) (l layout, known [2]int) {
	if l.titleCount, known, l.hasKnownColumns = findKnownHeader(s.rows); !l.hasKnownColumns {
		l.titleCount = countTitles(s.rows, s.separator == ' ')
	}
	hasHeader := l.hasKnownColumns || choice == source.HeaderYes
	if name := slices.IndexFunc(chosenColumns, isColumnName); name >= 0 {
		index := slices.IndexFunc(s.rows, func(r row) bool { return indexOfName(r.cells, chosenColumns[name]) >= 0 })
		if hasHeader = true; index >= 0 && index < l.titleCount {
			l.titleCount, l.hasKnownColumns = index, false
		}
	}
	switch rows := s.rows[l.titleCount:]; {
	case choice == source.HeaderNo:
		l.hasKnownColumns = false
	case s.startsWithCounts(rows):
		l.hasCounts = true
	case hasHeader || hasHeaderByType(rows):
		l.header = rows[0].cells
	}
	return l, known
}

// hasHeaderByType reports whether a cell of the first row differs in type from the column below it.
func hasHeaderByType(rows []row) bool {
	top, below := rows[0], rows[1:]
	switch {
	case len(below) == 0 || top.width() < 2:
		return false
	case top.cells[0] == "" && hasAscendingIntegers(below, 0): // pandas and R
		return true
	case slices.ContainsFunc(top.cells, isNumber):
		return false
	case hasUnnamedRowIndex(top.cells, below):
		return true
	}
	for column, cell := range top.cells {
		typedCount := countMatches(below, func(r row) bool { return isNumber(r.cell(column)) || isBoolean(r.cell(column)) })
		missingCount := countMatches(below, func(r row) bool { return isMissingValue(r.cell(column)) })
		if hasLetter(cell) && !isBoolean(cell) && !isMissingValue(cell) && typedCount > 0 && typedCount+missingCount == len(below) {
			return !appearsAsVertex(rows, top.cells, 0, 1)
		}
	}
	return false
}

// hasAscendingIntegers reports whether a column could number the rows.
func hasAscendingIntegers(rows []row, column int) bool {
	previous := -1
	for _, r := range rows {
		value, err := strconv.Atoi(r.cell(column))
		if err != nil || value <= previous {
			return false
		}
		previous = value
	}
	return len(rows) > 0
}

// precedesNames reports whether a column of row numbers is followed by two columns of names.
func precedesNames(rows []row, column int) bool {
	isName := func(cell string) bool { return hasLetter(cell) && !isNumber(cell) && !strings.HasPrefix(cell, "{") }
	return hasAscendingIntegers(rows, column) && allMatch(rows, func(r row) bool { return isName(r.cell(column+1)) && isName(r.cell(column+2)) })
}

// hasUnnamedRowIndex reports whether each row has one cell more than header, and starts with its number.
func hasUnnamedRowIndex(header []string, rows []row) bool {
	if !hasAscendingIntegers(rows, 0) || !allMatch(rows, func(r row) bool { return len(r.cells) == len(header)+1 && r.cells[len(header)] != "" }) {
		return false
	}
	isNumbered := rows[0].cells[0] == "1" && rows[len(rows)-1].cells[0] == strconv.Itoa(len(rows))
	return precedesNames(rows, 0) || isNumbered && allMatch(rows, func(r row) bool { return !strings.Contains(r.cell(2), ".") })
}

// isRowIndex reports whether a column numbers the rows, and so holds no vertices.
func isRowIndex(header []string, rows []row, column int) bool {
	if countColumns(rows) < column+3 {
		return false
	}
	indexNames := []string{"", "#", "index", "idx", "no", "no.", "row", "edge", "edge_id", "edge id", "unnamed: 0", "序号", "行号"}
	return column < len(header) && slices.Contains(indexNames, strings.ToLower(header[column])) && allMatch(rows, func(r row) bool { return isNumber(r.cell(column)) }) ||
		precedesNames(rows, column)
}

// startsWithCounts reports whether the first row counts the rest: `n m` above m edges, or one number above any edges.
func (s *Sample) startsWithCounts(rows []row) bool {
	vertexCount, edgeCount, isPlausible := parseCounts(rows)
	if !isPlausible {
		return false
	}
	reader, rowCount, maxVertex := s.newRowReader(rows[0].end, true), 0, 0
	for r := new(row); reader.next(r) == nil && len(r.cells) > 0; rowCount++ {
		from, _ := strconv.Atoi(r.cell(0))
		to, _ := strconv.Atoi(r.cell(1))
		maxVertex = max(maxVertex, from, to)
	}
	if rows[0].width() == 1 { // n or m
		return rows[1].width() > 1 && (rowCount == edgeCount || rowCount == vertexCount-1 || maxVertex == vertexCount || maxVertex == vertexCount-1)
	}
	return rowCount == edgeCount && maxVertex <= vertexCount
}
