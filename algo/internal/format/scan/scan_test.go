package scan_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/internal/random"
)

// listBoundaryValues returns the numbers at each end of every width up to eight digits, and some between.
func listBoundaryValues() []int32 {
	values, rng := []int32{0}, random.NewSource(1)
	for power := int32(1); power < 1e8; power *= 10 {
		values = append(values, power, power+1, rng.Int32InRange(power, 10*power-1), 10*power-1)
	}
	return values
}

func TestNext(t *testing.T) {
	for text, expected := range map[string]string{
		"":                        "",
		"1 +2\r\n-3,007":          "/1 2 /-3 7",
		"１２\u3000−3\n\n\t＋4":      "/12 -3 /4",
		"1\u200b2 \ufeff3":        "/12 3",
		"- + 1- --1 1.5 x1":       "/- + 1- --1 1.5 x1",
		"99999999999999999999999": "/1000000000000000000",
		"1\x1a 2\x1a\n":           "/1\x1a 2",
	} {
		s := scan.Scanner{Text: []byte(text)}
		var tokens []string
		for token := s.Next(); token.Kind != scan.KindEnd; token = s.Next() {
			formatted := s.Slice(token.Range)
			if token.Kind == scan.KindNumber {
				formatted = fmt.Sprint(token.Value)
			}
			if token.StartsLine {
				formatted = "/" + formatted
			}
			tokens = append(tokens, formatted)
		}
		if actual := strings.Join(tokens, " "); actual != expected {
			t.Errorf("%q reads as %q, not %q", text, actual, expected)
		}
	}
}

func TestLongTokenIsNotSplit(t *testing.T) {
	for unit, expected := range map[string]scan.Token{
		"図": {Kind: scan.KindWord}, "x": {Kind: scan.KindWord}, "7": {Kind: scan.KindNumber, Value: scan.MaxValue}, "0": {Kind: scan.KindNumber, Value: 5},
	} {
		long := strings.Repeat(unit, 1000) + "5"
		expected.End, expected.StartsLine = len(long), true
		for after, next := range map[string]int{"": 0, "\t8": 8, "\r\n9": 9} {
			s := scan.Scanner{Text: []byte(long + after)}
			if actual := s.Next(); actual != expected || s.Next().Value != next {
				t.Errorf("a run of %q before %q reads as %+v", unit, after, actual)
			}
		}
	}
}

func TestReadPairsAcceptsUpToSevenDigits(t *testing.T) {
	const limit = 9_999_999
	for _, from := range listBoundaryValues() {
		for _, to := range listBoundaryValues() {
			for _, layout := range []string{"\n%d %d\n", "\r\n\r\n%d,%d\r\n", " %d\t%d "} {
				s := scan.Scanner{Text: fmt.Appendf(nil, layout+"%30s", from, to, "")}
				var actual [2]graph.Edge
				count := s.ReadPairs(actual[:], limit)
				if min(from, to) < 1 || max(from, to) > limit {
					if count != 0 || s.Offset != 0 {
						t.Fatalf("%q gives %v", s.Text, actual)
					}
				} else if count != 1 || actual[0] != (graph.Edge{From: from, To: to}) || s.Next().Kind != scan.KindEnd {
					t.Fatalf("%q gives %v", s.Text, actual[:count])
				}
			}
		}
	}
}

func TestFastPathsStopAtAnyOtherByte(t *testing.T) {
	const digits, separators, lineBreaks = "0123456789", " \t\v\f,\"`", "\r\n"
	for b := range 256 {
		c := string([]byte{byte(b)})
		for layout, allowed := range map[string]string{"\n12%s34\n": separators, "\n12 34%s\n": digits + separators + lineBreaks, "\n%s12 34\n": digits + separators + lineBreaks} {
			s := scan.Scanner{Text: fmt.Appendf(nil, layout+"%30s", c, "")}
			if count := s.ReadPairs(make([]graph.Edge, 1), 1e6); (count == 1) != strings.Contains(allowed, c) {
				t.Errorf("%q gives %d pairs", s.Text, count)
			}
		}
		s := scan.Scanner{Text: fmt.Appendf(nil, "\r\n12%s%30s", c, "")}
		listEnds := []int32{0}
		_, listCount := s.ReadLists(make([]graph.Edge, 200), 0, 0, listEnds, 1e6)
		if ok := listCount == 1; ok != strings.ContainsAny(c, digits+separators+lineBreaks) || ok && listEnds[0] != 12 && int(listEnds[0]) != 120+b-'0' {
			t.Errorf("%q gives the length %d, %t", s.Text, listEnds[0], ok)
		}
	}
}

func TestPrintingMatchesFmt(t *testing.T) {
	values := slices.DeleteFunc(listBoundaryValues(), func(v int32) bool { return v >= 1e7 })
	for v := range int32(20_000) {
		values = append(values, v, v*499)
	}
	var expected, appended []byte
	for _, v := range values {
		expected, appended = fmt.Appendln(expected, v), scan.AppendNumber(appended, int(v), '\n')
	}
	if !slices.Equal(scan.FormatLines(values, 1e7-1), expected) || !slices.Equal(appended, expected) {
		t.Error("the numbers are printed wrongly")
	}
	if actual := scan.AppendPairs(nil, []graph.Edge{{From: 1, To: 20}, {From: 9_999_999, To: 9_999_999}}); string(actual) != "1 20\n9999999 9999999\n" {
		t.Errorf("the pairs are printed as %q", actual)
	}
}

func TestErrorSpan(t *testing.T) {
	long := strings.Repeat("é", 100)
	for text, expected := range map[string]scan.Position{
		"X": {1, 1}, "a\nb\r\nc\rdX": {4, 2}, "\n\n１\t\x1bX\n": {3, 4}, long + " X" + long: {1, 102},
	} {
		offset := strings.Index(text, "X")
		span := scan.NewError([]byte(text), scan.Range{Start: offset, End: offset + 1}, diagnostic.CodeSyntax, "scan.space").Span
		before, _, _ := strings.Cut(span.Excerpt, "X")
		if (scan.Position{Line: span.Line, Column: span.Column}) != expected || span.Caret != diagnostic.DisplayWidth(before) ||
			len([]rune(span.Excerpt)) > 120 || diagnostic.Escape(span.Excerpt) != span.Excerpt {
			t.Errorf("%q: got %+v", text, *span)
		}
	}
}

func TestQuoteTruncatesAndEscapes(t *testing.T) {
	for text, expected := range map[string]string{
		"é b":                     `"é b"`,
		"\x1b[0m\u202e\n\xff":     `"\x1b[0m\u202e\n\ufffd"`,
		strings.Repeat("a", 1000): `"` + strings.Repeat("a", 39) + `…"`,
	} {
		if actual := diagnostic.Quote(text); actual != expected {
			t.Errorf("%s, not %s", actual, expected)
		}
	}
}
