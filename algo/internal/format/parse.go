package format

import (
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
	"chokepoint/algo/problem"
)

// parser parses one format.
type parser struct {
	parse    func(*source.Reader) error
	maxBytes int // 0 if only the general limit applies
}

// ParseGraph parses file in file.Format, which is a format other than Contest. Every error is a
// *diagnostic.Diagnostic. The graph does not alias the file, and timer may be nil.
func ParseGraph(file File, limits problem.Limits, timer *problem.PhaseTimer) (*labeled.Graph, error) {
	p, err := findParser(file.Format)
	if err != nil {
		return nil, err
	}
	r := source.NewReader(file.Bytes, limits, timer)
	r.Options = file.Options
	switch {
	case len(r.Options.ExcludeEdges) > source.MaxEdgeFilters:
		return nil, diagnostic.New(diagnostic.CodeLimitExceeded, "format.edgeFilterLimit", diagnostic.Count(len(r.Options.ExcludeEdges)), diagnostic.Count(source.MaxEdgeFilters))
	case len(file.Bytes) > limits.Bytes:
		return nil, r.NewLimitError(0, "format.byteLimit", diagnostic.Count(limits.Bytes))
	case p.maxBytes > 0 && len(file.Bytes) > p.maxBytes:
		return nil, r.NewLimitError(0, "format.formatByteLimit", diagnostic.Count(p.maxBytes), diagnostic.Literal(file.Format))
	}
	if offset := strings.IndexByte(r.Text, 0); offset >= 0 {
		return nil, r.AttachSpan(offset, diagnostic.New(diagnostic.CodeEncoding, "format.zeroByte"))
	}
	if err := p.parse(r); err != nil {
		return nil, attributeToEncoding(r, err)
	}
	if err := r.CheckNameEncoding(); err != nil {
		return nil, err
	}
	if r.Len() == 0 {
		return nil, r.NewSyntaxError(r.Start, "format.noVertices")
	}
	r.Format = file.Format
	if !labeled.IsCoreModule {
		r.PublishAttributes()
	}
	r.WarnSimilarNames()
	return r.Graph, nil
}

// attributeToEncoding replaces a syntax error on a line that is not UTF-8, since in GBK the second byte of a
// character can be a backslash or a brace.
func attributeToEncoding(r *source.Reader, err error) error {
	if cause := diagnostic.FromError(err); cause.Code == diagnostic.CodeSyntax && cause.Span != nil {
		if encodingErr := r.CheckLineEncoding(cause.Span.Start); encodingErr != nil {
			return encodingErr
		}
	}
	return err
}

// OpenGraph detects the format of file, and parses it as a graph file or as an input of one of problems.
func OpenGraph(file File, problems []*problem.Problem, timer *problem.PhaseTimer) (*labeled.Graph, error) {
	detected, err := Detect(file, false)
	if err != nil {
		return nil, err
	}
	if detected == Contest {
		return ParseContestGraph(file.Bytes, problems, timer)
	}
	file.Format = detected
	return ParseGraph(file, problem.DefaultLimits(), timer)
}

// ParseContestGraph returns the graph of an input of one of problems. If the text is an input of none, it returns the
// error with the largest offset.
func ParseContestGraph(text []byte, problems []*problem.Problem, timer *problem.PhaseTimer) (*labeled.Graph, error) {
	var furthest *diagnostic.Diagnostic
	for _, p := range problems {
		parsed, err := contest.Read(p, text, problem.DefaultLimits(), timer)
		if err != nil {
			if cause := diagnostic.FromError(err); furthest == nil || cause.Span.Start > furthest.Span.Start {
				furthest = cause
			}
			continue
		}
		g := labeled.NewNumberedGraph(parsed.Input.N, parsed.Input.Edges, p.Kind == graph.KindUndirected)
		g.Format = Contest
		return g, nil
	}
	return nil, furthest
}

func newUnknownFormatError(format string) error {
	return diagnostic.New(diagnostic.CodeUnknownName, "format.unknownFormat", diagnostic.Quoted(format), diagnostic.NewLiteralList(ListFormats()...))
}
