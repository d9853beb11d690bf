package main

import (
	"fmt"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

// loadContest reads a contest input.
func (c *console) loadContest(name string, options app.LoadOptions) (*app.Document, error) {
	options.Timer.Begin("load")
	content, err := c.readFileWithHeapHint(name, prepareHeap)
	if err != nil {
		return nil, err
	}
	options.Kind = app.InputContest
	document, err := app.Load(app.Source{Name: name, Bytes: content}, options)
	if err != nil {
		err = explainContestError(document, err)
	}
	return document, withFileName(name, err)
}

// explainContestError says so if the rejected input is in another format.
func explainContestError(document *app.Document, err error) error {
	cause := diagnostic.FromError(err)
	if cause.Span == nil || cause.Code != diagnostic.CodeSyntax && cause.Code != diagnostic.CodeEncoding {
		return err
	}
	if formatErr := document.CheckContestFormat(); formatErr != nil {
		cause = diagnostic.FromError(formatErr).WithSpan(cause.Span)
	}
	if document.ResemblesGraphFile() {
		return cause.WithNote("cli.resemblesGraphFile")
	}
	return cause
}

// inputArgs name an input: a contest file, or a graph file and a file of queries.
type inputArgs struct {
	Problem problemArg `arg:"" help:"cli.problemArgument"`
	File    string     `arg:"" optional:"" help:"cli.inputOrQueriesArgument"`
	Graph   string     `placeholder:"FILE" help:"cli.graphFlag"`
	graphFlags
}

// graphFlags say how to parse and root a graph file.
type graphFlags struct {
	Root     string `placeholder:"NAME" help:"cli.rootFlag"`
	Format   string `placeholder:"FORMAT" help:"cli.formatFlag"`
	Encoding string `placeholder:"NAME" help:"cli.encodingFlag"`
	Header   string `placeholder:"yes|no" help:"cli.headerFlag"`
	Columns  string `placeholder:"A,B" help:"cli.columnsFlag"`
}

func (a *inputArgs) load(c *console, options app.LoadOptions) (document *app.Document, err error) {
	options.Mode = a.Problem.Name
	if a.Graph == "" {
		if a.graphFlags != (graphFlags{Encoding: a.Encoding}) {
			return nil, newUsageError("cli.flagsRequireGraph")
		}
		options.Encoding = a.Encoding
		return c.loadContest(a.File, options)
	}
	if isStandardInput(a.Graph) && isStandardInput(a.File) {
		return nil, newUsageError("cli.graphAndQueriesOnStdin")
	}
	if options.Queries, err = c.readFile(a.File); err != nil {
		return nil, err
	}
	content, err := c.readFileWithHeapHint(a.Graph, prepareGraphHeap)
	if err != nil {
		return nil, err
	}
	document, err = a.loadGraph(c, app.Source{Name: a.Graph, Bytes: content}, options)
	return document, a.attributeError(err)
}

// attributeError attaches to err the name of the graph file or the query file, whichever it refers to.
func (a *inputArgs) attributeError(err error) error {
	if err == nil {
		return nil
	}
	if span := diagnostic.FromError(err).Span; a.Graph != "" && (span == nil || span.Source == diagnostic.SourceInput) {
		return withFileName(a.Graph, err)
	}
	return withFileName(a.File, err)
}

// loadGraph parses a graph, and prints its root and its warnings on standard error.
func (f *graphFlags) loadGraph(c *console, source app.Source, options app.LoadOptions) (*app.Document, error) {
	options.Kind, options.Root, options.Format = app.InputGraph, f.Root, f.Format
	options.Encoding, options.Header, options.Columns = f.Encoding, f.Header, f.Columns
	document, err := app.Load(source, options)
	if root := document.DescribeRoot(); !root.IsZero() {
		fmt.Fprintln(c.stderr, c.printer.Render(root))
	}
	for _, warning := range document.Warnings() {
		fmt.Fprintln(c.stderr, c.printer.RenderDiagnostic(warning))
	}
	return document, err
}
