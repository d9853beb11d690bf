package contest

import (
	"bytes"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/scan"
)

// findHeader skips title lines, and detects the event format and whether the input is one line.
func (r *reader) findHeader() error {
	first, err := r.skipTitles()
	if err != nil {
		return err
	}
	if first.Kind == scan.KindEnd {
		return r.newSyntaxError(scan.Range{}, "contest.noHeader")
	}
	lookahead := scan.Scanner{Text: r.Text, Offset: first.End}
	lookahead.Next()
	r.Signed = r.Problem.HasEvents && lookahead.Next().StartsLine

	line := r.Text[first.Start:]
	for _, lineBreak := range []byte("\n\r") {
		if at := bytes.IndexByte(line, lineBreak); at >= 0 {
			line = line[:at]
		}
	}
	lookahead.Offset = first.Start + len(line)
	r.isOneLine = lookahead.Next().Kind == scan.KindEnd
	return nil
}

// skipTitles skips the title lines, and returns the next token without consuming it.
func (r *reader) skipTitles() (scan.Token, error) {
	start := r.Scanner
	first, hasEnd := skipTitleLines(&r.Scanner)
	if !hasEnd {
		return first, r.newUnexpectedTokenError(start.Next(), diagnostic.NewMessage("contest.header"))
	}
	lookahead := scan.Scanner{Text: r.Text, Offset: first.End}
	if second := lookahead.Next(); first.Kind == scan.KindNumber && second.Kind == scan.KindWord && !second.StartsLine {
		first = second
	}
	if first.Kind == scan.KindWord {
		return first, r.newUnexpectedTokenError(first, diagnostic.NewMessage("contest.headerOrTitle"))
	}
	return first, nil
}

func (r *reader) readHeader() (err error) {
	p := r.Problem
	if r.size.N, err = r.readHeaderField(0, p.VertexTerm, r.limits.Vertices); err != nil {
		return err
	}
	if r.size.N == 0 {
		return r.newSyntaxError(r.header[0], "contest.noVertices", p.VertexTerm)
	}
	if r.size.M, err = r.readHeaderField(1, p.EdgeTerm, r.limits.Edges); err != nil || r.Signed {
		return err
	}
	r.size.Q, err = r.readHeaderField(2, p.QueryTerm, r.limits.Queries)
	return err
}

func (r *reader) readHeaderField(index int, term diagnostic.Term, limit int) (int, error) {
	t := r.Next()
	if index > 0 && (t.Kind == scan.KindEnd || t.StartsLine) {
		at := scan.Range{Start: r.header[0].Start, End: r.header[index-1].End}
		if t.Kind == scan.KindEnd {
			return 0, r.newSyntaxError(at, "contest.unexpectedEnd", diagnostic.NewMessage("contest.headerField", headerFieldName(index), term))
		}
		if index == 1 {
			return 0, r.newSyntaxError(at, "contest.headerHasOneNumber").WithNote("contest.noteTestCount")
		}
		return 0, r.newSyntaxError(at, "contest.headerHasTwoNumbers").WithNote("contest.noteMissingHeader")
	}
	return r.parseCount(t, index, term, limit)
}

// readEventCount reads q where the second format has it, after the channels.
func (r *reader) readEventCount() (err error) {
	t := r.Next()
	if r.size.Q, err = r.parseCount(t, 2, r.Problem.QueryTerm, r.limits.Queries); err != nil {
		return err
	}
	if next := r.Peek(); !r.isOneLine && (!t.StartsLine || next.Kind != scan.KindEnd && !next.StartsLine) {
		return r.newSyntaxError(t.Range, "contest.eventCountSharesLine", r.Problem.EdgeTerm.Count(r.size.M))
	}
	return nil
}

func (r *reader) parseCount(t scan.Token, index int, term diagnostic.Term, limit int) (int, error) {
	name := headerFieldName(index)
	r.header[index] = t.Range
	if t.Kind != scan.KindNumber || t.Value < 0 {
		return 0, r.newUnexpectedTokenError(t, diagnostic.NewMessage("contest.headerField", name, term))
	}
	if t.Value > limit {
		return 0, scan.NewError(r.Text, t.Range, diagnostic.CodeLimitExceeded, "contest.countLimit", name, r.formatNumber(t), term.Count(limit))
	}
	return t.Value, nil
}

func headerFieldName(index int) diagnostic.Literal { return diagnostic.Literal("nmq"[index : index+1]) }
