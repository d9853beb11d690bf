package main

import (
	"fmt"

	"chokepoint/algo/app"
)

type compareCommand struct {
	Problem problemArg `arg:"" help:"cli.problemArgument"`
	Input   string     `arg:"" help:"cli.compareInputArgument"`
	Output  string     `arg:"" optional:"" help:"cli.compareOutputArgument"`
	Exact   bool       `help:"cli.exactFlag"`
}

func (compareCommand) Help() string { return "cli.compareDetail" }

func (s *compareCommand) Run(c *console) error {
	if isStandardInput(s.Input) && isStandardInput(s.Output) {
		return newUsageError("cli.inputAndOutputOnStdin")
	}
	document, err := c.loadContest(s.Input, app.LoadOptions{Mode: s.Problem.Name, PrepareSolver: true})
	if err != nil {
		return err
	}
	solution, err := document.Solve(nil)
	if err != nil {
		return withFileName(s.Input, err)
	}
	output, err := c.readFile(s.Output)
	if err != nil {
		return err
	}
	if output, err = app.Decompress(output); err != nil {
		return withFileName(s.Output, err)
	}
	comparison := solution.Compare(output, s.Exact)
	c.printComparison(comparison)
	if comparison.Matches() {
		return nil
	}
	if first := comparison.FirstMismatch(); first > 0 {
		explanation, err := document.ExplainQuery(first, 0)
		if err != nil {
			return err
		}
		fmt.Fprintf(c.stdout, "\n%s", c.formatExplanation(explanation))
	}
	return errWrongAnswer
}

// printComparison prints the summary, and the expected and actual answers of the first few mismatches.
func (c *console) printComparison(comparison *app.Comparison) {
	const maxMismatches = 10
	fmt.Fprintln(c.stdout, c.printer.Render(comparison.Summary()))
	for _, mismatch := range comparison.DescribeMismatches(maxMismatches) {
		fmt.Fprintln(c.stdout, " ", c.printer.Render(mismatch))
	}
}
