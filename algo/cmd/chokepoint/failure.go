package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

// saveFailingInput writes data to the first unused PROBLEM-failing-N.in, and returns the path.
func saveFailingInput(problemName string, data []byte) (path string, err error) {
	for number := 1; ; number++ {
		path = fmt.Sprintf("%s-failing-%d.in", problemName, number)
		if _, err := os.Lstat(path); err != nil {
			return path, createFile(path, data, false)
		}
	}
}

func (c *console) printMessages(messages ...diagnostic.Message) {
	for _, message := range messages {
		fmt.Fprintln(c.stdout, c.printer.Render(message))
	}
}

// printFailure prints the input if it is short, the diagnosis, a wrong answer's explanation, and a share link.
func (c *console) printFailure(problemName string, failure *app.Failure) error {
	const maxInputLines = 40
	lines := strings.SplitN(strings.TrimSuffix(string(failure.Input), "\n"), "\n", maxInputLines+1)
	isShort := len(lines) <= maxInputLines
	if isShort {
		fmt.Fprintln(c.stdout)
		c.printIndentedLines(lines)
	}
	fmt.Fprintln(c.stdout)

	diagnosis, err := failure.Diagnose()
	if err != nil {
		return err
	}
	if diagnosis.Line > 0 {
		c.printMessage(c.stdout, "grade.verdictWithCause", app.DescribeVerdict(failure.Verdict), diagnosis.Causes[0])
		diagnosis.Causes = diagnosis.Causes[1:]
	}
	c.printMessages(diagnosis.Causes...)
	if diagnosis.Comparison != nil {
		c.printComparison(diagnosis.Comparison)
	}
	for _, timing := range diagnosis.Timings {
		fmt.Fprintln(c.stdout, "   ", c.printer.Render(failure.DescribeTiming(timing)))
	}
	c.printMessages(diagnosis.Hints...)
	if failure.Verdict == app.VerdictTimeLimitExceeded {
		c.printMessage(c.stdout, "stress.raiseTimeLimit")
	}
	if failure.Verdict != app.VerdictWrongAnswer {
		c.printStandardError(string(failure.Stderr), diagnosis.FaultText)
	}
	if diagnosis.Explanation != nil {
		fmt.Fprintf(c.stdout, "\n%s", c.formatExplanation(diagnosis.Explanation))
	}
	if isShort || diagnosis.Explanation != nil {
		fmt.Fprintln(c.stdout)
		c.printShareLink(app.LinkContent{Mode: problemName, Selection: app.Selection{Row: diagnosis.QueryNumber}}, failure.Input)
	}
	return nil
}

// printStandardError prints a few lines: from faultText on if it is one of them, and else the last ones.
func (c *console) printStandardError(text, faultText string) {
	const maxLines = 12
	if text = strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")); text == "" {
		return
	}
	lines := strings.Split(text, "\n")
	first := max(0, len(lines)-maxLines)
	if index := slices.Index(lines, faultText); faultText != "" && index >= 0 && index < first {
		c.printMessage(c.stdout, "stress.stderrFault")
		first = index
	} else {
		c.printMessage(c.stdout, "stress.stderrTail")
	}
	c.printIndentedLines(lines[first:min(len(lines), first+maxLines)])
}

// printCompileError prints the first error, and the start of the compiler's log.
func (c *console) printCompileError(path string, outcome app.CompileOutcome) {
	const maxLines = 30
	c.printMessage(c.stdout, "grade.verdictWithCause", app.DescribeVerdict(app.VerdictCompileError), diagnostic.Literal(outcome.Describe(false, c.printer).Summary))
	if log := strings.TrimSpace(strings.ReplaceAll(outcome.Log, app.SourceName+":", path+":")); log != "" {
		lines := strings.Split(log, "\n")
		c.printIndentedLines(lines[:min(len(lines), maxLines)])
	}
}

// failureJSON is a failure in the output of --json.
type failureJSON struct {
	Message          string       `json:"message"`
	Details          []string     `json:"details"`
	Line             int          `json:"line,omitempty"`
	Query            int          `json:"query,omitempty"`
	Nondeterministic bool         `json:"nondeterministic"`
	Timings          []timingJSON `json:"timings,omitempty"`
	Input            string       `json:"input,omitempty"` // omitted if it is long
	SavedAs          string       `json:"savedAs,omitempty"`
}

type timingJSON struct {
	N        int     `json:"n"`
	M        int     `json:"m"`
	Q        int     `json:"q"`
	TimeMs   float64 `json:"timeMs"`
	TimedOut bool    `json:"timedOut"`
}

// newFailureJSON returns nil if failure is nil.
func (c *console) newFailureJSON(failure *app.Failure) (*failureJSON, error) {
	const maxInputBytes = 64 << 10
	if failure == nil {
		return nil, nil
	}
	info, err := failure.Describe(c.printer)
	result := &failureJSON{Message: info.Summary, Details: info.Details, Line: info.Line, Query: info.QueryNumber, Nondeterministic: info.IsNondeterministic}
	for _, timing := range info.Timings {
		result.Timings = append(result.Timings, timingJSON(timing))
	}
	if len(failure.Input) <= maxInputBytes {
		result.Input = string(failure.Input)
	}
	return result, err
}

func (c *console) newCompileErrorJSON(outcome app.CompileOutcome) *failureJSON {
	info := outcome.Describe(false, c.printer)
	result := &failureJSON{Message: info.Summary, Details: []string{}}
	for _, d := range info.Diagnostics {
		if result.Details = append(result.Details, d.Message); len(result.Details) == 1 {
			result.Line = d.Line
		}
	}
	return result
}

// formatVerdictName returns a verdict's English name, which JSON has in every language.
func formatVerdictName(verdict app.Verdict) string {
	return diagnostic.Printer{}.Render(app.DescribeVerdict(verdict))
}

// printIndentedLines prints untrusted lines, escaped and truncated.
func (c *console) printIndentedLines(lines []string) {
	const maxCharacters = 200
	for _, line := range lines {
		line = strings.ReplaceAll(strings.TrimSuffix(line, "\r"), "\t", "    ")
		fmt.Fprintf(c.stdout, "    %s\n", diagnostic.Truncate(diagnostic.Escape(strings.ToValidUTF8(line, "?")), maxCharacters))
	}
}

func (c *console) printShareLink(content app.LinkContent, input []byte) {
	link, err := app.EncodeLink("", content, input)
	switch {
	case err != nil:
		c.printMessage(c.stdout, "stress.linkTooLong")
		return
	case strings.HasPrefix(link, "#"):
		c.printMessage(c.stdout, "stress.linkFragment")
	default:
		c.printMessage(c.stdout, "stress.link")
	}
	fmt.Fprintln(c.stdout, link)
}
