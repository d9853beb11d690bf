// Package matrixmarket parses a sparse square matrix in the Matrix Market coordinate format as a graph.
package matrixmarket

import (
	"slices"
	"strconv"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
)

type parser struct {
	*source.Reader
	offset     int // of the next line
	lineOffset int // of the current line
}

// Parse adds the vertices 1 to n to r, and an edge from row to column for each stored entry.
func Parse(r *source.Reader) error {
	p := &parser{Reader: r, offset: len(r.Text) - len(labeled.TrimLeadingSpace(r.Text[r.Start:]))}
	isUndirected, err := p.parseBanner()
	if err != nil {
		return err
	}
	vertexCount, entryCount, err := p.parseSize()
	if err != nil {
		return err
	}
	for v := 1; v <= vertexCount; v++ {
		if _, err := p.AddVertex(strconv.Itoa(v), p.lineOffset); err != nil {
			return err
		}
	}
	var indexes [2]int
	for readCount := range entryCount {
		hasLine, isValid := p.readIntegers(indexes[:])
		switch {
		case !hasLine:
			return p.NewSyntaxError(len(p.Text), "matrixmarket.missingEntries", diagnostic.Count(entryCount-readCount), diagnostic.Count(entryCount))
		case !isValid || min(indexes[0], indexes[1]) < 1 || max(indexes[0], indexes[1]) > vertexCount:
			return p.NewSyntaxError(p.lineOffset, "matrixmarket.invalidEntry", diagnostic.Integer(vertexCount))
		}
		p.ReportProgress(p.offset)
		p.AppendEdge(graph.Edge{From: int32(indexes[0]), To: int32(indexes[1])}, isUndirected)
	}
	if hasLine, _ := p.readIntegers(nil); hasLine {
		return p.NewSyntaxError(p.lineOffset, "matrixmarket.extraEntry", diagnostic.Count(entryCount))
	}
	return nil
}

func (p *parser) parseBanner() (isUndirected bool, err error) {
	line, next := source.CutLine(p.Text, p.offset)
	words := strings.FieldsFunc(strings.ToLower(source.TruncateToPrefix(line)), labeled.IsSpace)
	switch {
	case len(words) != 5 || strings.TrimLeft(words[0], "%") != "matrixmarket" || words[1] != "matrix",
		!slices.Contains([]string{"general", "symmetric", "skew-symmetric", "hermitian"}, words[4]):
		return false, p.NewSyntaxError(p.offset, "matrixmarket.invalidBanner")
	case words[2] != "coordinate":
		return false, p.AttachSpan(p.offset, diagnostic.New(diagnostic.CodeUnsupportedFormat, "matrixmarket.denseMatrix"))
	}
	p.offset = next
	return words[4] != "general", nil
}

func (p *parser) parseSize() (vertexCount, entryCount int, err error) {
	var size [3]int
	if _, isValid := p.readIntegers(size[:]); !isValid {
		return 0, 0, p.NewSyntaxError(p.lineOffset, "matrixmarket.invalidSize")
	}
	if size[0] != size[1] {
		cause := diagnostic.New(diagnostic.CodeUnsupportedFormat, "matrixmarket.notSquare", diagnostic.Count(size[0]), diagnostic.Count(size[1]))
		return 0, 0, p.AttachSpan(p.lineOffset, cause)
	}
	if size[0] > p.Limits.Vertices {
		return 0, 0, p.NewLimitError(p.lineOffset, "labeled.graphLimit", diagnostic.TermVertex.Count(p.Limits.Vertices))
	}
	if err := p.CheckEdgeCount(int64(size[2])); err != nil {
		return 0, 0, p.AttachSpan(p.lineOffset, err)
	}
	return size[0], size[2], nil
}

// readIntegers fills values from the start of the next line that is neither blank nor a comment.
func (p *parser) readIntegers(values []int) (hasLine, isValid bool) {
	line := ""
	for line == "" || line[0] == '%' {
		if p.lineOffset = p.offset; p.offset == len(p.Text) {
			return false, false
		}
		line, p.offset = source.CutLine(p.Text, p.offset)
		line = labeled.TrimLeadingSpace(line)
	}
	for i := range values {
		end := strings.IndexFunc(line, labeled.IsSpace)
		if end < 0 {
			end = len(line)
		}
		value, err := strconv.Atoi(line[:end])
		if err != nil || value < 0 {
			return true, false
		}
		values[i], line = value, labeled.TrimLeadingSpace(line[end:])
	}
	return true, true
}
