package main

import (
	"fmt"
	"io"
	"strings"

	"chokepoint/algo/app"
)

type explainCommand struct {
	inputArgs
	Query  int    `default:"1" placeholder:"N" help:"cli.queryFlag"`
	Vertex string `placeholder:"V" help:"cli.vertexFlag"`
	JSON   bool   `xor:"output" help:"cli.explainJSONFlag"`
	DOT    bool   `name:"dot" xor:"output" help:"cli.explainDOTFlag"`
}

func (explainCommand) Help() string { return "cli.explainDetail" }

func (s *explainCommand) Run(c *console) error {
	document, err := s.load(c, app.LoadOptions{})
	if err != nil {
		return err
	}
	if err := document.Validate(); err != nil {
		if s.DOT {
			if diagram := document.RenderErrorDiagram(err, c.printer); diagram != nil {
				fmt.Fprint(c.stdout, diagram.DOT)
			}
		}
		return s.attributeError(err)
	}
	vertices := []int32{0}
	if s.Vertex != "" {
		if vertices, err = document.FindVertices(s.Vertex); err != nil {
			return err
		}
	}
	explanation, err := document.ExplainQuery(s.Query, vertices[0])
	switch {
	case err != nil:
	case s.DOT:
		_, err = io.WriteString(c.stdout, explanation.RenderDiagram(c.printer).DOT)
	case s.JSON:
		err = writeEscapedJSON(c.stdout, explanation.ToJSON(c.printer))
	default:
		_, err = io.WriteString(c.stdout, c.formatExplanation(explanation))
	}
	return err
}

func (c *console) formatExplanation(explanation *app.Explanation) string {
	return c.printer.Render(explanation.Title) + "\n" + strings.Join(explanation.RenderLines(c.printer), "\n") + "\n"
}
