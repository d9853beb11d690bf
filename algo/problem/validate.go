package problem

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
)

// CheckRanges returns a *diagnostic.Diagnostic unless in meets the preconditions of p's function fields: it is not nil,
// N is in 1..p.MaxVertices, every vertex is in 1..N, and QueryEndOffsets partitions Pairs. O(m + len(Pairs)).
func (p *Problem) CheckRanges(in *Input) error {
	if in == nil {
		return diagnostic.New(diagnostic.CodeInvalidArgument, "problem.nilInput")
	}
	if in.N < 1 {
		return diagnostic.New(diagnostic.CodeInvalidArgument, "problem.noVertices", diagnostic.Integer(in.N))
	}
	if in.N > p.MaxVertices {
		return diagnostic.New(diagnostic.CodeLimitExceeded, "problem.vertexLimit", diagnostic.Count(in.N), diagnostic.Count(p.MaxVertices))
	}
	if index, vertex := findVertexOutOfRange(in.Edges, in.N); index >= 0 {
		return diagnostic.New(diagnostic.CodeInvalidArgument, "problem.edgeVertexOutOfRange",
			diagnostic.Integer(vertex), diagnostic.Integer(index), diagnostic.Integer(in.N))
	}
	if err := p.checkQueryEndOffsets(in); err != nil {
		return err
	}
	if pairIndex, vertex := findVertexOutOfRange(in.Pairs, in.N); pairIndex >= 0 {
		queryIndex := 0
		for in.QueryStart(queryIndex+1) <= pairIndex {
			queryIndex++
		}
		return diagnostic.New(diagnostic.CodeInvalidArgument, "problem.queryVertexOutOfRange",
			diagnostic.Integer(vertex), diagnostic.Integer(queryIndex), diagnostic.Integer(in.N))
	}
	return nil
}

// findVertexOutOfRange returns the first vertex outside 1..n and the index of its pair. index is -1 if there is none.
func findVertexOutOfRange(pairs []graph.Edge, n int) (index int, vertex int32) {
	for i, pair := range pairs {
		if pair.From < 1 || int(pair.From) > n {
			return i, pair.From
		}
		if pair.To < 1 || int(pair.To) > n {
			return i, pair.To
		}
	}
	return -1, 0
}

func (p *Problem) checkQueryEndOffsets(in *Input) error {
	if !p.HasEvents {
		if in.QueryEndOffsets != nil {
			return diagnostic.New(diagnostic.CodeInvalidArgument, "problem.unexpectedOffsets", diagnostic.Literal(p.Name))
		}
		return nil
	}
	previous := int32(0)
	for i, offset := range in.QueryEndOffsets {
		if offset < previous {
			return diagnostic.New(diagnostic.CodeInvalidArgument, "problem.decreasingOffset",
				diagnostic.Integer(i), diagnostic.Integer(offset), diagnostic.Integer(previous))
		}
		previous = offset
	}
	if int(previous) != len(in.Pairs) {
		return diagnostic.New(diagnostic.CodeInvalidArgument, "problem.wrongLastOffset", diagnostic.Integer(previous), diagnostic.Integer(len(in.Pairs)))
	}
	return nil
}
