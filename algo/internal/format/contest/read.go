package contest

import (
	"bytes"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/problem"
)

// Read parses a decoded text as an input of p. Its errors are *diagnostic.Diagnostic.
// It does not check the problem's constraints. timer may be nil.
func Read(p *problem.Problem, text []byte, limits problem.Limits, timer *problem.PhaseTimer) (*Source, error) {
	return ReadAhead(p, text, limits, timer, nil)
}

// ReadAhead is Read, but passes prefixes of the input to onPrefix: the graph, and then the events after each chunk of them.
// It passes none if the format is still undecided.
func ReadAhead(p *problem.Problem, text []byte, limits problem.Limits, timer *problem.PhaseTimer, onPrefix func(*problem.Input)) (*Source, error) {
	r := newReader(p, text, limits, timer)
	if err := r.findHeader(); err != nil {
		return nil, err
	}
	if p.HasEvents && r.isOneLine {
		return r.readEitherFormat()
	}
	r.onPrefix = onPrefix
	return r.readAll()
}

type reader struct {
	scan.Scanner
	Source
	size        problem.Size
	reportCount int // k of the event that the slow path is reading
	limits      problem.Limits
	timer       *problem.PhaseTimer
	onPrefix    func(*problem.Input)
}

func newReader(p *problem.Problem, text []byte, limits problem.Limits, timer *problem.PhaseTimer) *reader {
	limits.Vertices = min(limits.Vertices, p.MaxVertices)
	return &reader{Scanner: scan.Scanner{Text: text}, Source: Source{Problem: p, text: text}, limits: limits, timer: timer}
}

// readEitherFormat parses a one-line input in both event formats, since no line break shows where its header ends.
func (r *reader) readEitherFormat() (*Source, error) {
	r.limits.TotalReports = (r.limits.TotalReports + 1) / 2
	other := *r
	r.Signed, other.Signed = false, true
	first, firstErr := r.readAll()
	second, secondErr := other.readAll()
	switch {
	case firstErr != nil && (secondErr == nil || bytes.IndexByte(r.Text[r.header[0].Start:], '-') >= 0):
		return second, secondErr
	case secondErr != nil:
		return first, firstErr
	}
	first.Alternative = second
	return first, nil
}

func (r *reader) readAll() (*Source, error) {
	if err := r.readItems(); err != nil {
		return nil, err
	}
	if next := r.Peek(); next.Kind != scan.KindEnd {
		return nil, r.newTrailingDataError(next)
	}
	return &r.Source, nil
}

// readItems reads from the header to the last query.
func (r *reader) readItems() (err error) {
	if err = r.readHeader(); err != nil {
		return err
	}
	r.Input = &problem.Input{N: r.size.N}
	if r.Input.Edges, r.edgeCheckpoints, err = r.readList(problem.SectionEdges, r.size.M); err != nil {
		return err
	}
	r.reportPrefix(0)
	if r.Signed {
		if err = r.readEventCount(); err != nil {
			return err
		}
	}
	if r.Problem.HasEvents {
		err = r.readEvents()
	} else {
		r.Input.Pairs, r.queryCheckpoints, err = r.readList(problem.SectionQueries, r.size.Q)
	}
	r.end = r.Offset
	return err
}

func (r *reader) reportPrefix(eventCount int) {
	if in := r.Input; r.onPrefix != nil {
		r.onPrefix(&problem.Input{N: in.N, Edges: in.Edges, Pairs: in.Pairs, QueryEndOffsets: in.QueryEndOffsets[:eventCount]})
	}
}

// capacity returns count, capped by the number of items of minItemBytes that the remaining text can hold.
func (r *reader) capacity(count, minItemBytes int) int {
	return min(count, (len(r.Text)-r.Offset)/minItemBytes+1)
}

// readList reads count pairs.
func (r *reader) readList(section problem.Section, count int) (pairs []graph.Edge, checkpoints []int, err error) {
	// If the capacity is below the declared count, reading fails at the end of the text before the slice is full.
	pairs = make([]graph.Edge, r.capacity(count, len(" 1 1")))
	for i := 0; i < len(pairs); {
		if i%graph.ChunkSize == 0 {
			checkpoints = append(checkpoints, r.Offset)
			r.timer.Progress(r.Offset, len(r.Text))
		}
		for end := min(len(pairs), i+graph.ChunkSize); i < end; {
			if i += r.ReadPairs(pairs[i:end], r.size.N); i < end {
				if pairs[i], err = r.readPairSlow(problem.ItemRef{Section: section, Index: i}); err != nil {
					return nil, nil, err
				}
				i++
			}
		}
	}
	return pairs, checkpoints, nil
}

func (r *reader) readPairSlow(at problem.ItemRef) (graph.Edge, error) {
	from, to := r.Next(), r.Next()
	// A single number is likely a weight or a count, so its range is not checked.
	if from.Kind == scan.KindNumber && (to.Kind == scan.KindEnd || to.StartsLine) {
		return graph.Edge{}, r.newIncompletePairError(from, at)
	}
	if err := r.checkVertex(from, at); err != nil {
		return graph.Edge{}, err
	}
	return graph.Edge{From: int32(from.Value), To: int32(to.Value)}, r.checkVertex(to, at)
}
