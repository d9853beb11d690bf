package table

import (
	"slices"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
)

// ParseEdgeList adds the edges of an edge list to r.
func ParseEdgeList(r *source.Reader) error { return ReadSample(r, false).parse() }

// ParseCSV adds the edges of a CSV table to r.
func ParseCSV(r *source.Reader) error { return ReadSample(r, true).parse() }

type parser struct {
	rowReader
	layout
	attributes attributeColumns
}

func (s *Sample) parse() (err error) {
	if header := s.Options.Header; header != source.HeaderAuto && header != source.HeaderYes && header != source.HeaderNo {
		return diagnostic.New(diagnostic.CodeInvalidArgument, "table.invalidHeaderOption", diagnostic.Quoted(header))
	}
	p := &parser{rowReader: rowReader{s.Reader, s.dialect, s.start, true}}
	switch {
	case s.hasArrows && s.Options.Columns != "":
		return diagnostic.New(diagnostic.CodeInvalidArgument, "table.columnsWithArrows")
	case s.hasArrows:
		return p.parseArrowLines()
	case len(s.rows) == 0:
		return s.err
	}
	if p.layout, err = s.detectLayout(s.Options); err != nil {
		return err
	}
	if err := p.skipHeader(s.rows); err != nil {
		return err
	}
	if err := p.parseRows(); err != nil {
		return err
	}
	p.assignWeights()
	if len(p.Edges)+len(p.ExcludedEdges) == 0 && p.Len() > 0 && p.header == nil {
		return p.NewSyntaxError(s.rows[0].offset, "table.noEdges")
	}
	if p.header == nil && !p.hasCounts && len(p.Edges) > 0 && p.Options.Header == source.HeaderAuto {
		p.warnPossibleHeader(s.rows[p.titleCount:])
	}
	return nil
}

// skipHeader advances past the titles and the header, and reports them.
func (p *parser) skipHeader(sample []row) error {
	if p.isUndirected {
		p.Warn("table.undirectedComment")
	}
	for range p.firstDataIndex() {
		_ = p.next(new(row)) // the sample has these rows
	}
	switch {
	case p.titleCount == 1:
		p.WarnAtLine(sample[0].offset, "table.title")
	case p.titleCount > 1:
		p.Warn("table.titles", diagnostic.Count(p.titleCount))
	}
	top := sample[p.titleCount]
	switch {
	case p.hasCounts:
		p.WarnAtLine(top.offset, "table.counts")
	case p.header != nil:
		p.allowsComments = p.separator == ' '
		p.warnHeader(top)
		// Undecodable column names may be known ones, in another order.
		if !p.hasKnownColumns && p.Options.Columns == "" {
			return p.CheckLineEncoding(top.offset)
		}
	case p.hasRowIndex:
		p.Warn("table.rowIndex", diagnostic.Integer(p.from))
	}
	return nil
}

func (p *parser) warnHeader(top row) {
	header := row{cells: p.header}
	line, from, to := p.FindLineNumber(top.offset), source.CloneQuoted(header.cell(p.from)), source.CloneQuoted(header.cell(p.to))
	switch {
	case header.width() <= 2 && max(p.from, p.to) < 2:
		p.Warn("table.header", line, from, to)
	case p.typeColumn < 0:
		p.Warn("table.headerWithExtraColumns", line, from, to)
	default:
		p.Warn("table.headerWithType", line, from, to)
	}
}

// warnPossibleHeader reports a first row that was read as an edge, if it could be a header.
func (p *parser) warnPossibleHeader(rows []row) {
	first := rows[0]
	vertexCount, edgeCount, isPlausible := parseCounts(rows)
	switch {
	case isPlausible && first.width() == 2 && edgeCount >= vertexCount-1 && p.Len() <= vertexCount+2,
		first.width() == 2 && len(p.Edges) > 3 && edgeCount == len(p.Edges)-1:
		p.WarnAtLine(first.offset, "table.possibleCounts")
	case p.isCSV() || hasLetter(first.cell(p.from)) && hasLetter(first.cell(p.to)) && isFirstEdgeIsolated(p.Edges):
		p.WarnAtLine(first.offset, "table.possibleHeader")
	}
}

