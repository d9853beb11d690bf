package app

import (
	"errors"
	"slices"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/problem"
)

// Validate returns the error that Solve would, at the least cost.
func (d *Document) Validate() error {
	if err := d.requireProblem(); err != nil {
		return err
	}
	if !d.isValid {
		if err := d.problem.Validate(d.input); err != nil {
			return d.suggestOtherProblems(d.attachLocation(err))
		}
		d.isValid = true
	}
	return nil
}

func (d *Document) requireProblem() error {
	if d.loadError == nil && d.problem == nil {
		return newArgumentError("app.noProblem", diagnostic.Literal(d.options.Mode))
	}
	return d.loadError
}

// checkTextSize rejects a decoded text that would take too much memory to parse.
func checkTextSize(text []byte, limits Limits) error {
	if err := limits.CheckByteCount(int64(len(text))); err != nil {
		return err
	}
	// A number takes at least two bytes, so a shorter text need not be counted.
	if limits.Numbers > 0 && len(text) > 2*limits.Numbers && scan.CountNumbers(text) > limits.Numbers {
		return diagnostic.New(diagnostic.CodeLimitExceeded, "app.numberLimit", diagnostic.Count(limits.Numbers))
	}
	return nil
}

// checkReportCounts bounds each event, since diagnosing an impossible one takes memory in proportion to its length.
func checkReportCounts(parsed *contest.Source, text []byte, limits Limits) error {
	if limits.Reports == 0 || len(parsed.Input.Pairs) <= limits.Reports {
		return nil
	}
	for event := range parsed.Input.QueryEndOffsets {
		if k := len(parsed.Input.Query(event)); k > limits.Reports {
			span := scan.NewSpan(text, parsed.FindItem(problem.ItemRef{Section: problem.SectionQueries, Index: event}))
			return diagnostic.New(diagnostic.CodeLimitExceeded, "app.reportLimit", diagnostic.Integer(k), diagnostic.Count(limits.Reports)).WithSpan(span)
		}
	}
	return nil
}

// resolveFormat chooses between the two readings of a one-line input that is well formed in both event formats.
func resolveFormat(first *contest.Source, text []byte) (*contest.Source, error) {
	second := first.Alternative
	if second == nil {
		return first, nil
	}
	firstAnswers, firstErr := first.Problem.Solve(first.Input, nil)
	secondAnswers, secondErr := second.Problem.Solve(second.Input, nil)
	switch {
	case firstErr != nil && secondErr == nil:
		return second, nil
	case firstErr == nil && secondErr == nil && !slices.Equal(firstAnswers, secondAnswers):
		return nil, diagnostic.New(diagnostic.CodeAmbiguous, "app.ambiguousFormat").WithSpan(scan.NewSpan(text, first.FindItem(problem.ItemRef{})))
	}
	return first, nil
}

// attachLocation gives a solver's error the document's vertex names, and the span of the item at fault.
func (d *Document) attachLocation(err error) error {
	inputError, ok := errors.AsType[*problem.InputError](err)
	if !ok {
		return err
	}
	located := *inputError
	located.Diagnostic = inputError.WithVertexNames(d.names.Name).WithSpan(d.findSpan(inputError.Item))
	return &located
}

// attachNames is attachLocation for an error about a query that is not in the text.
func (d *Document) attachNames(err error) error {
	inputError, ok := errors.AsType[*problem.InputError](err)
	if !ok {
		return err
	}
	named := *inputError
	named.Diagnostic = inputError.WithVertexNames(d.names.Name)
	return &named
}

// findSpan returns the span of an item, or nil if the item has no text of its own.
func (d *Document) findSpan(item problem.ItemRef) *diagnostic.Span {
	if d.contest != nil {
		return scan.NewSpan(d.text, d.contest.FindItem(item))
	}
	at, ok := d.queries.FindItem(item)
	if !ok {
		return nil
	}
	span := scan.NewSpan(d.queries.Text, at)
	span.Source = diagnostic.SourceQueries
	return span
}
