// Package shrink minimizes an input on which a program fails, for any problem.
//
// It uses delta debugging: it removes queries, edges and vertices in successively smaller chunks,
// and then tries single edits. Every candidate passes [ValidateTestCase].
package shrink

import (
	"context"

	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// Oracle tests candidates against the program.
type Oracle struct {
	// Fails reports whether the failure reproduces on in, and the index of the failing query, or 0 if that is unknown.
	Fails func(in *problem.Input) (query int, fails bool)
	// OnImprovement is called when the input that last failed becomes the best. It may be nil.
	OnImprovement func(in *problem.Input)
}

// Minimize returns the smallest failing input that it finds before ctx is canceled.
// in must pass ValidateTestCase and fail at the index query. It is not modified.
func Minimize(ctx context.Context, p *problem.Problem, in *problem.Input, query int, oracle Oracle) *problem.Input {
	s := &shrinker{ctx: ctx, p: p, oracle: oracle, best: in, failingQuery: query, rejected: map[uint64]bool{}}
	s.isolateFailingQuery()
	s.canonicalizeInput() // in preorder, contracting a vertex preserves the rest of the DFS tree
	s.removeChunks(listPasses()...)
	for s.applySingleEdit() {
		s.removeChunks(listPasses()...)
	}
	s.canonicalizeInput()
	return s.best
}

type shrinker struct {
	ctx          context.Context
	p            *problem.Problem
	oracle       Oracle
	best         *problem.Input
	failingQuery int             // index of the query at which best fails
	rejected     map[uint64]bool // hashes of the candidates that were invalid or did not fail
}

func (s *shrinker) isCanceled() bool { return s.ctx.Err() != nil }

// tryCandidate makes candidate, which may be nil, the best input if it is a valid test case and fails.
func (s *shrinker) tryCandidate(candidate *problem.Input) bool {
	if candidate == nil || s.isCanceled() {
		return false
	}
	key := hashInput(candidate)
	if !s.rejected[key] && ValidateTestCase(s.p, candidate) == nil {
		if query, fails := s.oracle.Fails(candidate); fails {
			s.setBest(candidate, query)
			return true
		}
	}
	s.rejected[key] = true
	return false
}

func (s *shrinker) setBest(in *problem.Input, failingQuery int) {
	s.best, s.failingQuery = in, failingQuery
	if s.oracle.OnImprovement != nil {
		s.oracle.OnImprovement(in)
	}
}

// isolateFailingQuery tries the failing query alone, and then with exponentially more of the preceding ones.
// That avoids most full-size runs, which are the slowest.
func (s *shrinker) isolateFailingQuery() {
	q, end := s.best.Size().Q, s.failingQuery+1
	for length := 1; ; length *= 4 {
		first := max(0, end-length)
		if end-first == q || s.tryCandidate(filterQueries(s.p, s.best, func(i int) bool { return first <= i && i < end })) || first == 0 {
			return
		}
	}
}

// canonicalizeInput renumbers the vertices in preorder and sorts the edges, each only if the failure is preserved.
func (s *shrinker) canonicalizeInput() {
	for _, rewrite := range []func(*editor) *problem.Input{(*editor).renumberInPreorder, (*editor).sortEdges} {
		if e := newEditor(s.p, s.best); e != nil && !s.isCanceled() {
			if candidate := rewrite(e); candidate != nil && hashInput(candidate) != hashInput(s.best) {
				s.tryCandidate(candidate)
			}
		}
	}
}

func hashInput(in *problem.Input) uint64 {
	sum := graph.Mix64(uint64(in.N)<<32 | uint64(len(in.Edges)))
	for _, list := range [][]graph.Edge{in.Edges, in.Pairs} {
		for _, e := range list {
			sum = graph.Mix64(sum + uint64(e.From)<<32 + uint64(e.To))
		}
	}
	for _, end := range in.QueryEndOffsets {
		sum = graph.Mix64(sum + uint64(end))
	}
	return sum
}
