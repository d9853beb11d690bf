// Package problem holds the types that all problems share. It imports none of them.
package problem

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/internal/random"
)

// Problem describes one problem to the front ends. Its function fields require an input that passes CheckRanges.
type Problem struct {
	Name   string // as typed in commands and URLs
	Sample string // a small input in the contest format

	VertexTerm, EdgeTerm, QueryTerm diagnostic.Term

	Kind graph.Kind
	// HasEvents is true if a query is a length-prefixed list of pairs, and false if it is one pair.
	HasEvents   bool
	MaxVertices int
	Contest     ContestRules

	// Prepare preprocesses the graph of in, ignoring its queries, or returns an *InputError.
	Prepare func(in *Input) (Solver, error)
	// PrepareIncremental is optional. Its solver keeps its answers, and computes only those of new queries, so each
	// input that it is given must extend the previous one.
	PrepareIncremental func(in *Input) (Solver, error)
	// Validate returns the *InputError that Solve would, without computing the answers.
	Validate func(in *Input) error
	// NewExplainer preprocesses the valid graph of in for explanations.
	NewExplainer func(in *Input) Explainer
	// BuildDiagram returns the diagram of a valid graph without a query, in the same layout as an explanation's.
	BuildDiagram func(in *Input) *diagram.Diagram

	// BuildQuery returns the query that the selected vertices define, or an *InputError.
	// It is nil, with no error, while more vertices are needed.
	BuildQuery func(in *Input, vertices []int32) ([]graph.Edge, error)
	// QueryVertices is the inverse of BuildQuery, for a valid query.
	QueryVertices func(in *Input, query []graph.Edge) []int32
	// GenerateQueries adds queryCount queries to a generated graph, most with a nonzero answer.
	GenerateQueries func(in *Input, queryCount int, targetsHub bool, rng *random.Source)
}

// Solver answers the queries of an input whose graph it was prepared for, or returns an *InputError. timer may be nil.
type Solver func(in *Input, timer *PhaseTimer) ([]int32, error)

// An Explainer answers one query by a direct search that shares no optimization
// with the Solver. It also explains selectedVertex, unless that is 0.
type Explainer func(query []graph.Edge, selectedVertex int32) (*Explanation, error)

// Solve returns one answer per query. The error is that of CheckRanges, or an *InputError. timer may be nil.
func (p *Problem) Solve(in *Input, timer *PhaseTimer) ([]int32, error) {
	if err := p.CheckRanges(in); err != nil {
		return nil, err
	}
	timer.Begin("build")
	solver, err := p.Prepare(in)
	if err != nil {
		return nil, err
	}
	timer.Begin("answer")
	return solver(in, timer)
}

// Size is an input's header: vertices, edges and queries.
type Size struct{ N, M, Q int }

// ContestRules holds the rules of the contest that a problem comes from.
type ContestRules struct {
	Max         Size
	MinVertices int
	// EdgesPerVertex bounds m by a multiple of n. It is 0 if there is no such rule.
	EdgesPerVertex int
	// Simple forbids parallel edges and self-loops.
	Simple bool
}

// MaxEdges returns the maximum number of edges that the contest allows on n vertices.
func (c ContestRules) MaxEdges(n int) int {
	if c.EdgesPerVertex > 0 {
		return min(c.Max.M, c.EdgesPerVertex*n)
	}
	return c.Max.M
}

// Input is a graph on the vertices 1..N, and queries about it.
// Every vertex in Edges and Pairs must be in 1..N, and N at least 1.
type Input struct {
	N     int
	Edges []graph.Edge
	Pairs []graph.Edge // all the queries, concatenated
	// QueryEndOffsets holds the index in Pairs at which each query ends. It is nil unless Problem.HasEvents.
	QueryEndOffsets []int32
	// IsUndirected means that Edges has both directions of every edge, and that an inserted edge goes both ways too.
	IsUndirected bool
}

// Size returns the input's header.
func (in *Input) Size() Size {
	if in.QueryEndOffsets == nil {
		return Size{in.N, len(in.Edges), len(in.Pairs)}
	}
	return Size{in.N, len(in.Edges), len(in.QueryEndOffsets)}
}

// QueryStart returns the index in Pairs at which query i starts, counting from 0.
func (in *Input) QueryStart(i int) int {
	if in.QueryEndOffsets == nil || i == 0 {
		return i
	}
	return int(in.QueryEndOffsets[i-1])
}

// Query returns the pairs of query i, counting from 0.
func (in *Input) Query(i int) []graph.Edge { return in.Pairs[in.QueryStart(i):in.QueryStart(i+1)] }

// AppendQuery appends a query to an input of this problem.
func (p *Problem) AppendQuery(in *Input, query []graph.Edge) {
	in.Pairs = append(in.Pairs, query...)
	if p.HasEvents {
		in.QueryEndOffsets = append(in.QueryEndOffsets, int32(len(in.Pairs)))
	}
}

// PairVertices implements Problem.QueryVertices for a problem whose query is one pair.
func PairVertices(_ *Input, query []graph.Edge) []int32 {
	return []int32{query[0].From, query[0].To}
}

// Explanation justifies one answer.
type Explanation struct {
	Vertices []int32 // those counted, ascending; the answer is their number
	Summary  diagnostic.Message
	Witness  *Witness // about the selected vertex; nil if there is none
	// BuildDiagram is deferred because it costs more than Summary.
	BuildDiagram func() *diagram.Diagram
}

// Witness says why one vertex is, or is not, counted.
type Witness struct {
	Summary diagnostic.Message
	Path    []int32 // the path that Summary refers to; nil if there is none
	// Before and After are the vertex's dominators, from the root down, before and after an edge insertion.
	Before, After []int32
}
