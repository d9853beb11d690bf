// Package generate makes seeded inputs, and whole test sets, for any problem.
package generate

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/judge/shape"
	"chokepoint/algo/internal/random"
	"chokepoint/algo/problem"
)

// Options identifies one input. The same options give the same bytes everywhere.
type Options struct {
	Shape string
	problem.Size
	Seed uint64
	// Signed writes events in the second format, as signed channel numbers.
	Signed bool
	// Acyclic orients the edges of a directed graph so that they form no cycle.
	Acyclic bool
}

// Preset is a named size.
type Preset struct {
	Name string
	problem.Size
}

// Presets lists sizes from tiny to the contest's maximum.
func Presets(p *problem.Problem) []Preset {
	maxSize := p.Contest.Max
	return []Preset{
		{"tiny", problem.Size{N: 6, M: 8, Q: 4}},
		{"small", problem.Size{N: 20, M: 28, Q: 12}},
		{"medium", problem.Size{N: 500, M: DefaultEdgeCount(p, 500), Q: 500}},
		{"contest", maxSize},
	}
}

// DefaultEdgeCount returns an m that suits n: the contest's density, or more where that would leave only a tree.
func DefaultEdgeCount(p *problem.Problem, n int) int {
	maxSize := p.Contest.Max
	m := n * maxSize.M / maxSize.N
	if n < maxSize.N {
		m = min(max(m, n*5/4), maxSize.M)
	}
	return max(n-1, min(m, p.Kind.MaxEdges(n), problem.DefaultLimits().Edges))
}

// Input builds the input that options identifies.
func Input(p *problem.Problem, options Options) (*problem.Input, error) {
	graphShape, ok := shape.Find(options.Shape)
	if !ok {
		return nil, diagnostic.New(diagnostic.CodeUnknownName, "generate.unknownShape", diagnostic.Quoted(options.Shape), diagnostic.NewLiteralList(shape.Names()...))
	}
	if err := validateOptions(p, options); err != nil {
		return nil, err
	}
	rng := random.NewSource(options.Seed)
	kind := p.Kind
	if options.Acyclic && kind == graph.KindDirected {
		kind = graph.KindAcyclic
	}
	in := &problem.Input{N: options.N, Edges: graphShape.Build(kind, options.N, options.M, rng)}
	p.GenerateQueries(in, options.Q, graphShape.TargetsHub, rng)
	return in, nil
}

// Text is Input, formatted in the contest's layout.
func Text(p *problem.Problem, options Options) ([]byte, error) {
	in, err := Input(p, options)
	if err != nil {
		return nil, err
	}
	text := contest.Write(p, in, options.Signed)
	if len(text) > problem.DefaultLimits().Bytes {
		return nil, errTooLarge
	}
	return text, nil
}

var errTooLarge = diagnostic.New(diagnostic.CodeLimitExceeded, "generate.byteLimit", diagnostic.Count(problem.DefaultLimits().Bytes>>20))

func validateOptions(p *problem.Problem, options Options) error {
	limits, vertices := problem.DefaultLimits(), p.VertexTerm.Count(options.N)
	switch maxEdges := p.Kind.MaxEdges(options.N); {
	case options.Signed && !p.HasEvents:
		return diagnostic.New(diagnostic.CodeInvalidArgument, "generate.noSignedFormat", diagnostic.Literal(p.Name))
	case options.N < 1 || options.N > p.MaxVertices:
		return newRangeError("n", options.N, 1, p.MaxVertices)
	case options.Q < 0 || options.Q > limits.Queries:
		return newRangeError("q", options.Q, 0, limits.Queries)
	case options.M < options.N-1:
		return diagnostic.New(diagnostic.CodeInvalidArgument, "generate.tooFewEdges", diagnostic.Count(options.N-1), vertices)
	case options.M > maxEdges:
		return diagnostic.New(diagnostic.CodeInvalidArgument, "generate.tooManyDistinctEdges", diagnostic.Count(maxEdges), vertices, p.EdgeTerm.Count(maxEdges))
	case options.M > limits.Edges:
		return diagnostic.New(diagnostic.CodeLimitExceeded, "generate.edgeLimit", diagnostic.Count(limits.Edges))
	// A nearly complete network has no small cut, so each event has about n reports.
	case p.HasEvents && 4*options.M > maxEdges && options.Q*options.N*len("1 1\n") > limits.Bytes/2:
		return errTooLarge
	}
	return nil
}

func newRangeError(name string, value, low, high int) error {
	code := diagnostic.CodeInvalidArgument
	if value > high {
		code = diagnostic.CodeLimitExceeded
	}
	return diagnostic.New(code, "generate.outOfRange", diagnostic.Literal(name), diagnostic.Count(low), diagnostic.Count(high))
}
