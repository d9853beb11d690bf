package table

import (
	"math/bits"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
)

// row is a record of a table.
type row struct {
	cells       []string
	offset, end int
}

func (r row) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// width counts the cells that are not empty.
func (r row) width() int { return countMatches(r.cells, func(cell string) bool { return cell != "" }) }

// maxCells bounds a row, whose cells use far more memory than its text.
const maxCells = 1 << 16

// rowReader yields the rows that are not blank or comments.
type rowReader struct {
	*source.Reader
	dialect
	offset int
	// allowsComments is false below the header of a table whose cells have a separator.
	allowsComments bool
}

// next overwrites row, and leaves it with no cells at the end of the text.
func (r *rowReader) next(row *row) (err error) {
	row.cells = row.cells[:0]
	for err == nil && len(row.cells) == 0 && r.offset < len(r.Text) {
		if row.offset = r.offset; r.isCSV() || !r.splitPlain(row) {
			err = r.split(row)
		}
	}
	row.end = r.offset
	return err
}

// readBatch overwrites rows, up to the end of the text or an error, and returns how many it read.
func (r *rowReader) readBatch(rows []row) (int, error) {
	for i := range rows {
		if err := r.next(&rows[i]); err != nil || len(rows[i].cells) == 0 {
			return i, err
		}
	}
	return len(rows), nil
}

// splitPlain is the fast path: ASCII words with one space or tab between them. It takes a whole line or nothing.
func (r *rowReader) splitPlain(row *row) bool {
	text, offset, cells := r.Text, r.offset, row.cells
	if first := text[offset]; first == '%' || first == '/' { // perhaps a comment
		return false
	}
	for len(cells) < maxCells {
		start := offset
		for ; offset+8 <= len(text); offset += 8 {
			// The lowest high bit marks the first byte that is below '$' or outside ASCII.
			word := labeled.LoadUint64(text[offset:])
			if delimiterMask := (word - 0x2424242424242424 | word) & 0x8080808080808080; delimiterMask != 0 {
				offset += bits.TrailingZeros64(delimiterMask) / 8
				break
			}
		}
		if offset == start || offset+8 > len(text) {
			return false
		}
		cells = append(cells, text[start:offset])
		delimiter := text[offset]
		if offset++; delimiter == r.separator {
			continue
		}
		if delimiter == '\r' && text[offset] == '\n' {
			offset++
		} else if delimiter != '\n' && delimiter != '\r' {
			return false
		}
		r.offset, row.cells = offset, cells
		return true
	}
	return false
}

// split is the slow path, which handles quotes, comments and Unicode white space.
func (r *rowReader) split(row *row) error {
	line, next := source.CutLine(r.Text, r.offset)
	content := labeled.TrimSpace(line)
	switch {
	case content == "" || r.skipComment(content, r.offset):
		r.offset = next
		return nil
	case r.separator == ' ' || r.separator == '\t' && r.allowsComments && !strings.Contains(line, "\t"):
		r.offset = next
		return r.splitWords(line, row)
	}
	return r.splitCells(row)
}

// splitWords splits a line as labeled.SplitNames does, up to an inline comment.
func (r *rowReader) splitWords(line string, row *row) error {
	for rest := labeled.TrimLeadingSpace(line); rest != "" && !startsInlineComment(rest) && len(row.cells) < maxCells; {
		word, after, err := labeled.CutName(rest)
		if err != nil {
			return r.AttachSpan(row.offset+len(line)-len(rest), err)
		}
		row.cells, rest = append(row.cells, word), labeled.TrimLeadingSpace(after)
	}
	return nil
}

// startsInlineComment distinguishes the comment in `a b # text` from the name in `a #2`.
func startsInlineComment(rest string) bool { return rest == "#" || strings.HasPrefix(rest, "# ") }

// splitCells reads a record of RFC 4180, and drops the white space outside quotes. encoding/csv does not tell a quoted
// cell from another, and rejects both CR as a line end and a space after a closing quote.
func (r *rowReader) splitCells(row *row) error {
	for isLast := false; !isLast; {
		if len(row.cells) == maxCells {
			return r.NewLimitError(row.offset, "table.columnLimit", diagnostic.Count(maxCells))
		}
		end := r.findCellEnd(r.offset)
		cell := labeled.TrimSpace(r.Text[r.offset:end])
		if quote := strings.IndexByte(cell, '"'); quote == 0 {
			var isClosed bool
			if cell, end, isClosed = r.readQuotedCell(r.offset + strings.IndexByte(r.Text[r.offset:], '"')); !isClosed {
				return r.NewSyntaxError(row.offset, "table.unterminatedCell")
			}
		} else if quote > 0 && r.isCSV() {
			return r.NewSyntaxError(row.offset, "table.bareQuote")
		}
		row.cells = append(row.cells, cell)
		isLast, r.offset = end == len(r.Text) || r.Text[end] != r.separator, min(end+1, len(r.Text))
	}
	if row.cells[0] == "" && row.width() == 0 {
		row.cells = row.cells[:0]
	}
	return nil
}

// findCellEnd returns the offset of the first separator or line break at or after offset, or the length of the text.
func (r *rowReader) findCellEnd(offset int) int {
	text, separator := r.Text, r.separator
	for offset < len(text) && text[offset] != separator && text[offset] != '\n' && text[offset] != '\r' {
		offset++
	}
	return offset
}

// readQuotedCell returns the value of the cell whose opening quote is at start, and the cell's end.
func (r *rowReader) readQuotedCell(start int) (value string, end int, isClosed bool) {
	for offset := start + 1; ; offset += len(`""`) {
		length := strings.IndexByte(r.Text[offset:], '"')
		if length < 0 {
			return "", 0, false
		}
		if offset += length; !strings.HasPrefix(r.Text[offset:], `""`) {
			value, end = strings.ReplaceAll(r.Text[start+1:offset], `""`, `"`), r.findCellEnd(offset)
			return strings.ReplaceAll(value, "\r\n", "\n"), end, labeled.TrimSpace(r.Text[offset+1:end]) == ""
		}
	}
}
