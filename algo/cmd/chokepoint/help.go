package main

import (
	"fmt"
	"strings"

	"github.com/alecthomas/kong"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

// printHelp is a kong.HelpPrinter. Every help tag, description and result of a Help method is a message ID, which is
// rendered only here, so that a run without help does not parse the catalog. In these messages, {0} is the problems'
// names and {1} the graph formats.
func (c *console) printHelp(options kong.HelpOptions, context *kong.Context) error {
	problems := diagnostic.Literal(strings.Join(app.ProblemNames(), ", "))
	formats := diagnostic.Literal(strings.Join(app.Formats(), ", "))
	render := func(id string) string { return c.printer.Sprint(diagnostic.MessageID(id), problems, formats) }

	root := context.Model.Node
	context.Model.HelpFlag.Help = "cli.helpFlag"
	for _, node := range append([]*kong.Node{root}, root.Children...) {
		node.Help, node.Detail = render(node.Help), render(node.Detail)
		for _, argument := range node.Positional {
			argument.Help = render(argument.Help)
		}
		for _, flag := range node.Flags {
			flag.Help = render(flag.Help)
		}
		if node.Name == "generate" {
			for _, shape := range app.DescribeShapes(c.printer) {
				node.Detail += fmt.Sprintf("\t%-12s %s\n", shape.Name, shape.Description)
			}
		}
	}
	if !c.isTranslated {
		return kong.DefaultHelpPrinter(options, context)
	}
	var help strings.Builder
	context.Stdout = &help
	if err := kong.DefaultHelpPrinter(options, context); err != nil {
		return err
	}
	_, err := fmt.Fprint(c.stdout, c.translateHeadings(help.String()))
	return err
}

// translateHeadings replaces the text that kong itself writes in help, which the English catalog repeats.
func (c *console) translateHeadings(help string) string {
	for _, id := range []diagnostic.MessageID{"cli.usageHeading", "cli.argumentsHeading", "cli.flagsHeading", "cli.commandsHeading", "cli.commandHelpHint"} {
		help = strings.Replace(help, diagnostic.Printer{}.Sprint(id), c.printer.Sprint(id), 1)
	}
	return help
}
