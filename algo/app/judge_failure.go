//go:build !core

package app

import (
	"bytes"
	"cmp"
	"context"
	"time"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/judge"
	"chokepoint/algo/internal/judge/diagnose"
	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/judge/shrink"
)

// maxSmallSize is the largest n, m and q of an input that no polynomial algorithm is too slow for.
const maxSmallSize = 60

func isSmall(size Size) bool { return max(size.N, size.M, size.Q) <= maxSmallSize }

// Failure is one run of the program, with what is known about the cause of its verdict.
type Failure struct {
	// ProgramResult is that of the plain build, except that Verdict is VerdictRuntimeError if a fault was found.
	ProgramResult
	// Input is the program's standard input.
	Input []byte
	// IsNondeterministic means that another run on the same input had a different result.
	IsNondeterministic bool
	// Origin says which test failed first. Only Grade sets it.
	Origin diagnostic.Message
	// ShrinkOutcome says how far the input was shrunk. It is zero if shrinking was not tried.
	ShrinkOutcome diagnostic.Message
	// ShrinkTimedOut means that a longer timeout may give a smaller input.
	ShrinkTimedOut bool

	judge     *Judge
	result    *judge.TestResult
	fault     *diagnose.Fault // nil if none was found
	scaling   judge.Scaling   // zero unless a large input has timed out
	isMinimal bool            // shrinking ran to completion
	notes     []diagnostic.Message
}

func (j *Judge) newFailure(result *judge.TestResult) *Failure {
	f := &Failure{ProgramResult: result.RunResult, Input: result.Stdin, judge: j, result: result}
	if result.Verdict.IsFailure() {
		if f.fault = diagnose.ParseFault(result.Stderr); f.fault != nil {
			f.Verdict = VerdictRuntimeError
		}
	}
	return f
}

// failureSource is a failed run before it is minimized.
type failureSource struct {
	result             *judge.TestResult
	options            generate.Options // zero unless the input was generated
	isNondeterministic bool
}

// minimizeFailure shrinks the input within timeout, unless the program is only slow, and checks that the failure repeats.
func (j *Judge) minimizeFailure(ctx context.Context, source failureSource, timeout time.Duration, onProgress func(diagnostic.Message)) *Failure {
	p, best := j.engine.Problem, source.result
	var scaling judge.Scaling
	if best.Verdict == VerdictTimeLimitExceeded && best.Input != nil && best.Input.N > maxSmallSize {
		onProgress(diagnostic.NewMessage("judge.scalingProgress"))
		// Inputs of another shape than the failure's can show that the program is slow, but not that it is fast.
		options := cmp.Or(source.options, generate.Options{Shape: "deep", Size: best.Input.Size()})
		if measured, err := j.engine.MeasureScaling(ctx, options); err == nil && (measured.IsSlow || options == source.options) {
			scaling = measured
		}
	}
	var outcome diagnostic.Message
	var isComplete, timedOut bool
	if !scaling.IsSlow && best.Input != nil && shrink.ValidateTestCase(p, best.Input) == nil {
		reportSize := func(size Size) { onProgress(diagnostic.NewMessage("judge.shrinkProgress", describeSize(p, size))) }
		reportSize(best.Input.Size())
		best, isComplete = j.engine.Shrink(ctx, best, timeout, reportSize)
		switch size := describeSize(p, best.Input.Size()); {
		case isComplete:
			outcome = diagnostic.NewMessage("judge.shrinkComplete", size)
		case ctx.Err() != nil:
			outcome = diagnostic.NewMessage("judge.shrinkInterrupted", size)
		default:
			outcome, timedOut = diagnostic.NewMessage("judge.shrinkTimedOut", size), true
		}
	}
	f := j.newFailure(best)
	f.scaling, f.ShrinkOutcome, f.ShrinkTimedOut, f.isMinimal = scaling, outcome, timedOut, isComplete
	f.IsNondeterministic = source.isNondeterministic || j.engine.IsNondeterministic(ctx, best)
	return f
}

