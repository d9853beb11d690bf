package table

import (
	"slices"
	"strings"
	"unicode"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/source"
)

// sampleRowCount is the number of rows that decide a table's layout.
const sampleRowCount = 64

// Sample is the dialect and the first rows of a table.
type Sample struct {
	*source.Reader
	dialect
	rows []row // none if the list has arrows
	err  error // of the row after the last
}

// ReadSample reads the start of r's text. preferCSV tries CSV's separators first. It is only a preference, because
// files often have the extension of an edge list and the content of a CSV table, or the reverse.
func ReadSample(r *source.Reader, preferCSV bool) *Sample {
	s := &Sample{Reader: r, dialect: detectDialect(r, preferCSV)}
	reader := s.newRowReader(s.start, true)
	for !s.hasArrows && len(s.rows) < sampleRowCount && (len(s.rows) < 3 || reader.offset < s.rows[0].offset+4*source.PrefixBytes) {
		var next row
		if s.err = reader.next(&next); s.err != nil || len(next.cells) == 0 {
			break
		}
		s.rows = append(s.rows, next)
	}
	return s
}

// newRowReader returns a reader whose warnings are discarded, for looking ahead.
func (s *Sample) newRowReader(offset int, allowsComments bool) *rowReader {
	return &rowReader{s.Fork(), s.dialect, offset, allowsComments}
}

// IsCSV reports whether the cells are separated by commas, semicolons or bars.
func (s *Sample) IsCSV() bool { return s.isCSV() }

// HasSignature reports whether the text says that it is a table of edges, by its comments or by a known header.
func (s *Sample) HasSignature() bool {
	if s.hasBanner {
		return true
	}
	index, _, isFound := findKnownHeader(s.rows)
	return isFound && index+1 < len(s.rows) && !slices.ContainsFunc(s.rows[index+1:], func(r row) bool { return len(r.cells) != len(s.rows[index+1].cells) })
}

// Layout describes how a table is read.
type Layout struct {
	HasHeader bool
	// ColumnNames has the header's cell for each column, or with no header the first row's.
	ColumnNames    []string
	Source, Target int // columns, from 0
}

// Describe returns the table's layout, or nil if it has no columns. It ignores an invalid choice of columns.
func (s *Sample) Describe() *Layout {
	if len(s.rows) == 0 {
		return nil
	}
	l, err := s.detectLayout(s.Options)
	if err != nil {
		l, err = s.detectLayout(source.Options{})
	}
	if err != nil { // the full module is required
		return nil
	}
	const maxColumns, maxCharacters = 200, 40
	result := &Layout{HasHeader: l.header != nil || l.hasCounts, Source: l.from, Target: l.to}
	names := row{cells: l.header}
	if l.header == nil {
		names = s.rows[min(l.firstDataIndex(), len(s.rows)-1)]
	}
	for column := range min(max(countColumns(s.rows[l.titleCount:]), 2), maxColumns) {
		result.ColumnNames = append(result.ColumnNames, diagnostic.Truncate(diagnostic.Escape(source.TruncateToPrefix(names.cell(column))), maxCharacters))
	}
	return result
}

func countColumns(rows []row) (count int) {
	for _, r := range rows {
		count = max(count, len(r.cells))
	}
	return count
}

func allMatch(rows []row, matches func(row) bool) bool {
	return countMatches(rows, matches) == len(rows)
}

// hasLetter takes an undecodable byte for a letter.
func hasLetter(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return unicode.IsLetter(r) || r == unicode.ReplacementChar })
}

// isNumber reports whether s has a form such as 12, -0.5, 1,5, 2e-3 or 2026-01-05.
func isNumber(s string) bool {
	s = strings.TrimLeft(s, "+-−.")
	isOther := func(r rune) bool { return !unicode.IsDigit(r) && !strings.ContainsRune("+-.,eE", r) }
	return strings.IndexFunc(s, unicode.IsDigit) == 0 && !strings.ContainsFunc(s, isOther)
}
