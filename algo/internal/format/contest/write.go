package contest

import (
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/problem"
)

// Write returns an input's text exactly as the contest lays it out. signed
// picks the second format for events, whose reports must then be on channels.
func Write(p *problem.Problem, in *problem.Input, signed bool) []byte {
	size := in.Size()
	w := newWriter(p, in, signed)
	text := make([]byte, 0, 16*graph.ChunkSize+(size.M+len(in.Pairs))*(2*scan.DigitCount(size.N)+2)+3*len(in.QueryEndOffsets))
	text = scan.AppendNumber(text, size.N, ' ')
	if signed {
		text = scan.AppendNumber(text, size.M, '\n')
	} else {
		text = scan.AppendNumber(scan.AppendNumber(text, size.M, ' '), size.Q, '\n')
	}
	text = appendPairs(text, in.Edges)
	if !p.HasEvents {
		return appendPairs(text, in.Pairs)
	}
	if signed {
		text = scan.AppendNumber(text, size.Q, '\n')
	}
	for i := range size.Q {
		text = w.appendQuery(text, in.Query(i))
	}
	return text
}

func appendPairs(text []byte, pairs []graph.Edge) []byte {
	for chunk := range slices.Chunk(pairs, graph.ChunkSize) {
		text = scan.AppendPairs(text, chunk)
	}
	return text
}

type writer struct {
	hasEvents      bool
	channels       *graph.EdgeSet // nil unless events are signed
	channelNumbers []int32        // of each of channels' edges, from 1
}

func newWriter(p *problem.Problem, in *problem.Input, signed bool) *writer {
	w := &writer{hasEvents: p.HasEvents}
	if signed {
		w.channels = graph.NewEdgeSet(len(in.Edges))
		for i, e := range in.Edges {
			if w.channels.Add(e) {
				w.channelNumbers = append(w.channelNumbers, int32(i+1))
			}
		}
	}
	return w
}

func (w *writer) appendQuery(text []byte, pairs []graph.Edge) []byte {
	if w.channels == nil {
		if w.hasEvents {
			text = scan.AppendNumber(text, len(pairs), '\n')
		}
		return scan.AppendPairs(text, pairs)
	}
	text = scan.AppendNumber(text, len(pairs), ' ')
	for _, report := range pairs {
		index := w.channels.Index(report)
		if index < 0 {
			text, index = append(text, '-'), w.channels.Index(report.Reversed())
		}
		text = scan.AppendNumber(text, int(w.channelNumbers[index]), ' ')
	}
	text[len(text)-1] = '\n'
	return text
}