// runChecked runs the checked build on the failure's input. It returns f itself unless that build locates a fault.
func (j *Judge) runChecked(ctx context.Context, f *Failure) *Failure {
	// The checks cost time and memory, for which the program is not judged.
	const memoryFactor = 4
	if f.fault != nil && f.fault.Line > 0 || ctx.Err() != nil {
		return f
	}
	if build := j.options.BuildChecked; build != nil {
		j.options.BuildChecked = nil
		if runner, err := build(ctx); err == nil {
			j.checkedRunner = runner
		}
	}
	if j.checkedRunner == nil {
		return f
	}
	checked := j.engine
	checked.Runner, checked.MemoryBytes = j.checkedRunner, memoryFactor*checked.MemoryBytes
	if f.Verdict != VerdictTimeLimitExceeded {
		checked.TimeLimit += 4 * f.Time()
	}
	result, err := checked.RunData(ctx, f.result.TestData)
	if err != nil || result.Verdict != VerdictRuntimeError {
		return f
	}
	// The checked build has larger stack frames, so only a crash of the plain build can be a stack overflow.
	fault := diagnose.ParseFault(result.Stderr)
	if fault == nil || fault.IsStackOverflow && f.Verdict != VerdictRuntimeError {
		return f
	}
	located := *f
	located.fault, located.Verdict = fault, VerdictRuntimeError
	return &located
}

// SizeTiming is the program's time on an input of one size.
type SizeTiming = judge.Timing

// Diagnosis explains a Failure.
type Diagnosis struct {
	// Causes describes the verdict, unless that is a plain wrong answer. The first is the most specific.
	Causes []diagnostic.Message
	// Line is the source line at fault, from 1, or 0 if it is unknown.
	Line int
	// FaultText is the line of standard error that names the fault, or "".
	FaultText string
	// Timings lists the time at each size, after a timeout on a large input.
	Timings []SizeTiming
	// Comparison is nil unless the program printed a wrong answer to a valid input.
	Comparison *Comparison
	// QueryNumber is the first query, from 1, whose answer is wrong or missing, or 0 if no one query is at fault.
	QueryNumber int
	// Explanation justifies that query's expected answer. It is nil if QueryNumber is 0.
	Explanation *Explanation
	// Hints lists likely causes and caveats.
	Hints []diagnostic.Message
}

// Diagnose explains the failure.
func (f *Failure) Diagnose() (*Diagnosis, error) {
	d := &Diagnosis{Causes: f.ListCauses(), Hints: f.listHints()}
	if f.fault != nil {
		d.Line, d.FaultText = f.fault.Line, f.fault.Text
	} else {
		d.Timings = f.scaling.Timings
	}
	if f.result.Verdict != VerdictWrongAnswer || f.result.Input == nil {
		return d, nil
	}
	document, _ := Load(Source{Bytes: f.Input}, LoadOptions{Mode: f.judge.options.Problem, Kind: InputContest})
	solution, err := document.Solve(nil) // includes Load's error
	if err != nil {
		return nil, err
	}
	d.Comparison = &Comparison{solution, f.result.Report}
	if f.Verdict == VerdictWrongAnswer && !f.hasEmptyOutput() && d.Comparison.FirstMismatch() > 0 {
		d.QueryNumber = d.Comparison.FirstMismatch()
		d.Explanation, err = document.ExplainQuery(d.QueryNumber, 0)
	}
	return d, err
}

// DescribeTiming describes one of Diagnosis.Timings.
func (f *Failure) DescribeTiming(timing SizeTiming) diagnostic.Message {
	size, seconds := describeSize(f.judge.engine.Problem, timing.Size), judge.FormatSeconds(timing.Time)
	if timing.TimedOut {
		return diagnostic.NewMessage("judge.timingOverLimit", seconds, size)
	}
	return diagnostic.NewMessage("judge.timing", seconds, size)
}