// isFirstEdgeIsolated reports whether the first of several edges joins two vertices that no other touches.
func isFirstEdgeIsolated(edges []graph.Edge) bool {
	return len(edges) > 2 && edges[0] == graph.Edge{From: 1, To: 2} &&
		!slices.ContainsFunc(edges[1:], func(e graph.Edge) bool { return min(e.From, e.To) <= 2 })
}

func (p *parser) parseRows() error {
	prefix := source.TruncateToPrefix(p.Text)
	lineCountEstimate := (strings.Count(prefix, "\n") + 1) * (len(p.Text)/source.PrefixBytes + 1)
	p.Edges = make([]graph.Edge, 0, min(lineCountEstimate*9/8, len(p.Text)/4, p.Limits.Edges))
	rows, names := make([]row, labeled.PrefetchBatchSize/2), make([]string, 0, labeled.PrefetchBatchSize)
	for {
		batch := rows[:1]
		if p.Len() >= labeled.MinVerticesToPrefetch {
			batch = rows
		}
		count, readErr := p.readBatch(batch)
		if count > 1 {
			names = names[:0]
			for _, r := range batch[:count] {
				names = append(names, r.cell(p.from), r.cell(p.to))
			}
			p.PrefetchNames(names)
		}
		for i := range count {
			p.ReportProgress(batch[i].offset)
			if err := p.parseRow(&batch[i]); err != nil {
				return err
			}
		}
		if count < len(batch) {
			return readErr
		}
	}
}

func (p *parser) parseRow(row *row) error {
	from, to := row.cell(p.from), row.cell(p.to)
	switch {
	case from == "" || to == "":
		return p.parseIsolatedVertex(row)
	case p.header == nil && len(row.cells) > p.to+1 && p.Options.Columns == "":
		if measureArrow(to) == len(to) {
			return p.NewSyntaxError(row.offset, "table.unexpectedArrow")
		}
		if extra := row.cells[p.to+1]; extra != "" && !startsInlineComment(extra) && p.Options.Weight == "" {
			p.WarnAtLine(row.offset, "table.extraColumns")
		}
	case p.header == nil:
	case slices.Equal(row.cells, p.header):
		p.WarnAtLine(row.offset, "table.repeatedHeader")
		return nil
	case len(row.cells) > len(p.header) && row.width() > len(p.header):
		p.WarnAtLine(row.offset, "table.widerThanHeader")
	}
	isUndirected := p.isUndirected || p.typeColumn >= 0 && strings.EqualFold(row.cell(p.typeColumn), "undirected")
	if err := p.AddEdge(from, to, isUndirected, row.offset); err != nil || len(row.cells) == 2 {
		return err
	}
	isExcluded, err := p.readAttributes(row, from, to, true)
	if isExcluded {
		p.RemoveLastEdge()
	}
	return err
}

// parseIsolatedVertex parses a row with one endpoint, such as the root's in a table of parents and children.
func (p *parser) parseIsolatedVertex(row *row) error {
	name := row.cell(p.from) + row.cell(p.to)
	if name == "" && p.header != nil { // a row of totals or of units
		p.WarnAtLine(row.offset, "table.rowWithoutEndpoints")
		return nil
	}
	if name == "" || p.header == nil && row.width() > 1 && p.Options.Columns == "" {
		return p.NewSyntaxError(row.offset, "table.emptyCell", diagnostic.Integer(p.from+1), diagnostic.Integer(p.to+1))
	}
	p.WarnAtLine(row.offset, "table.isolatedVertex")
	if _, err := p.AddVertex(name, row.offset); err != nil {
		return err
	}
	_, err := p.readAttributes(row, name, name, false)
	return err
}
