package analysis

import (
	"slices"
	"strconv"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/labeled"
)

// column is a column of a table.
type column struct {
	heading diagnostic.MessageID
	getCell func(rowKey int32) string
}

// nameColumn is a column of vertices.
type nameColumn struct {
	column
	getLabel func(rowKey int32) string
	// hasLabelInTSV is false for a vertex whose label is in another row.
	hasLabelInTSV bool
}

// Table has a row for each of its keys: a vertex, or an index in a list. A row has names, and then perhaps a count and
// a weight.
type Table struct {
	rowKeys []int32
	names   []nameColumn
	numbers []column
}

func (r *Ranking) newNameColumn(getVertex func(rowKey int32) int32, hasLabelInTSV bool, heading diagnostic.MessageID) nameColumn {
	getName := func(key int32) string { return r.Graph.RawName(getVertex(key)) }
	return nameColumn{column{heading, getName}, func(key int32) string { return r.Graph.RawLabel(getVertex(key)) }, hasLabelInTSV}
}

// newNumberColumns returns DominatedCount plus addedCount, and Retained if the graph has weights.
func (r *Ranking) newNumberColumns(addedCount int) []column {
	columns := []column{{"analysis.columnDominated", func(v int32) string { return strconv.Itoa(r.DominatedCount(v) + addedCount) }}}
	if r.HasWeights() {
		columns = append(columns, column{"analysis.columnRetained", func(v int32) string { return FormatWeight(r.Retained(v)) }})
	}
	return columns
}

// NewVertexTable has each vertex of Order, its immediate dominator, and what it dominates.
func (r *Ranking) NewVertexTable() Table {
	t := r.NewListTable(r.Order)
	t.names = append(t.names, r.newNameColumn(func(v int32) int32 { return r.Tree.Node[v].Parent }, false, "analysis.columnDominator"))
	t.numbers = r.newNumberColumns(0)
	return t
}

// NewEdgeTable has each critical edge, and what its removal disconnects.
func (r *Ranking) NewEdgeTable() Table {
	return Table{r.ListCriticalHeads(), []nameColumn{
		r.newNameColumn(func(v int32) int32 { return r.GetTreeEdge(v).From }, true, "analysis.columnFrom"),
		r.newNameColumn(func(v int32) int32 { return r.GetTreeEdge(v).To }, true, "analysis.columnTo"),
	}, r.newNumberColumns(1)}
}

// NewListTable has each of vertices.
func (r *Ranking) NewListTable(vertices []int32) Table {
	return Table{vertices, []nameColumn{r.newNameColumn(func(v int32) int32 { return v }, true, "analysis.columnVertex")}, nil}
}

// NewUnreachableTable has each vertex that the root does not reach.
func (r *Ranking) NewUnreachableTable() Table {
	g := r.Graph.Graph
	return Table{r.Graph.Unreachable, []nameColumn{{column{"analysis.columnVertex", g.Name}, g.Label, true}}, nil}
}

// NewCutTable has each of cuts, which are all of one kind, and its SeparatedCount.
func NewCutTable(g *labeled.Graph, cuts []Cut) Table {
	t := Table{rowKeys: make([]int32, len(cuts))}
	for i := range cuts {
		t.rowKeys[i] = int32(i)
	}
	for end := 0; len(cuts) > 0 && end < len(cuts[0].Vertices); end++ {
		getName := func(i int32) string { return g.Name(cuts[i].Vertices[end]) }
		t.names = append(t.names, nameColumn{column{"analysis.columnVertex", getName}, func(i int32) string { return g.Label(cuts[i].Vertices[end]) }, true})
	}
	t.numbers = []column{{"analysis.columnDominated", func(i int32) string { return strconv.Itoa(int(cuts[i].SeparatedCount)) }}}
	return t
}

// FormatTSV returns a line for each row, with tabs between the names, the count, the labels if withLabels is set, and
// the weight.
func (t Table) FormatTSV(withLabels bool) Report {
	var columns, labels []column
	for _, c := range t.names {
		if columns = append(columns, c.column); withLabels && c.hasLabelInTSV {
			labels = append(labels, column{getCell: c.getLabel})
		}
	}
	countEnd := min(1, len(t.numbers))
	columns = slices.Concat(columns, t.numbers[:countEnd], labels, t.numbers[countEnd:])
	return Report{{len(t.rowKeys), func(text []byte, index int) []byte {
		if !labeled.IsCoreModule && index%labeled.PrefetchBatchSize == 0 {
			t.prefetchNames(t.rowKeys[index:min(index+labeled.PrefetchBatchSize, len(t.rowKeys))])
		}
		for _, c := range columns {
			text = append(appendCell(text, c.getCell(t.rowKeys[index])), '\t')
		}
		text[len(text)-1] = '\n'
		return text
	}}}
}

// prefetchNames loads the names of some rows in loops whose cache misses overlap. Its result, with the directive, keeps
// the compiler from removing the loads.
//
//go:noinline
func (t Table) prefetchNames(rowKeys []int32) (checksum byte) {
	var names [labeled.PrefetchBatchSize]string
	for _, c := range t.names {
		for i, key := range rowKeys {
			names[i] = c.getCell(key)
		}
		for _, name := range names {
			if name != "" {
				checksum += name[0]
			}
		}
	}
	return checksum
}

// appendCell appends name with control characters escaped, and with a leading ' if a spreadsheet would evaluate it.
func appendCell(table []byte, name string) []byte {
	if start := strings.TrimLeft(name, " "); start != "" && strings.IndexByte(`=+-@"`, start[0]) >= 0 {
		if _, err := strconv.Atoi(name); err != nil {
			table = append(table, '\'')
		}
	}
	return append(table, diagnostic.Escape(name)...)
}

// FormatAligned returns a heading and a line for each row, padded with spaces. The numbers come first, so that long
// names do not push them off the screen, and a label follows each name unless none has one. A very long cell is
// written whole, and does not widen its column.
func (t Table) FormatAligned(printer diagnostic.Printer) Report {
	const maxPaddedWidth = 100
	candidates := slices.Clone(t.numbers)
	slices.Reverse(candidates)
	for _, c := range t.names {
		candidates = append(candidates, c.column, column{"analysis.columnLabel", c.getLabel})
	}
	var columns []column
	var widths []int
	for _, c := range candidates {
		width, isEmpty := diagnostic.DisplayWidth(printer.Sprint(c.heading)), true
		for _, v := range t.rowKeys {
			cell := c.getCell(v)
			if isEmpty = isEmpty && cell == ""; len(cell) > 4*maxPaddedWidth {
				continue
			}
			if cellWidth := diagnostic.DisplayWidth(diagnostic.Escape(cell)); cellWidth <= maxPaddedWidth {
				width = max(width, cellWidth)
			}
		}
		if !isEmpty {
			columns, widths = append(columns, c), append(widths, width)
		}
	}
	if columns == nil {
		return nil
	}
	return Report{{len(t.rowKeys) + 1, func(text []byte, index int) []byte {
		pendingSpaces := 0
		for i, c := range columns {
			var cell string
			if index == 0 {
				cell = printer.Sprint(c.heading)
			} else {
				cell = diagnostic.Escape(c.getCell(t.rowKeys[index-1]))
			}
			padding := max(0, widths[i]-diagnostic.DisplayWidth(cell))
			if i < len(t.numbers) {
				pendingSpaces, padding = pendingSpaces+padding, 0
			}
			if cell != "" {
				text, pendingSpaces = append(append(text, strings.Repeat(" ", pendingSpaces)...), cell...), 0
			}
			pendingSpaces += padding + 2
		}
		return append(text, '\n')
	}}}
}
