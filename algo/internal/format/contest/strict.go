package contest

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/problem"
)

// CheckRules checks an input against its contest's limits and its rule on parallel edges and self-loops.
// Its errors are *problem.InputError.
func CheckRules(p *problem.Problem, in *problem.Input) error {
	rules, size := p.Contest, in.Size()
	bounds := [3]struct{ value, low, high int }{
		{size.N, rules.MinVertices, rules.Max.N}, {size.M, 0, rules.MaxEdges(size.N)}, {size.Q, 0, rules.Max.Q},
	}
	for i, b := range bounds {
		if b.value < b.low || b.value > b.high {
			return newStrictError(problem.ItemRef{Index: i}, "contest.strictRange",
				headerFieldName(i), diagnostic.Integer(b.value), diagnostic.Count(b.low), diagnostic.Count(b.high))
		}
	}
	for i := range in.QueryEndOffsets {
		if k := len(in.Query(i)); k > size.M {
			return newStrictError(problem.ItemRef{Section: problem.SectionQueries, Index: i}, "contest.strictReportCount", diagnostic.Integer(k), diagnostic.Integer(size.M))
		}
	}
	if rules.Simple {
		return checkSimple(p, in.Edges)
	}
	return nil
}

func checkSimple(p *problem.Problem, edges []graph.Edge) error {
	seen := graph.NewEdgeSet(len(edges))
	for i, e := range edges {
		at := problem.ItemRef{Section: problem.SectionEdges, Index: i}
		if e.From == e.To {
			return newStrictError(at, "contest.strictSelfLoop", diagnostic.DirectedPath{e.From, e.To})
		}
		if !seen.Add(e) {
			return newStrictError(at, "contest.strictParallelEdge", diagnostic.DirectedPath{e.From, e.To}, p.EdgeTerm, diagnostic.Integer(seen.Index(e)+1))
		}
	}
	return nil
}

func newStrictError(at problem.ItemRef, id diagnostic.MessageID, args ...diagnostic.Arg) error {
	return &problem.InputError{Diagnostic: diagnostic.New(diagnostic.CodeStrict, id, args...), Item: at}
}

// CheckLayout checks the file that s was decoded from against the contest's exact layout:
// single spaces, LF line ends, plain numbers. Its errors are *diagnostic.Diagnostic.
func (s *Source) CheckLayout(file []byte) error {
	exact := Write(s.Problem, s.Input, s.Signed)
	if s.Signed {
		exact = s.restoreChannelNumbers(exact)
	}
	if err := scan.FindFirstDifference(exact, file); err != nil {
		return err
	}
	return nil
}

// restoreChannelNumbers returns the numbers of s in the layout of exact. A report on parallel
// channels may name any of them, whereas Write names the first.
func (s *Source) restoreChannelNumbers(exact []byte) []byte {
	layout, original := scan.Scanner{Text: exact}, scan.Scanner{Text: s.text, Offset: s.header[0].Start}
	text := make([]byte, 0, len(exact))
	for t := layout.Next(); t.Kind != scan.KindEnd; t = layout.Next() {
		value := original.Next().Value
		if value < 0 {
			text, value = append(text, '-'), -value
		}
		text = scan.AppendNumber(text, value, exact[t.End])
	}
	return text
}
