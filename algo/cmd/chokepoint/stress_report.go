package main

import (
	"context"
	"errors"
	"fmt"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

// runStress calls judge.Stress, and prints its progress on standard error. Unless isQuiet is set, it prints its
// messages on standard output.
func (c *console) runStress(ctx context.Context, judge *app.Judge, options app.StressOptions, isQuiet bool) (*app.StressResult, error) {
	progress := newProgressLine(c.stderr)
	defer progress.clear()
	options.OnProgress = func(message diagnostic.Message) { progress.update(c.printer.Render(message)) }
	if !isQuiet {
		options.OnMessage = func(message diagnostic.Message) {
			progress.clear()
			c.printMessages(message)
		}
	}
	return judge.Stress(ctx, options)
}

// printStressResult prints what follows the messages. savedPath is "" if no input was saved.
func (c *console) printStressResult(problemName string, result *app.StressResult, savedPath string) error {
	for _, sizeRange := range result.SizeRanges {
		alignedCount := diagnostic.Literal(fmt.Sprintf("%9s", diagnostic.FormatInteger(sizeRange.PassedCount)))
		c.printMessage(c.stdout, "judge.sizeRange", alignedCount, diagnostic.Count(sizeRange.MinN), diagnostic.Count(sizeRange.MaxN))
	}
	if !result.Statistics.IsZero() {
		c.printMessages(result.Statistics)
	}
	if result.Failure == nil {
		return nil
	}
	if result.Failure.ShrinkTimedOut {
		c.printMessage(c.stdout, "stress.raiseShrinkFor")
	}
	if savedPath != "" {
		c.printMessage(c.stdout, "stress.saved", diagnostic.Literal(savedPath))
	}
	return c.printFailure(problemName, result.Failure)
}

// stressJSON is the output of stress --json.
type stressJSON struct {
	Verdict     string       `json:"verdict"`
	PassedCount int          `json:"passedCount"`
	Failure     *failureJSON `json:"failure,omitempty"`
}

func (c *console) printStressJSON(result *app.StressResult, savedPath string, isComplete bool) (err error) {
	verdict, output := app.VerdictAccepted, stressJSON{PassedCount: result.PassedCount}
	if output.Failure, err = c.newFailureJSON(result.Failure); output.Failure != nil {
		verdict, output.Failure.SavedAs = result.Failure.Verdict, savedPath
	} else if !isComplete {
		verdict = app.VerdictInconclusive
	}
	output.Verdict = formatVerdictName(verdict)
	return errors.Join(err, writeEscapedJSON(c.stdout, output))
}
