//go:build !core

package table

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"chokepoint/algo/internal/format/source"
)

// This file keeps the decisions of version 1, for migrating its share links and saved inputs. It must not change.

// version1Columns are the known column names of version 1, in order of priority. Those from version1AmbiguousIndex on
// counted only if no other row had them.
var version1Columns = [...][2]string{
	{"source", "target"}, {"from", "to"}, {"src", "dst"}, {"src", "dest"}, {"src", "tgt"}, {"src", "target"},
	{"source", "destination"}, {"source", "dest"}, {"origin", "destination"}, {"origin", "dest"},
	{"tail", "head"}, {"parent", "child"}, {"caller", "callee"}, {"predecessor", "successor"},
	{"start", "end"}, {"node1", "node2"}, {"id1", "id2"}, {"vertex1", "vertex2"},
}

const version1AmbiguousIndex, version1SampleRowCount = 14, 24

// FindVersion1Options returns the options under which the table has the header and the columns that version 1 gave it.
func (s *Sample) FindVersion1Options() (options source.Options) {
	if len(s.rows) == 0 {
		return options
	}
	old := s.detectVersion1Layout()
	columns := strconv.Itoa(old.from+1) + "," + strconv.Itoa(old.to+1)
	if first := s.rows[old.titleCount]; old.header == nil && s.separator != ' ' && hasLetter(first.cell(old.from)) && hasLetter(first.cell(old.to)) {
		// A first edge that shared no vertex with another was a header.
		trial := *s
		trial.Reader = s.Fork()
		trial.Options = source.Options{Header: source.HeaderNo, Columns: columns}
		if trial.parse() == nil && isFirstEdgeIsolated(trial.Edges) {
			old.header = first.cells
		}
	}
	current, _ := s.detectLayout(options) // only an option causes an error
	switch hasHeader := current.header != nil || current.hasCounts; {
	case old.header != nil && !hasHeader:
		options.Header = source.HeaderYes
	case old.header == nil && hasHeader && old.titleCount <= current.titleCount:
		options.Header = source.HeaderNo
	}
	if current, _ = s.detectLayout(options); current.from != old.from || current.to != old.to {
		options.Columns = columns
	}
	return options
}

func (s *Sample) detectVersion1Layout() layout {
	rows := s.rows[:min(len(s.rows), version1SampleRowCount)]
	for i, r := range rows {
		names := make([]string, len(r.cells))
		for column, cell := range r.cells {
			names[column] = normalizeVersion1Name(cell)
		}
		index := slices.IndexFunc(version1Columns[:], func(pair [2]string) bool { return slices.Contains(names, pair[0]) && slices.Contains(names, pair[1]) })
		if index < 0 {
			continue
		}
		from, to := slices.Index(names, version1Columns[index][0]), slices.Index(names, version1Columns[index][1])
		if i == 0 && index < version1AmbiguousIndex || i < len(rows)-1 && !appearsAsVertex(rows, r.cells, from, to) {
			return layout{titleCount: i, header: r.cells, hasKnownColumns: true, from: from, to: to}
		}
	}
	l := layout{titleCount: countTitles(rows, true)}
	top, below := rows[l.titleCount], rows[l.titleCount+1:]
	for l.from < len(top.cells) && allMatch(rows[l.titleCount:], func(r row) bool { return r.cell(l.from) == "" }) {
		l.from++
	}
	for column, cell := range top.cells {
		if len(below) > 0 && top.width() > 1 && !slices.ContainsFunc(top.cells, isNumber) && hasLetter(cell) &&
			allMatch(below, func(r row) bool { return isNumber(r.cell(column)) }) && !appearsAsVertex(rows, top.cells, 0, 1) {
			l.header = top.cells
			break
		}
	}
	if l.header != nil && top.cell(l.from) == "" && len(l.header) > l.from+2 {
		l.from++
	}
	l.to = l.from + 1
	return l
}

func normalizeVersion1Name(cell string) string {
	name := strings.ToLower(strings.Join(strings.FieldsFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), ""))
	for _, suffix := range []string{"id", "name", "node", "vertex"} {
		name = strings.TrimSuffix(name, suffix)
	}
	return name
}

// IsVersion1Table reports whether version 1 took the text, if it was not a valid contest input, for a table of edges.
func (s *Sample) IsVersion1Table() bool {
	if len(s.rows) == 0 {
		return s.hasArrows
	}
	l := s.detectVersion1Layout()
	var rows []row
	for reader, next := s.newRowReader(s.start, true), (row{}); reader.offset < source.PrefixBytes && reader.next(&next) == nil && len(next.cells) > 0; next = (row{}) {
		rows = append(rows, next)
	}
	if rows = rows[min(l.firstDataIndex(), len(rows)):]; len(rows) == 0 || l.hasKnownColumns {
		return len(rows) > 0
	}
	numericCount := countMatches(rows, func(r row) bool { return isNumber(r.cell(l.from)) && isNumber(r.cell(l.to)) })
	if 2*numericCount < len(rows) && slices.ContainsFunc(rows[0].cells, hasLetter) {
		isEdge := func(r row) bool {
			return r.width() == 2 || r.width() > 2 && (s.separator != ' ' || isNumber(r.cell(2)) || strings.HasPrefix(r.cell(2), "{"))
		}
		return 3*countMatches(rows, isEdge) >= 2*len(rows)
	}
	vertexCount, edgeCount, isPlausible := parseCounts(rows)
	startsWithSizes := isPlausible && rows[0].width() == 2 && edgeCount >= vertexCount-1
	return numericCount == len(rows) && allMatch(rows, func(r row) bool { return r.width() == rows[0].width() }) &&
		(s.hasBanner || len(rows) > 1 && !startsWithSizes)
}
