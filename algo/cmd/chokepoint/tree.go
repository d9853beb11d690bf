package main

import (
	"io"
	"strings"

	"chokepoint/algo/app"
)

type treeCommand struct {
	Graph string `arg:"" optional:"" help:"cli.graphArgument"`
	graphFlags
	Reverse      bool     `help:"cli.reverseFlag"`
	Weight       string   `placeholder:"NAME" help:"cli.weightFlag"`
	ExcludeEdges []string `placeholder:"NAME=VALUE" sep:"none" help:"cli.excludeEdgesFlag"`
	Edges        bool     `xor:"output" help:"cli.edgesFlag"`
	Path         string   `placeholder:"NAME" xor:"output" help:"cli.pathFlag"`
	Remove       []string `placeholder:"NAME" sep:"none" xor:"output,removalLabels" help:"cli.removeFlag"`
	RemoveVertex []string `placeholder:"NAME" sep:"none" xor:"output,removalLabels" help:"cli.removeVertexFlag"`
	Unreached    bool     `xor:"output,unreachedJSON" help:"cli.unreachedFlag"`
	Labels       bool     `xor:"removalLabels" help:"cli.labelsFlag"`
	JSON         bool     `name:"json" xor:"encoding,unreachedJSON" help:"cli.treeJSONFlag"`
	DOT          bool     `name:"dot" xor:"encoding" help:"cli.treeDOTFlag"`
	Timings      bool     `help:"cli.timingsFlag"`
}

func (treeCommand) Help() string { return "cli.treeDetail" }

func (s *treeCommand) Run(c *console) error {
	if s.DOT && s.Remove == nil && s.RemoveVertex == nil {
		return newUsageError("cli.dotRequiresRemove")
	}
	timer := new(app.PhaseTimer)
	timer.Begin("load")
	content, err := c.readFileWithHeapHint(s.Graph, prepareGraphHeap)
	if err != nil {
		return err
	}
	options := app.LoadOptions{Mode: app.ModeChokepoints, Reverse: s.Reverse, Weight: s.Weight, ExcludeEdges: s.ExcludeEdges, Timer: timer}
	document, err := s.loadGraph(c, app.Source{Name: s.Graph, Bytes: content}, options)
	if err != nil {
		return withFileName(s.Graph, err)
	}
	ranking, err := document.Rank(timer)
	if err != nil {
		return err
	}
	timer.Begin("print")
	err = s.printReport(c, ranking)
	if s.Timings {
		c.printTimings(timer)
	}
	return err
}

func (s *treeCommand) printReport(c *console, ranking *app.Ranking) error {
	removal, err := s.explainRemoval(ranking)
	if err != nil {
		return err
	}
	if removal != nil && !s.JSON {
		text := strings.Join(removal.RenderLines(c.printer), "\n") + "\n"
		if s.DOT {
			text = removal.RenderDiagram(c.printer).DOT
		}
		_, err = io.WriteString(c.stdout, text)
		return err
	}
	options := app.ReportOptions{
		Edges: s.Edges, Unreachable: s.Unreached, Removal: removal, WithLabels: s.Labels, AsJSON: s.JSON, IsAligned: isTerminal(c.stdout),
	}
	if s.Path != "" {
		vertices, err := ranking.Document.FindVertices(s.Path)
		if err != nil {
			return err
		}
		options.PathTo = vertices[0]
	}
	return ranking.WriteReport(c.stdout, options, c.printer)
}

// explainRemoval returns nil if no flag asks for a removal.
func (s *treeCommand) explainRemoval(ranking *app.Ranking) (*app.Explanation, error) {
	vertices, err := ranking.Document.FindVertices(append(s.Remove, s.RemoveVertex...)...)
	switch {
	case err != nil || len(vertices) == 0:
		return nil, err
	case s.RemoveVertex != nil:
		return ranking.ExplainVertexRemoval(vertices), nil
	}
	return ranking.ExplainRemoval(vertices)
}
