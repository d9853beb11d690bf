package app

import (
	"io"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/analysis"
	"chokepoint/algo/internal/labeled"
)

// reportChunkBytes is the size of the chunks in which a report is written.
const reportChunkBytes = 1 << 20

// ReportOptions selects what a ranking prints. With the zero value, that is a tab-separated line for each vertex.
type ReportOptions struct {
	// At most one of these replaces the vertices or, in JSON, adds a key.
	Edges       bool         // the edges whose removal disconnects something
	Unreachable bool         // the vertices that the root does not reach; not in JSON
	PathTo      int32        // a shortest path between the root and this vertex
	Removal     *Explanation // the vertices that it disconnects

	WithLabels bool
	AsJSON     bool
	IsAligned  bool // pads the columns and adds headings, for a terminal
}

// WriteReport writes a report in bounded memory.
func (r *Ranking) WriteReport(out io.Writer, options ReportOptions, printer diagnostic.Printer) error {
	report, table := r.buildReport(options)
	if options.IsAligned && !options.AsJSON {
		report = table.FormatAligned(printer)
	}
	var chunk []byte
	for next := 0; ; {
		chunk, next = report.AppendChunk(chunk[:0], next, reportChunkBytes)
		if _, err := out.Write(chunk); err != nil || next == 0 {
			return err
		}
	}
}

// buildReport returns the JSON or the tab-separated text, and the table of the latter. Only the command aligns that
// table, so the page's modules omit the code.
func (r *Ranking) buildReport(options ReportOptions) (analysis.Report, analysis.Table) {
	a := r.analysis
	table, keys := a.NewVertexTable(), analysis.JSONOptions{HasEdges: options.Edges}
	switch {
	case options.Edges:
		table = a.NewEdgeTable()
	case options.Unreachable:
		table = a.NewUnreachableTable()
	case options.PathTo != 0:
		keys.Path = a.FindShortestPath(options.PathTo)
		table = a.NewListTable(keys.Path)
	case options.Removal != nil:
		keys.Disconnected = append([]int32{}, options.Removal.details.Vertices...)
		table = a.NewListTable(keys.Disconnected)
	}
	if options.AsJSON {
		return a.FormatJSON(keys), table
	}
	return table.FormatTSV(options.WithLabels), table
}

// ReadReport returns a chunk of the rows of one of the page's views, as tree prints them. The first chunk is at
// position 0, and next is 0 after the last.
func (s *Session) ReadReport(view string, selection Selection, asJSON bool, position int) (chunk []byte, next int) {
	r := s.Ranking
	if r == nil {
		return nil, 0
	}
	options := ReportOptions{Edges: view == viewEdges, AsJSON: asJSON}
	if view == viewDisconnected {
		if options.Removal = s.findView(selection).explanation; options.Removal == nil {
			return nil, 0
		}
	}
	report, _ := r.buildReport(options)
	if !labeled.IsCoreModule && isCutView(view) && !asJSON {
		report = analysis.NewCutTable(r.analysis.Graph.Graph, r.listCuts(view)).FormatTSV(false)
	}
	return report.AppendChunk(nil, position, reportChunkBytes)
}
