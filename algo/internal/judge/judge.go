// Package judge runs a program on valid test cases until it fails, and then shrinks the failing input.
// It executes programs only through a [Runner], so it builds for every platform, WebAssembly included.
package judge

import (
	"context"
	"strconv"
	"time"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/internal/judge/compare"
	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/problem"
)

// Judge checks a program's output against a problem's answers.
type Judge struct {
	Problem   *problem.Problem
	Runner    Runner
	TimeLimit time.Duration // for one run
	// TimeAllowance is the factor by which the Runner may be slower than native code. A correct run that ends between
	// TimeLimit and this multiple of it is inconclusive. Values up to 1 mean no allowance.
	TimeAllowance float64
	MemoryBytes   int64 // see RunLimits
	StackBytes    int64 // see RunLimits
	Signed        bool  // write events in the signed format
	Exact         bool  // compare the output byte for byte

	wallClockOnly bool // see RunLimits.WallClockOnly
}

// TestData is what one run reads, and what it must print.
type TestData struct {
	// Input is Stdin, parsed. It is nil unless it is valid and Expected holds its answers.
	Input    *problem.Input
	Stdin    []byte
	Expected []byte // one answer a line
}

// NewTestData formats and solves a valid input.
func NewTestData(p *problem.Problem, in *problem.Input, signed bool) (TestData, error) {
	answers, err := p.Solve(in, nil)
	if err != nil {
		return TestData{}, err
	}
	return TestData{in, contest.Write(p, in, signed), scan.FormatLines(answers, in.N)}, nil
}

// TestResult is a run whose output has been checked.
type TestResult struct {
	RunResult
	TestData
	Report *compare.Report // nil unless the program exited normally
}

// FailingQuery returns the index of the first query whose answer is wrong or missing, or 0 if none is known.
func (r *TestResult) FailingQuery() int {
	if r.Report == nil || len(r.Report.Mismatches) == 0 {
		return 0
	}
	return int(r.Report.Mismatches[0])
}

// RunTest runs the program on one valid input. It returns the Runner's error, if any.
func (j Judge) RunTest(ctx context.Context, in *problem.Input) (*TestResult, error) {
	data, err := NewTestData(j.Problem, in, j.Signed)
	if err != nil {
		return nil, err
	}
	return j.RunData(ctx, data)
}

// MaxRunTime returns the time after which a run is stopped: the time limit with its allowance.
func (j Judge) MaxRunTime() time.Duration {
	return max(j.TimeLimit, time.Duration(float64(j.TimeLimit)*j.TimeAllowance))
}

// RunData runs the program on data.Stdin. It returns the Runner's error, if any.
func (j Judge) RunData(ctx context.Context, data TestData) (*TestResult, error) {
	run, err := j.Runner.Run(ctx, data.Stdin, RunLimits{
		Time: j.MaxRunTime(), WallClockOnly: j.wallClockOnly, MemoryBytes: j.MemoryBytes, StackBytes: j.StackBytes,
		OutputBytes: 4*len(data.Expected) + 1<<20, // the answers in UTF-16 with CRLF, plus 1 MiB of debug output
	})
	if err != nil {
		return nil, err
	}
	result := &TestResult{RunResult: run, TestData: data}
	if run.Verdict != VerdictAccepted {
		return result, nil
	}
	switch result.Report = compare.Outputs(data.Expected, run.Stdout, j.Exact); {
	case !result.Report.Matches():
		result.Verdict = VerdictWrongAnswer
	case j.TimeAllowance > 1 && run.Time() > j.TimeLimit:
		result.Verdict = VerdictInconclusive
		result.Cause = diagnostic.NewMessage("judge.withinAllowance", FormatSeconds(run.Time()), FormatSeconds(j.TimeLimit))
	}
	return result, nil
}

// FormatSeconds renders a duration as a number of seconds with two decimals.
func FormatSeconds(duration time.Duration) diagnostic.Literal {
	return diagnostic.Literal(strconv.FormatFloat(duration.Seconds(), 'f', 2, 64))
}

func (j Judge) runGeneratedTest(ctx context.Context, options generate.Options) (*TestResult, error) {
	in, err := generate.Input(j.Problem, options)
	if err != nil {
		return nil, err
	}
	return j.RunTest(ctx, in)
}
