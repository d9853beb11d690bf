package sabotage

import (
	"slices"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/problem"
)

// eventState holds the up/down state of every center in one event.
type eventState struct {
	in          *problem.Input
	reports     []graph.Edge
	adjacency   graph.Adjacency
	firstReport []int32          // by vertex: the 1-based index of the first report that contains it, or 0
	search      *graph.BFSResult // from the endpoints of all reports
	down        []bool           // by vertex
	conflict    *contradiction   // nil if the event is possible
}

// A contradiction is the reason that an event is impossible.
type contradiction struct {
	message        diagnostic.Message
	report         int     // the 1-based index of the invalid report, or 0 for the whole event
	vertices       []int32 // to highlight
	unreportedPath []int32 // from an up center to a down center
}

// propagateStates propagates up/down states by multi-source BFS over unreported edges, in O(n + m + k).
// The graph must be connected.
func propagateStates(in *problem.Input, adjacency graph.Adjacency, reports []graph.Edge) *eventState {
	s := &eventState{
		in: in, reports: reports, adjacency: adjacency,
		firstReport: make([]int32, in.N+1), down: make([]bool, in.N+1),
	}
	var sources []int32
	for i, r := range reports {
		for _, v := range []int32{r.From, r.To} {
			if s.firstReport[v] == 0 {
				s.firstReport[v], s.down[v] = int32(i+1), v == r.To
				sources = append(sources, v)
			}
		}
	}
	// Both endpoints of a reported edge are sources, so the search crosses only unreported edges.
	s.search = graph.BreadthFirstSearch(adjacency, nil, sources...)
	for _, v := range s.search.Order[len(sources):] {
		s.down[v] = s.down[s.search.Parent[v]]
	}
	s.conflict = s.findContradiction()
	return s
}

func (s *eventState) findContradiction() *contradiction {
	channels := s.collectReportableChannels()
	isReported := make([]bool, len(channels.Edges))
	for i, r := range s.reports {
		from, to := diagnostic.Vertex(r.From), diagnostic.Vertex(r.To)
		if from == to {
			return &contradiction{message: diagnostic.NewMessage("sabotage.selfReport", from), report: i + 1, vertices: []int32{r.From}}
		}
		index := channels.Index(r.Ascending())
		if index < 0 {
			return &contradiction{message: diagnostic.NewMessage("sabotage.noChannel", from, to), report: i + 1, vertices: []int32{r.From, r.To}}
		}
		isReported[index] = true
	}
	for i, r := range s.reports {
		if s.down[r.From] {
			return newStateConflict(r, s.getFirstReport(r.From), i)
		}
		if !s.down[r.To] {
			return newStateConflict(s.getFirstReport(r.To), r, i)
		}
	}
	for _, e := range s.in.Edges {
		if s.down[e.From] != s.down[e.To] && (!s.isReportable(e) || !isReported[channels.Index(e.Ascending())]) {
			return s.describeMissingReport(e)
		}
	}
	return nil
}

// isReportable reports whether both endpoints of e are in reports.
func (s *eventState) isReportable(e graph.Edge) bool {
	return s.firstReport[e.From] != 0 && s.firstReport[e.To] != 0
}

// collectReportableChannels indexes edges instead of reports, so that its memory does not depend on the event's length.
func (s *eventState) collectReportableChannels() *graph.EdgeSet {
	count := 0
	for _, e := range s.in.Edges {
		count += graph.BoolToInt(s.isReportable(e))
	}
	channels := graph.NewEdgeSet(count)
	for _, e := range s.in.Edges {
		if s.isReportable(e) {
			channels.Add(e.Ascending())
		}
	}
	return channels
}

// listDistinctReports returns the reports to draw. Only an impossible event has more than the graph has edges.
func (s *eventState) listDistinctReports() []graph.Edge {
	const maxExcessCount = 1000
	return deduplicateReports(s.reports, len(s.in.Edges)+maxExcessCount)
}

