package contest

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/problem"
)

const termReport diagnostic.Term = "term.report"

func (r *reader) newSyntaxError(at scan.Range, id diagnostic.MessageID, args ...diagnostic.Arg) *diagnostic.Diagnostic {
	return scan.NewError(r.Text, at, diagnostic.CodeSyntax, id, args...)
}

// tokenPrefix returns as much of a token's text as a message can show.
func (r *reader) tokenPrefix(t scan.Token) string {
	const maxBytes = 400
	return r.Slice(scan.Range{Start: t.Start, End: min(t.End, t.Start+maxBytes)})
}

// formatNumber returns a numeric token as it was typed, truncated.
func (r *reader) formatNumber(t scan.Token) diagnostic.Literal {
	const maxCharacters = 24
	return diagnostic.Literal(diagnostic.Truncate(diagnostic.Escape(r.tokenPrefix(t)), maxCharacters))
}

// locateInList returns the term for an item, its index in its list, and the declared length of that list.
func (r *reader) locateInList(item problem.ItemRef) (term diagnostic.Term, index, count int) {
	switch {
	case item.Section == problem.SectionEdges:
		return r.Problem.EdgeTerm, item.Index, r.size.M
	case item.Pair > 0:
		return termReport, item.Pair - 1, r.reportCount
	}
	return r.Problem.QueryTerm, item.Index, r.size.Q
}

// describeItem returns a noun phrase such as "road 2 of 7".
func (r *reader) describeItem(item problem.ItemRef) diagnostic.Message {
	term, index, count := r.locateInList(item)
	if item.Pair > 0 {
		return diagnostic.NewMessage("contest.reportItem", diagnostic.Integer(index+1), diagnostic.Integer(count), diagnostic.Integer(item.Index+1))
	}
	return diagnostic.NewMessage("contest.item", term, diagnostic.Integer(index+1), diagnostic.Integer(count))
}

// checkVertex returns an error unless t is a number in 1..n.
func (r *reader) checkVertex(t scan.Token, item problem.ItemRef) error {
	switch {
	case t.Kind == scan.KindEnd:
		return r.newMissingItemError(item)
	case t.Kind == scan.KindWord:
		return r.newUnexpectedTokenError(t, r.describeItem(item))
	case 1 <= t.Value && t.Value <= r.size.N:
		return nil
	}
	err := r.newSyntaxError(t.Range, "contest.vertexOutOfRange", r.describeItem(item), diagnostic.Integer(r.size.N), r.formatNumber(t))
	switch {
	case r.isDigitGroup(t):
		return err.WithNote("contest.noteDigitGrouping")
	case t.Value == 0 && item.Pair > 0:
		return err.WithNote("contest.noteZeroBasedOrShortEvent")
	case t.Value == 0:
		return err.WithNote("contest.noteZeroBased")
	case t.Value >= scan.MaxValue:
		return err.WithNote("contest.noteOverflow")
	case t.Value > 0:
		return err.WithNote("contest.noteExceedsN", diagnostic.Integer(r.size.N))
	}
	return err
}

// isDigitGroup reports whether t resembles the end of "1,000", or of "1,500" on a line that also has spaces.
func (r *reader) isDigitGroup(t scan.Token) bool {
	line := bytes.TrimSpace(r.Text[scan.LineStart(r.Text, t.Start):scan.LineEnd(r.Text, t.Start)])
	return t.End-t.Start == 3 && r.Text[t.Start-1] == ',' && (r.Text[t.Start] == '0' || bytes.ContainsRune(line, ' '))
}

// newUnexpectedTokenError reports a token that is not the integer that the noun phrase expected names.
func (r *reader) newUnexpectedTokenError(t scan.Token, expected diagnostic.Message) error {
	if t.Kind == scan.KindEnd {
		return r.newSyntaxError(r.findTextEnd(), "contest.unexpectedEnd", expected)
	}
	text := r.tokenPrefix(t)
	if _, err := strconv.ParseFloat(text, 64); err == nil && t.Kind == scan.KindWord && scan.CountNumbers([]byte(text)) > 0 {
		return r.newSyntaxError(t.Range, "contest.nonInteger", r.formatNumber(t), expected)
	}
	err := r.newSyntaxError(t.Range, "contest.unexpectedToken", expected, diagnostic.Quoted(text))
	switch {
	case findHTMLSpace(text) != "":
		return err.WithNote("contest.noteHTMLSpace", diagnostic.Literal(findHTMLSpace(text)))
	case strings.ContainsRune(text, 0):
		err.Code = diagnostic.CodeEncoding
		return err.WithNote("contest.noteNulByte")
	case !utf8.Valid(r.Text[t.Start:t.End]):
		err.Code = diagnostic.CodeEncoding
		return err.WithNote("contest.noteInvalidUTF8")
	}
	return err
}

// newIncompletePairError reports a pair whose first number is the last token on its line.
func (r *reader) newIncompletePairError(first scan.Token, item problem.ItemRef) error {
	if first.StartsLine && len(bytes.TrimSpace(r.Text[first.End:])) == 0 || r.isOneLine {
		return r.newSyntaxError(first.Range, "contest.truncatedPair", r.describeItem(item)).WithNote("contest.noteTruncated")
	}
	err := r.newSyntaxError(first.Range, "contest.incompletePair", r.describeItem(item))
	if !first.StartsLine {
		return err.WithNote("contest.noteExtraColumn")
	}
	return err.WithNote("contest.noteMissingLine")
}

// newMissingItemError reports a text that ends before item.
func (r *reader) newMissingItemError(item problem.ItemRef) error {
	term, index, count := r.locateInList(item)
	end, missing, declared := r.findTextEnd(), diagnostic.Count(count-index), term.Count(count)
	var err *diagnostic.Diagnostic
	switch {
	case item.Pair > 0:
		err = r.newSyntaxError(end, "contest.missingReports", missing, declared, diagnostic.Integer(item.Index+1))
	case index > 0:
		err = r.newSyntaxError(end, "contest.missingSome", missing, declared)
	default:
		err = r.newSyntaxError(end, "contest.missingAll", declared)
	}
	if item.Section == problem.SectionEdges && r.size.Q > 0 {
		err = err.WithNote("contest.noteQueriesMissing", r.Problem.QueryTerm.Count(r.size.Q))
	}
	return err.WithNote("contest.noteTruncated")
}

// findTextEnd returns the empty range after the last visible character.
func (r *reader) findTextEnd() scan.Range {
	end := len(r.Text)
	for end > 0 && r.Text[end-1] <= ' ' {
		end--
	}
	return scan.Range{Start: end, End: end}
}

// newTrailingDataError reports the tokens after the last query, of which first is not yet consumed.
func (r *reader) newTrailingDataError(first scan.Token) error {
	if first.Kind == scan.KindWord {
		err := r.newSyntaxError(first.Range, "contest.trailingText", r.Problem.QueryTerm, diagnostic.Quoted(r.tokenPrefix(first)))
		return err.WithNote("contest.notePastedOutput")
	}
	count, trailing := 0, first.Range
	for t := r.Next(); t.Kind == scan.KindNumber; t = r.Next() {
		count, trailing.End = count+1, t.End
	}
	err := r.newSyntaxError(trailing, "contest.trailingNumbers", diagnostic.Count(count), r.Problem.QueryTerm)
	if count != r.size.Q {
		return err.WithNote("contest.noteCountTooSmall")
	}
	return err.WithNote("contest.notePastedOutput")
}
