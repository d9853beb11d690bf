//go:build !core

package app

import (
	"context"
	"time"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/judge"
)

// StressOptions configures Judge.Stress.
type StressOptions struct {
	// TestCase, unless nil, is run instead of a search. Its signed format implies JudgeOptions.Signed.
	TestCase *TestCase
	Seed     uint64
	// Jobs is the maximum number of concurrent runs. It is 1 if zero.
	Jobs int
	// SearchDuration is the time after which no run starts, except that one input of contest size always runs.
	SearchDuration time.Duration
	// ShrinkTimeout bounds shrinking. Zero disables it.
	ShrinkTimeout time.Duration

	// OnProgress receives a transient status, from one goroutine at a time. It may be nil.
	OnProgress func(diagnostic.Message)
	// OnMessage receives each of StressResult.Messages as it is produced. It may be nil.
	OnMessage func(diagnostic.Message)
}

// StressResult is the result of Judge.Stress.
type StressResult struct {
	// Messages reports the outcome of the search, and then of shrinking.
	Messages []diagnostic.Message
	// Failure is the smallest failure found, or nil.
	Failure *Failure
	// PassedCount is the number of generated inputs that the program passed.
	PassedCount int
	// SizeRanges counts the passed inputs by size, after a search without a failure.
	SizeRanges []SizeRange
	// Statistics describes the largest and the slowest of those. It is zero if there are none.
	Statistics diagnostic.Message
}

// SizeRange is a range of vertex counts, with the number of its inputs that the program passed.
type SizeRange = judge.SizeRange

type stressRun struct {
	engine  judge.Judge
	options StressOptions
	result  StressResult
	source  failureSource // its result is nil until a failure is found
}

// Stress searches for an input on which the program fails, and shrinks it. The result is never nil.
// Canceling ctx is an error before a failure is found; after that, it only ends shrinking.
func (j *Judge) Stress(ctx context.Context, options StressOptions) (*StressResult, error) {
	if options.TestCase != nil && options.TestCase.isSigned {
		j.engine.Signed, j.options.Signed, j.isFormatChosen = true, true, true
	}
	notes, err := j.detectFormat(ctx)
	s := &stressRun{engine: j.engine, options: options}
	for _, note := range notes {
		s.addMessage(note)
	}
	switch {
	case err != nil && ctx.Err() == nil:
	case options.TestCase != nil:
		err = s.runTestCase(ctx)
	default:
		err = s.searchForFailure(ctx)
	}
	if s.source.result == nil {
		return &s.result, err
	}
	failure := j.minimizeFailure(ctx, s.source, options.ShrinkTimeout, s.reportProgress)
	if !failure.ShrinkOutcome.IsZero() {
		s.addMessage(failure.ShrinkOutcome)
	}
	s.result.Failure = j.runChecked(ctx, failure)
	return &s.result, nil
}

func (s *stressRun) addMessage(message diagnostic.Message) {
	s.result.Messages = append(s.result.Messages, message)
	if s.options.OnMessage != nil {
		s.options.OnMessage(message)
	}
}

func (s *stressRun) reportProgress(message diagnostic.Message) {
	if s.options.OnProgress != nil {
		s.options.OnProgress(message)
	}
}

func (s *stressRun) runTestCase(ctx context.Context) error {
	test := s.options.TestCase
	if !test.Warning.IsZero() {
		s.addMessage(test.Warning)
	}
	size := describeSize(s.engine.Problem, test.input.Size())
	result, err := s.engine.RunTest(ctx, test.input)
	switch {
	case ctx.Err() != nil:
		return diagnostic.New(diagnostic.CodeSystem, "judge.runInterrupted")
	case err != nil:
		return err
	case result.Verdict == VerdictAccepted:
		s.addMessage(diagnostic.NewMessage("judge.inputPassed", size))
		return nil
	}
	s.addMessage(diagnostic.NewMessage("judge.inputFailed", DescribeVerdict(result.Verdict), size))
	s.source.result = result
	return nil
}

func (s *stressRun) searchForFailure(ctx context.Context) error {
	search := judge.Search{Judge: s.engine, Seed: s.options.Seed, Jobs: max(1, s.options.Jobs), Duration: s.options.SearchDuration}
	search.OnProgress = func(passedCount int, next Size) {
		s.reportProgress(diagnostic.NewMessage("judge.searchProgress", diagnostic.Count(passedCount), diagnostic.Count(next.N)))
	}
	result, err := search.Run(ctx)
	s.result.PassedCount = result.PassedCount
	if err != nil && ctx.Err() == nil {
		return err
	}
	if result.TimedOutOnlyInParallel {
		s.addMessage(diagnostic.NewMessage("judge.timedOutOnlyInParallel"))
	}
	if failure, options := result.Failure, result.FailureOptions; failure != nil {
		size := describeSize(s.engine.Problem, options.Size)
		s.addMessage(diagnostic.NewMessage("judge.searchFailed", DescribeVerdict(failure.Verdict), diagnostic.Literal(options.Shape), size))
		s.source = failureSource{failure, options, result.IsNondeterministic}
		return nil
	}
	s.addMessage(diagnostic.NewMessage("judge.noFailure", diagnostic.Count(result.PassedCount)))
	s.result.SizeRanges = result.SizeRanges
	if result.PassedCount > 0 {
		s.result.Statistics = diagnostic.NewParagraph(
			diagnostic.NewMessage("judge.largestPassed", describeSize(s.engine.Problem, result.LargestSize)),
			diagnostic.NewMessage("judge.slowestPassed", judge.FormatSeconds(result.MaxRunTime)))
	}
	if err != nil {
		// An incomplete search must not count as a pass.
		return diagnostic.New(diagnostic.CodeSystem, "judge.searchInterrupted")
	}
	return nil
}
