//go:build !core

package table

import (
	"slices"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/source"
)

// CheckShape returns an error if the rows are not edges, and would be misread as edges. It accepts any table whose
// columns the user has chosen.
func (s *Sample) CheckShape() error {
	if len(s.rows) == 0 || s.Options.Columns != "" {
		return nil
	}
	l, _ := s.detectLayout(source.Options{}) // only an option causes an error
	rows := s.rows[l.titleCount:]
	var id diagnostic.MessageID
	switch {
	case l.hasKnownColumns:
		return nil
	case isMatrix(rows, len(s.rows) == sampleRowCount):
		id = "table.matrix"
	case startsUnclosedTuple(rows[0].cell(l.from)):
		return s.AttachSpan(rows[0].offset, diagnostic.New(diagnostic.CodeUnsupportedFormat, "table.tuple"))
	case l.header == nil && !l.hasCounts && isAdjacencyList(rows):
		id = "table.adjacencyList"
	case l.header == nil && s.separator == ' ' && 2*countMatches(rows, isSentence) > len(rows):
		id = "table.prose"
	default:
		return nil
	}
	return s.AttachSpan(rows[0].offset, diagnostic.New(diagnostic.CodeAmbiguous, id))
}

// isMatrix matches a square of numbers, with or without labels or a line with its size. isPrefix means that more rows
// may follow.
func isMatrix(rows []row, isPrefix bool) bool {
	if len(rows) < 3 {
		return false
	}
	labelCount := 0
	if top := rows[0]; hasMatrixLabels(rows) {
		rows, labelCount = rows[1:], 1
	} else if top.width() == 1 || !slices.ContainsFunc(top.cells, isNumber) {
		rows = rows[1:]
	}
	size := len(rows[0].cells) - labelCount
	if size+labelCount < 3 || size != len(rows) && (!isPrefix || size < len(rows)) {
		return false
	}
	isBinary, hasZeroDiagonal := true, true
	for i, r := range rows {
		if len(r.cells) != size+labelCount {
			return false
		}
		for j, cell := range r.cells[labelCount:] {
			if !isNumber(cell) && (labelCount == 0 || cell != "") {
				return false
			}
			isZero := strings.Trim(cell, "0.e+") == ""
			isBinary, hasZeroDiagonal = isBinary && (isZero || cell == "1"), hasZeroDiagonal && (isZero || i != j)
		}
	}
	// Three weighted edges are a square too.
	return labelCount > 0 || isBinary || hasZeroDiagonal || size > 4 && !isPrefix
}

// hasMatrixLabels reports whether the first row, after any corner cell, repeats the first column.
func hasMatrixLabels(rows []row) bool {
	labels := rows[0].cells
	if len(labels) == len(rows[1].cells) && !isNumber(labels[0]) {
		labels = labels[1:]
	}
	return len(labels) > 1 && len(labels) == len(rows[1].cells)-1 && labels[0] == rows[1].cells[0] && labels[1] == rows[2].cells[0] &&
		(len(rows[0].cells) > len(labels) || !isNumber(labels[0]))
}

// startsUnclosedTuple matches the "(0," that splitting leaves of the name "(0, 1)".
func startsUnclosedTuple(cell string) bool {
	return (strings.HasPrefix(cell, "(") || strings.HasPrefix(cell, "[")) && !strings.ContainsAny(cell, ")]")
}

// isAdjacencyList matches rows that each start with another vertex, and then list its neighbors.
func isAdjacencyList(rows []row) bool {
	var tails []string
	for _, r := range rows {
		tails = append(tails, strings.TrimSuffix(r.cells[0], ":"))
	}
	if slices.Sort(tails); len(slices.Compact(tails)) < len(rows) {
		return false
	}
	if allMatch(rows, func(r row) bool { return strings.HasSuffix(r.cells[0], ":") || r.cell(1) == ":" }) {
		return true
	}
	if allMatch(rows, func(r row) bool { return len(r.cells) == 3 && (r.cells[2] == "" || isNumber(r.cells[2])) }) {
		return false // weights, some of them empty
	}
	wideCount, narrowCount, numberCount, vertexCount := 0, 0, 0, 0
	for _, r := range rows {
		third := r.cell(2)
		switch {
		case third == "":
			narrowCount++
			continue
		case strings.HasPrefix(third, "{") || isNumber(third) != isNumber(r.cells[0]) || isNumber(third) && strings.Contains(third, "."):
			return false // attributes, a weight or a label
		case isNumber(third):
			numberCount++
		}
		wideCount++
		if slices.ContainsFunc(rows, func(other row) bool { return other.cell(0) == third || other.cell(1) == third }) {
			vertexCount++
		}
	}
	if hasEqualWidths := allMatch(rows, func(r row) bool { return r.width() == rows[0].width() }); hasEqualWidths {
		return numberCount == 0 && 2*vertexCount > len(rows)
	}
	// In a sample of a long list, most neighbors are declared further down.
	return wideCount > 0 && (vertexCount > 0 || numberCount > 0 && narrowCount+wideCount > 2 || len(rows) == sampleRowCount && countColumns(rows) > 4)
}

func isSentence(r row) bool {
	return len(r.cells) > 3 && hasLetter(r.cells[2]) && hasLetter(r.cells[3]) && !strings.ContainsAny(r.cells[2], "{[=")
}
