package app

import (
	"slices"

	"chokepoint/algo/diagnostic"
)

// RowRange selects rows of the answer list.
type RowRange struct {
	First int `js:"first"` // from 0
	Count int `js:"count"`
	// OnlyMismatches counts and returns only the rows that the comparison found wrong.
	OnlyMismatches bool `js:"onlyMismatches"`
}

// Row is one line of the answer list: a query and its answer.
type Row struct {
	Number     int // from 1
	Query      string
	Answer     int
	Actual     string
	IsMismatch bool
}

func (s *Session) countRows() int {
	switch {
	case s.Ranking != nil:
		return len(s.Ranking.analysis.Order)
	case s.Solution != nil:
		return len(s.Solution.Answers)
	}
	return 0
}

// ListRows returns the rows of the range that exist, 500 at most. comparison may be nil.
func (s *Session) ListRows(selected RowRange, comparison *Comparison, printer diagnostic.Printer) []Row {
	const maxRows = 500
	rowCount, onlyMismatches := s.countRows(), selected.OnlyMismatches && comparison != nil
	if onlyMismatches {
		rowCount = len(comparison.report.Mismatches)
	}
	rows := []Row{}
	for i := max(0, selected.First); s.Solution != nil && i < rowCount && len(rows) < min(selected.Count, maxRows); i++ {
		switch {
		case onlyMismatches:
			rows = append(rows, s.Solution.buildRow(int(comparison.report.Mismatches[i]), comparison, printer))
		default:
			rows = append(rows, s.Solution.buildRow(i, comparison, printer))
		}
	}
	return rows
}

func (s *Solution) buildRow(index int, comparison *Comparison, printer diagnostic.Printer) Row {
	d := s.Document
	row := Row{Number: index + 1, Query: printer.Render(d.describeQuery(d.input.Query(index))), Answer: int(s.Answers[index])}
	if comparison != nil {
		row.Actual = comparison.report.Actual(index)
		_, row.IsMismatch = slices.BinarySearch(comparison.report.Mismatches, int32(index))
	}
	return row
}
