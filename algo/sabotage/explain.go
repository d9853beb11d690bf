package sabotage

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/problem"
)

// newExplainer returns an Explainer that answers each event by a direct search, in O(n + m + k).
func newExplainer(in *problem.Input) problem.Explainer {
	adjacency := graph.Neighbors(in.N, in.Edges)
	return func(event []graph.Edge, selected int32) (*problem.Explanation, error) {
		s := propagateStates(in, adjacency, event)
		if s.conflict != nil {
			return nil, s.newEventError(0)
		}
		down := s.listDownCenters()
		e := &problem.Explanation{Vertices: down, Summary: s.buildSummary(down)}
		if selected != 0 {
			e.Witness = s.buildWitness(selected)
		}
		e.BuildDiagram = func() *diagram.Diagram { return s.buildDiagram(down, selected) }
		return e, nil
	}
}

func (s *eventState) listDownCenters() []int32 {
	var down []int32
	for v, isDown := range s.down {
		if isDown {
			down = append(down, int32(v))
		}
	}
	return down
}

func (s *eventState) buildSummary(down []int32) diagnostic.Message {
	if len(s.reports) == 0 {
		return diagnostic.NewParagraph(diagnostic.NewMessage("sabotage.noReports"), diagnostic.NewMessage("sabotage.allUp"))
	}
	return diagnostic.NewParagraph(
		diagnostic.NewMessage("sabotage.downCenters", diagnostic.Count(len(down)), termCenter.Count(s.in.N), diagnostic.VertexSet(down)),
		diagnostic.NewMessage("sabotage.propagation", diagnostic.Count(len(s.reports))))
}

func (s *eventState) buildWitness(v int32) *problem.Witness {
	path, vertex := s.search.PathTo(v), diagnostic.Vertex(v)
	if path == nil {
		return &problem.Witness{Summary: diagnostic.NewMessage("sabotage.upWithoutReports", vertex)}
	}
	source, report := diagnostic.Vertex(path[0]), formatReport(s.getFirstReport(path[0]))
	unreportedPath := diagnostic.NewMessage("sabotage.silentPath", diagnostic.Count(len(path)-1), diagnostic.UndirectedPath(path))
	witness := &problem.Witness{Path: path}
	switch {
	case source == vertex && s.down[v]:
		witness.Summary = diagnostic.NewMessage("sabotage.downByReport", vertex, report)
	case source == vertex:
		witness.Summary = diagnostic.NewMessage("sabotage.upByReport", vertex, report)
	case s.down[v]:
		witness.Summary = diagnostic.NewParagraph(diagnostic.NewMessage("sabotage.downByPath", vertex, source, report), unreportedPath)
	default:
		witness.Summary = diagnostic.NewParagraph(diagnostic.NewMessage("sabotage.upByPath", vertex, source, report), unreportedPath)
	}
	return witness
}

func (s *eventState) buildDiagram(down []int32, selected int32) *diagram.Diagram {
	reports := s.listDistinctReports()
	d := buildReportDiagram(s.in, s.adjacency, reports)
	d.SelectedVertex = selected
	d.AddLegendEntry(diagram.StylePlain, diagnostic.NewMessage("sabotage.legendUp"))
	d.StyleVertices(diagram.StyleCounted, diagnostic.NewMessage("sabotage.legendDown"), down...)
	if path := s.search.PathTo(selected); path != nil {
		d.StyleEdges(diagram.StyleWitnessPath, diagnostic.NewMessage("sabotage.legendWitnessPath"), graph.PathEdges(path)...)
		d.PrioritizeEdges(s.getFirstReport(path[0]))
		d.PrioritizePathEnds(path)
	}
	d.PrioritizeEdges(reports...)
	return d
}

func buildGraphDiagram(in *problem.Input) *diagram.Diagram {
	return buildReportDiagram(in, graph.Neighbors(in.N, in.Edges), nil)
}

func buildReportDiagram(in *problem.Input, adjacency graph.Adjacency, reports []graph.Edge) *diagram.Diagram {
	tree := graph.BreadthFirstSearch(adjacency, nil, 1).Tree()
	d := diagram.FromTree(tree, diagram.NewGraphPanel(tree, in.Edges, true))
	d.VertexTerm = termCenter
	d.AddLegendEntry(diagram.StyleEdge, diagnostic.NewMessage("sabotage.legendSilent"))
	d.StyleEdges(diagram.StyleReport, diagnostic.NewMessage("sabotage.legendReport"), reports...)
	return d
}

// buildEvent returns the reports that result when exactly downCenters are down.
func buildEvent(in *problem.Input, downCenters []int32) ([]graph.Edge, error) {
	down, downCount := make([]bool, in.N+1), 0
	for _, v := range downCenters {
		if !down[v] {
			down[v], downCount = true, downCount+1
		}
	}
	if downCount == in.N {
		return nil, problem.NewConstraintError(diagnostic.NewMessage("sabotage.allDown"), problem.ItemRef{}, nil)
	}
	var reports []graph.Edge
	for _, e := range in.Edges {
		if down[e.From] && !down[e.To] {
			reports = append(reports, e.Reversed())
		} else if down[e.To] && !down[e.From] {
			reports = append(reports, e)
		}
	}
	return deduplicateReports(reports, len(reports)), nil
}

// findDownCenters is the inverse of buildEvent.
func findDownCenters(in *problem.Input, event []graph.Edge) []int32 {
	return propagateStates(in, graph.Neighbors(in.N, in.Edges), event).listDownCenters()
}
