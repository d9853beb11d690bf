package app

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/judge/compare"
)

// Comparison is the result of comparing a program's output with a Solution.
type Comparison struct {
	solution *Solution
	report   *compare.Report
}

// Compare compares output with the answers. White space, byte-order marks and titles matter only if exact is set.
func (s *Solution) Compare(output []byte, exact bool) *Comparison {
	return &Comparison{s, compare.CopiedOutputs(s.Output(), output, exact)}
}

// Matches reports whether the output is correct.
func (c *Comparison) Matches() bool { return c.report.Matches() }

// Summary says how the output differs from the answers.
func (c *Comparison) Summary() diagnostic.Message {
	return c.report.Summary()
}

// FirstMismatch returns the number, from 1, of the first query whose answer is wrong or missing. It is 0 if there is none.
func (c *Comparison) FirstMismatch() int {
	if len(c.report.Mismatches) == 0 {
		return 0
	}
	return int(c.report.Mismatches[0]) + 1
}

// DescribeMismatches returns a message for each of the first maxCount mismatches, and one that counts the rest.
func (c *Comparison) DescribeMismatches(maxCount int) (messages []diagnostic.Message) {
	d, mismatches := c.solution.Document, c.report.Mismatches
	for _, i := range mismatches[:min(len(mismatches), maxCount)] {
		name, expected := d.nameQuery(int(i)+1), diagnostic.Integer(c.solution.Answers[i])
		if actual := c.report.Actual(int(i)); actual != "" {
			messages = append(messages, diagnostic.NewMessage("app.wrongAnswer", name, expected, diagnostic.Literal(actual)))
		} else {
			messages = append(messages, diagnostic.NewMessage("app.missingAnswer", name, expected))
		}
	}
	if omitted := len(mismatches) - maxCount; omitted > 0 {
		messages = append(messages, diagnostic.NewMessage("app.moreMismatches", diagnostic.Count(omitted)))
	}
	return messages
}

// ComparisonInfo is a Comparison as the page shows it.
type ComparisonInfo struct {
	Matches       bool   `js:"matches"`
	Summary       string `js:"summary"`
	MismatchCount int    `js:"mismatchCount"`
	FirstMismatch int    `js:"firstMismatch"` // from 1; 0 if there is none
}

// Describe renders the comparison for the page.
func (c *Comparison) Describe(printer diagnostic.Printer) ComparisonInfo {
	return ComparisonInfo{c.Matches(), printer.Render(c.Summary()), len(c.report.Mismatches), c.FirstMismatch()}
}
