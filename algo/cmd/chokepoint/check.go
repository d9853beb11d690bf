package main

import (
	"fmt"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

type checkCommand struct {
	Problem  problemArg `arg:"" help:"cli.problemArgument"`
	Files    []string   `arg:"" optional:"" help:"cli.inputsArgument"`
	Strict   bool       `help:"cli.strictFlag"`
	Encoding string     `placeholder:"NAME" help:"cli.encodingFlag"`
}

func (checkCommand) Help() string { return "cli.checkDetail" }

func (s *checkCommand) Run(c *console) error {
	if len(s.Files) == 0 {
		s.Files = []string{"-"}
	}
	var result error
	for _, name := range s.Files {
		message, err := s.checkFile(c, name)
		switch {
		case err != nil:
			c.printError(err)
			result = errAlreadyReported
		case len(s.Files) > 1:
			fmt.Fprintf(c.stdout, "%s: %s\n", diagnostic.Escape(name), c.printer.Render(message))
		default:
			c.printMessages(message)
		}
	}
	return result
}

func (s *checkCommand) checkFile(c *console, name string) (diagnostic.Message, error) {
	document, err := c.loadContest(name, app.LoadOptions{Mode: s.Problem.Name, Strict: s.Strict, Encoding: s.Encoding})
	if err != nil {
		return diagnostic.Message{}, err
	}
	if err := document.Validate(); err != nil {
		return diagnostic.Message{}, withFileName(name, err)
	}
	if s.Strict {
		return diagnostic.NewMessage("cli.validContestTest", diagnostic.Literal(s.Problem.Name), document.Summary()), nil
	}
	return diagnostic.NewMessage("cli.validInput", diagnostic.Literal(s.Problem.Name), document.Summary()), nil
}
