// Package contest reads, checks and writes the problems' own text formats.
package contest

import (
	"bytes"
	"slices"
	"strconv"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/problem"
)

// Source is an input together with the text that it was read from.
type Source struct {
	Problem *problem.Problem
	Input   *problem.Input
	// Signed means that events are in the second format, as signed channel numbers.
	Signed bool
	// Alternative is the same text in the second format, if it is one line that is well formed in both. Otherwise it is nil.
	Alternative *Source

	text   []byte
	header [3]scan.Range // n, m and q
	// The offsets before every graph.ChunkSize-th edge and query. FindItem scans from the nearest one.
	edgeCheckpoints, queryCheckpoints []int
	end                               int // just past the last number
	isOneLine                         bool
}

// FindItem returns the range of one item.
func (s *Source) FindItem(at problem.ItemRef) scan.Range {
	first := at.Index - at.Index%graph.ChunkSize
	switch {
	case at.Section == problem.SectionHeader:
		return s.header[at.Index]
	case at.Section == problem.SectionEdges:
		return s.findTokens(s.edgeCheckpoints[first/graph.ChunkSize], 2*(at.Index-first), 2)
	case !s.Problem.HasEvents:
		return s.findTokens(s.queryCheckpoints[first/graph.ChunkSize], 2*(at.Index-first), 2)
	}
	tokensPerPair := 2
	if s.Signed {
		tokensPerPair = 1
	}
	checkpoint := s.queryCheckpoints[first/graph.ChunkSize]
	skip := at.Index - first + tokensPerPair*(s.Input.QueryStart(at.Index)-s.Input.QueryStart(first))
	if at.Pair == 0 {
		return s.findTokens(checkpoint, skip, 1+tokensPerPair*len(s.Input.Query(at.Index)))
	}
	return s.findTokens(checkpoint, skip+1+tokensPerPair*(at.Pair-1), tokensPerPair)
}

// findTokens skips skip tokens after offset, and returns the range of the next count tokens.
func (s *Source) findTokens(offset, skip, count int) scan.Range {
	scanner := scan.Scanner{Text: s.text, Offset: offset}
	for range skip {
		scanner.Next()
	}
	span := scanner.Next().Range
	for range count - 1 {
		span.End = scanner.Next().End
	}
	return span
}

// AppendQuery returns the text with query appended and q incremented. The rest is unchanged, unless the result would be
// one line that parses in the other event format; it is then rewritten in the contest's layout.
func (s *Source) AppendQuery(query []graph.Edge) ([]byte, error) {
	if limit := problem.DefaultLimits().Queries; s.Input.Size().Q >= limit {
		return nil, diagnostic.New(diagnostic.CodeLimitExceeded, "contest.queryLimit", s.Problem.QueryTerm.Count(limit))
	}
	added := newWriter(s.Problem, s.Input, s.Signed).appendQuery([]byte{'\n'}, query)
	added = bytes.ReplaceAll(added[:len(added)-1], []byte{'\n'}, s.detectItemSeparator())
	q := s.header[2]
	count := []byte(strconv.Itoa(s.Input.Size().Q + 1))
	text := slices.Concat(s.text[:q.Start], count, s.text[q.End:s.end], added, s.text[s.end:])
	if s.preservesFormat(text) {
		return text, nil
	}
	in := *s.Input
	in.Pairs, in.QueryEndOffsets = slices.Clip(in.Pairs), slices.Clip(in.QueryEndOffsets)
	s.Problem.AppendQuery(&in, query)
	return Write(s.Problem, &in, s.Signed), nil
}

// preservesFormat reports whether an extended text parses in the format of s, and in no other.
func (s *Source) preservesFormat(text []byte) bool {
	if !s.isOneLine || !s.Problem.HasEvents {
		return true
	}
	extended, err := Read(s.Problem, text, problem.DefaultLimits(), nil)
	return err == nil && extended.Signed == s.Signed && extended.Alternative == nil
}

// detectItemSeparator returns the separator that the text has between its items.
func (s *Source) detectItemSeparator() []byte {
	if headerOnly := !s.Signed && s.end == s.header[2].End; s.isOneLine && !headerOnly {
		return []byte(" ")
	}
	rest := s.text[scan.LineEnd(s.text, s.header[0].Start):]
	for _, lineEnd := range []string{"\r\n", "\r"} {
		if bytes.HasPrefix(rest, []byte(lineEnd)) {
			return []byte(lineEnd)
		}
	}
	return []byte("\n")
}