func (f *Failure) hasEmptyOutput() bool { return len(bytes.TrimSpace(f.Stdout)) == 0 }

// Summary describes the cause in one sentence. It is zero for an accepted run.
func (f *Failure) Summary() diagnostic.Message {
	if causes := f.ListCauses(); len(causes) > 0 {
		return causes[0]
	}
	if f.Verdict == VerdictWrongAnswer {
		return f.result.Report.Summary()
	}
	return diagnostic.Message{}
}

// ListCauses returns Diagnosis.Causes.
func (f *Failure) ListCauses() (causes []diagnostic.Message) {
	engine := f.judge.engine
	if f.fault != nil {
		causes = append(causes, f.fault.Message)
	}
	if !f.Cause.IsZero() {
		causes = append(causes, f.Cause)
	}
	switch f.result.Verdict {
	case VerdictWrongAnswer:
		if f.result.Input == nil {
			causes = append(causes, f.result.Report.Summary())
		}
	case VerdictRuntimeError:
		causes = append(causes, diagnostic.NewMessage("judge.crashed", diagnostic.Literal(f.ExitStatus)))
	case VerdictTimeLimitExceeded:
		causes = append(causes, diagnostic.NewMessage("judge.timedOut", diagnostic.Literal(engine.MaxRunTime().String())))
		switch {
		case f.fault != nil:
		case f.scaling.IsSlow:
			causes = append(causes, diagnostic.NewMessage("judge.onlySlow"))
		case f.result.Input != nil && isSmall(f.result.Input.Size()):
			causes = append(causes, diagnostic.NewMessage("judge.hangsOnSmallInput"))
		case len(f.scaling.Timings) > 1:
			causes = append(causes, diagnostic.NewMessage("judge.hangsSuddenly"))
		}
	case VerdictMemoryLimitExceeded:
		if f.MemoryBytes > engine.MemoryBytes {
			causes = append(causes, diagnostic.NewMessage("judge.memoryUsed", diagnostic.Count((f.MemoryBytes+1<<20-1)>>20), diagnostic.Count(engine.MemoryBytes>>20)))
		} else {
			causes = append(causes, diagnostic.NewMessage("judge.memoryRequested", diagnostic.Count(engine.MemoryBytes>>20)))
		}
	case VerdictOutputLimitExceeded:
		causes = append(causes, diagnostic.NewMessage("judge.outputOverflowed", diagnostic.Count(len(f.Stdout))))
	}
	return causes
}

func (f *Failure) listHints() []diagnostic.Message {
	const minVerticesForDeepRecursion = 1001
	hints, options, in := append([]diagnostic.Message(nil), f.notes...), f.judge.options, f.result.Input
	if !f.Verdict.IsFailure() {
		return hints
	}
	if f.IsNondeterministic {
		hints = append(hints, diagnostic.NewMessage("judge.nondeterministic"))
	} else if f.isMinimal && !isSmall(in.Size()) {
		hints = append(hints, diagnostic.NewMessage("judge.sizeIsTheClue", describeSize(f.judge.engine.Problem, in.Size())))
	}
	if options.CallsFreopen && f.hasEmptyOutput() {
		hints = append(hints, diagnostic.NewMessage("judge.callsFreopen"))
	} else if f.Verdict == VerdictWrongAnswer && f.hasEmptyOutput() {
		hints = append(hints, diagnostic.NewMessage("judge.emptyOutput"))
	}
	if options.HasSmallStack && f.Verdict == VerdictRuntimeError && in != nil && in.N >= minVerticesForDeepRecursion {
		hints = append(hints, diagnostic.NewMessage("judge.smallStack"))
	}
	if options.HasNarrowLong {
		hints = append(hints, diagnostic.NewMessage("judge.narrowLong"))
	}
	return hints
}
