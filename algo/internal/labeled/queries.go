package labeled

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/problem"
)

// DirectionFor returns how a problem follows edges.
func DirectionFor(p *problem.Problem) Direction {
	if p.Kind == graph.KindUndirected {
		return Bidirectional
	}
	return Forward
}

// ParseQueries reads a file of queries, one per line. It skips blank lines and comments.
func (r *Rooted) ParseQueries(p *problem.Problem, file []byte) (*Queries, error) {
	if r.Input.N > p.MaxVertices {
		return nil, diagnostic.New(diagnostic.CodeLimitExceeded, "labeled.problemLimit", diagnostic.TermVertex.Count(p.MaxVertices), diagnostic.Literal(p.Name))
	}
	q := &Queries{Rooted: r, Text: scan.Decode(file)}
	in := &problem.Input{N: r.Input.N, Edges: r.Input.Edges, IsUndirected: r.IsUndirected()}
	for start := 0; start < len(q.Text); {
		line := scan.Range{Start: start, End: scan.LineEnd(q.Text, start)}
		start = line.End + 1
		pairs, err := q.parseLine(p, line)
		if err != nil {
			return nil, err
		}
		if pairs == nil {
			continue
		}
		if len(q.lines) == problem.DefaultLimits().Queries {
			return nil, q.attachSpan(line, diagnostic.New(diagnostic.CodeLimitExceeded, "labeled.queryLimit", p.QueryTerm.Count(len(q.lines))))
		}
		p.AppendQuery(in, pairs)
		q.lines = append(q.lines, line)
	}
	q.Input = in
	return q, nil
}

// Queries is a rooted graph with the queries that were parsed for it.
type Queries struct {
	*Rooted
	Input *problem.Input
	Text  []byte
	lines []scan.Range // by query
}

func (q *Queries) parseLine(p *problem.Problem, textRange scan.Range) ([]graph.Edge, error) {
	const ctrlZ = 0x1a
	line := strings.TrimFunc(string(q.Text[textRange.Start:textRange.End]), func(r rune) bool {
		return unicode.IsSpace(r) || r == ctrlZ || unicode.Is(unicode.Cf, r)
	})
	// A comment's # is followed by white space. Skipping `#N/A b` would shift every later answer by one line.
	if rest := strings.TrimLeft(line, "#"); rest == "" || rest != line && (rest[0] == ' ' || rest[0] == '\t') {
		return nil, nil
	}
	names, err := SplitNames(line)
	if err != nil {
		return nil, q.attachSpan(textRange, err)
	}
	if p.HasEvents && len(names)%2 != 0 {
		return nil, q.attachSpan(textRange, diagnostic.New(diagnostic.CodeSyntax, "labeled.expectedPairs", diagnostic.Count(len(names))))
	}
	if !p.HasEvents && len(names) != 2 {
		return nil, q.attachSpan(textRange, diagnostic.New(diagnostic.CodeSyntax, "labeled.expectedTwoNames", diagnostic.Count(len(names))))
	}
	vertices := make([]int32, len(names))
	for i, name := range names {
		if vertices[i], err = q.Vertex(name); err != nil {
			return nil, q.attachSpan(q.findNameRange(name, textRange), err)
		}
	}
	pairs := make([]graph.Edge, len(names)/2)
	for i := range pairs {
		pairs[i] = graph.Edge{From: vertices[2*i], To: vertices[2*i+1]}
	}
	return pairs, nil
}

// findNameRange returns the range of name in line, or all of line unless name occurs exactly once.
func (q *Queries) findNameRange(name string, line scan.Range) scan.Range {
	text := q.Text[line.Start:line.End]
	if bytes.Count(text, []byte(name)) != 1 {
		return line
	}
	start := line.Start + bytes.Index(text, []byte(name))
	return scan.Range{Start: start, End: start + len(name)}
}

func (q *Queries) attachSpan(textRange scan.Range, err error) error {
	return diagnostic.FromError(err).WithSpan(scan.NewSpan(q.Text, textRange))
}

// FindItem returns the line of a query. It reports false for any other item.
func (q *Queries) FindItem(item problem.ItemRef) (scan.Range, bool) {
	if item.Section != problem.SectionQueries {
		return scan.Range{}, false
	}
	return q.lines[item.Index], true
}

// AppendQuery returns a copy of the text with a line for query.
func (q *Queries) AppendQuery(query []graph.Edge) ([]byte, error) {
	if len(query) == 0 {
		return nil, diagnostic.New(diagnostic.CodeInvalidArgument, "labeled.emptyEvent")
	}
	var pairs []string
	for _, pair := range query {
		pairs = append(pairs, q.Name(pair.From)+" "+q.Name(pair.To))
	}
	text := slices.Clone(q.Text)
	if scan.LineStart(text, len(text)) < len(text) {
		text = append(text, '\n')
	}
	return append(text, strings.Join(pairs, "  ")+"\n"...), nil
}
