package judge

import (
	"cmp"
	"context"
	"time"

	"chokepoint/algo/diagnostic"
)

// Verdict classifies one run, or a whole program.
type Verdict uint8

// The verdicts.
const (
	VerdictAccepted Verdict = iota
	VerdictWrongAnswer
	VerdictRuntimeError
	VerdictTimeLimitExceeded
	VerdictOutputLimitExceeded
	VerdictMemoryLimitExceeded
	VerdictCompileError
	// VerdictInconclusive means that the run says nothing about the program. RunResult.Cause gives the reason.
	VerdictInconclusive
	// VerdictSkipped marks a test that was not run.
	VerdictSkipped
)

// IsFailure reports whether the verdict blames the program.
func (v Verdict) IsFailure() bool {
	return v != VerdictAccepted && v != VerdictInconclusive && v != VerdictSkipped
}

// Runner executes one program on one input: a subprocess, or a wasm instance in a worker.
type Runner interface {
	// Run returns once the program has terminated. A program's failure is a verdict, not an error: the error is
	// ctx.Err(), or says why the program could not start. Up to Search.Jobs calls are concurrent.
	Run(ctx context.Context, stdin []byte, limits RunLimits) (RunResult, error)
}

// RunLimits bounds one run.
type RunLimits struct {
	// Time is the time limit. A Runner may extend it for a program that has received less CPU time than that.
	Time time.Duration
	// WallClockOnly forbids that extension.
	WallClockOnly bool
	// OutputBytes limits standard output. Standard error is unlimited.
	OutputBytes int
	// MemoryBytes limits the memory that the program uses, including its stack. Zero is unlimited.
	MemoryBytes int64
	// StackBytes limits the stack, where the Runner can. Zero selects the Runner's default.
	StackBytes int64
}

// RunResult describes one run.
type RunResult struct {
	// Verdict is VerdictAccepted after a normal exit, since a Runner does not check the output.
	Verdict Verdict
	// ExitStatus describes a runtime error, such as "exit status 3" or "signal: segmentation fault".
	ExitStatus string
	// Cause is the reason for VerdictInconclusive, or what the Runner knows about a failure. It may be zero.
	Cause       diagnostic.Message
	Stdout      []byte        // at most RunLimits.OutputBytes
	Stderr      []byte        // may be truncated
	Duration    time.Duration // wall-clock time
	CPUTime     time.Duration // 0 if unknown
	MemoryBytes int64         // peak use; 0 if unknown
}

// Time returns the time that counts against the limit: CPU time, unless that is unknown or the run timed out idle.
func (r RunResult) Time() time.Duration {
	if r.Verdict == VerdictTimeLimitExceeded && r.CPUTime < r.Duration/20 {
		return r.Duration
	}
	return min(cmp.Or(r.CPUTime, r.Duration), r.Duration)
}