func (s *eventState) getFirstReport(v int32) graph.Edge { return s.reports[s.firstReport[v]-1] }

func formatReport(r graph.Edge) diagnostic.Message {
	return diagnostic.NewMessage("sabotage.report", diagnostic.Vertex(r.From), diagnostic.Vertex(r.To))
}

// newStateConflict describes the vertex that is both upReport.From and downReport.To.
func newStateConflict(upReport, downReport graph.Edge, reportIndex int) *contradiction {
	v := upReport.From
	message := diagnostic.NewMessage("sabotage.bothStates", diagnostic.Vertex(v), formatReport(upReport), formatReport(downReport))
	return &contradiction{message: message, report: reportIndex + 1, vertices: []int32{v}}
}

// describeMissingReport describes an unreported edge e whose endpoints have different states.
func (s *eventState) describeMissingReport(e graph.Edge) *contradiction {
	if s.down[e.From] {
		e = e.Reversed()
	}
	toDown := s.search.PathTo(e.To)
	slices.Reverse(toDown)
	path := append(s.search.PathTo(e.From), toDown...)
	up, down := diagnostic.Vertex(path[0]), diagnostic.Vertex(path[len(path)-1])
	c := &contradiction{unreportedPath: path, vertices: path[1 : len(path)-1]}
	switch edges := graph.PathEdges(path); len(edges) {
	case 1:
		c.vertices = path
		c.message = diagnostic.NewMessage("sabotage.missingReport", up, down, formatReport(e))
	case 2:
		c.message = diagnostic.NewMessage("sabotage.missingEitherReport", up, down, diagnostic.Vertex(path[1]), formatReport(edges[1]), formatReport(edges[0]))
	default:
		c.message = diagnostic.NewMessage("sabotage.missingReportOnPath", up, down, diagnostic.UndirectedPath(path))
	}
	return c
}

// newEventError returns the error for the event with the 0-based index eventIndex. s.conflict must not be nil.
func (s *eventState) newEventError(eventIndex int) error {
	message := diagnostic.NewMessage("sabotage.invalidEvent", diagnostic.Integer(eventIndex+1), s.conflict.message)
	item := problem.ItemRef{Section: problem.SectionQueries, Index: eventIndex, Pair: s.conflict.report}
	return problem.NewConstraintError(message, item, s.buildContradictionDiagram)
}

func (s *eventState) buildContradictionDiagram() *diagram.Diagram {
	reports := s.listDistinctReports()
	d, c := buildReportDiagram(s.in, s.adjacency, reports), s.conflict
	d.StyleVertices(diagram.StyleInvalidVertex, diagnostic.NewMessage("sabotage.legendContradiction"), c.vertices...)
	d.Prioritize(c.vertices...)
	if c.report > 0 {
		r := s.reports[c.report-1]
		d.PrioritizeEdges(r, s.getFirstReport(r.From), s.getFirstReport(r.To))
		if !slices.Contains(s.adjacency.Neighbors(r.From), r.To) {
			d.AddLegendEntry(diagram.StyleInvalidEdge, diagnostic.NewMessage("sabotage.legendNoChannel"))
			d.Panels[0].OverlayEdges = []diagram.StyledEdge{{Edge: r, Style: diagram.StyleInvalidEdge}}
		}
	} else {
		d.StyleEdges(diagram.StyleInvalidEdge, diagnostic.NewMessage("sabotage.legendMissingReport"), graph.PathEdges(c.unreportedPath)...)
		d.PrioritizePathEnds(c.unreportedPath)
	}
	d.PrioritizeEdges(reports...)
	return d
}

func newDisconnectedError(in *problem.Input) error {
	unreachable := graph.BreadthFirstSearch(graph.Neighbors(in.N, in.Edges), nil, 1).Unvisited()
	message := diagnostic.NewMessage("sabotage.disconnected", diagnostic.VertexSet(unreachable), diagnostic.Vertex(1))
	return problem.NewUnreachableError(in, message, unreachable, true)
}
