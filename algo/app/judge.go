//go:build !core

package app

import (
	"cmp"
	"context"
	"time"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/judge"
	"chokepoint/algo/internal/judge/shrink"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
)

// The default limits of one run.
const (
	DefaultTimeLimit   = 2 * time.Second
	DefaultMemoryBytes = 512 << 20
)

// JudgeOptions configures a Judge. Only Problem is required.
type JudgeOptions struct {
	Problem string
	// TimeLimit bounds one run. It is DefaultTimeLimit if zero.
	TimeLimit time.Duration
	// TimeAllowance is the factor by which the Runner may be slower than native code: WasmTimeAllowance, or else 0.
	TimeAllowance float64
	// MemoryBytes bounds one run's peak memory. It is DefaultMemoryBytes if zero.
	MemoryBytes int64
	// StackBytes bounds the stack. Zero selects the Runner's default.
	StackBytes int64
	// Signed writes events in the format with signed channel numbers. If it is false, the format is detected.
	Signed bool
	// Exact compares the output byte for byte, except that CRLF equals LF.
	Exact bool
	// BuildChecked, unless nil, builds the program with checks for undefined behavior. It is called at most once,
	// after a failure. If it returns an error or a nil Runner, the failure is reported as it is.
	BuildChecked func(ctx context.Context) (Runner, error)

	// HasSmallStack means that the Runner's stack is smaller than a contest judge's.
	HasSmallStack bool
	// HasNarrowLong means that the program uses long or size_t, and was built with their 32-bit width.
	HasNarrowLong bool
	// CallsFreopen means that the program calls freopen, and that the Runner does not follow it.
	CallsFreopen bool
}

// Judge tests one program against one problem. It is not safe for concurrent use.
type Judge struct {
	engine         judge.Judge
	options        JudgeOptions // BuildChecked is nil once it has been called
	checkedRunner  Runner
	isFormatChosen bool
}

// NewJudge returns a Judge for the program that runner executes.
func NewJudge(runner Runner, options JudgeOptions) (*Judge, error) {
	p, err := registry.Find(options.Problem)
	if err != nil {
		return nil, err
	}
	if options.Signed && !p.HasEvents {
		return nil, newArgumentError("judge.noSignedFormat", diagnostic.Literal(p.Name))
	}
	engine := judge.Judge{
		Problem: p, Runner: runner, Signed: options.Signed, Exact: options.Exact,
		TimeLimit: cmp.Or(options.TimeLimit, DefaultTimeLimit), TimeAllowance: options.TimeAllowance,
		MemoryBytes: cmp.Or(options.MemoryBytes, DefaultMemoryBytes), StackBytes: options.StackBytes,
	}
	return &Judge{engine: engine, options: options, isFormatChosen: options.Signed}, nil
}

// detectFormat chooses the input format on its first call. It returns a note if it has detected the signed format.
func (j *Judge) detectFormat(ctx context.Context) (notes []diagnostic.Message, err error) {
	if !j.isFormatChosen {
		j.engine.Signed, err = j.engine.DetectSignedFormat(ctx)
		j.isFormatChosen = err == nil
	}
	if j.engine.Signed && !j.options.Signed {
		notes = append(notes, diagnostic.NewMessage("judge.signedFormatDetected"))
	}
	return notes, err
}

// IsSigned reports whether the program receives events as signed channel numbers. It is final after the first test.
func (j *Judge) IsSigned() bool { return j.engine.Signed }

// loadContest parses and validates a contest input.
func loadContest(p *problem.Problem, source Source) (*Document, error) {
	d, _ := Load(source, LoadOptions{Mode: p.Name, Kind: InputContest})
	return d, d.Validate() // includes Load's error
}

// TestCase is a user's input, without the corner cases that a correct program need not handle.
type TestCase struct {
	// Warning says how the test case differs from its source. It is zero if they are equal.
	Warning diagnostic.Message

	input    *problem.Input
	isSigned bool
}

// LoadTestCase parses and normalizes a contest input. It rejects one on which a correct program might still fail.
func LoadTestCase(problemName string, source Source) (*TestCase, error) {
	p, err := registry.Find(problemName)
	if err != nil {
		return nil, err
	}
	d, err := loadContest(p, source)
	if err != nil {
		return nil, err
	}
	test := &TestCase{input: shrink.Normalize(p, d.input), isSigned: d.contest.Signed}
	if err := shrink.ValidateTestCase(p, test.input); err != nil {
		return nil, diagnostic.FromError(err).WithNote("judge.invalidTestCase")
	}
	if test.input.Size() != d.input.Size() || len(test.input.Pairs) != len(d.input.Pairs) {
		test.Warning = diagnostic.NewMessage("judge.inputNormalized")
	} else if d.contest.CheckLayout(source.Bytes) != nil {
		test.Warning = diagnostic.NewMessage("judge.inputReformatted")
	}
	return test, nil
}

// RunOnInput runs the program once on a valid input, which it receives in the contest's layout and in the format that
// it reads. The result is diagnosed like a failure, but not shrunk; its verdict may be VerdictAccepted.
func (j *Judge) RunOnInput(ctx context.Context, document *Document) (*Failure, error) {
	p := j.engine.Problem
	if err := document.Validate(); err != nil {
		return nil, err
	}
	if document.problem != p {
		return nil, newArgumentError("judge.otherProblem", diagnostic.Literal(p.Name))
	}
	notes, err := j.detectFormat(ctx)
	if err != nil {
		return nil, err
	}
	result, err := j.engine.RunTest(ctx, document.input)
	if err != nil {
		return nil, err
	}
	failure := j.newFailure(result)
	failure.notes = notes
	if result.Verdict.IsFailure() {
		if err := shrink.ValidateTestCase(p, document.input); err != nil {
			failure.notes = append(failure.notes, diagnostic.NewMessage("judge.outsideContestRules", diagnostic.FromError(err).Message))
		}
		failure = j.runChecked(ctx, failure)
	}
	return failure, ctx.Err()
}
