//go:build !core

package app

import (
	"slices"
	"strconv"
	"time"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/judge"
	"chokepoint/algo/internal/judge/diagnose"
)

// Types with which a front end executes the program under test.
type (
	// Runner executes one program on one input.
	Runner = judge.Runner
	// RunLimits bounds one run.
	RunLimits = judge.RunLimits
	// ProgramResult is what a Runner returns for one run.
	ProgramResult = judge.RunResult
	// Verdict classifies one run, or a whole program.
	Verdict = judge.Verdict
)

// The verdicts.
const (
	VerdictAccepted            = judge.VerdictAccepted
	VerdictWrongAnswer         = judge.VerdictWrongAnswer
	VerdictRuntimeError        = judge.VerdictRuntimeError
	VerdictTimeLimitExceeded   = judge.VerdictTimeLimitExceeded
	VerdictOutputLimitExceeded = judge.VerdictOutputLimitExceeded
	VerdictMemoryLimitExceeded = judge.VerdictMemoryLimitExceeded
	VerdictCompileError        = judge.VerdictCompileError
	VerdictInconclusive        = judge.VerdictInconclusive
	VerdictSkipped             = judge.VerdictSkipped
)

// VerdictInfo is a Verdict as the page shows it.
type VerdictInfo struct {
	Key   string `js:"key"` // such as "wrong-answer", in every language
	Label string `js:"label"`
}

var verdictNames = [...]struct {
	key string
	id  diagnostic.MessageID
}{
	VerdictAccepted:            {"accepted", "judge.accepted"},
	VerdictWrongAnswer:         {"wrong-answer", "judge.wrongAnswer"},
	VerdictRuntimeError:        {"runtime-error", "judge.runtimeError"},
	VerdictTimeLimitExceeded:   {"time-limit-exceeded", "judge.timeLimitExceeded"},
	VerdictOutputLimitExceeded: {"output-limit-exceeded", "judge.outputLimitExceeded"},
	VerdictMemoryLimitExceeded: {"memory-limit-exceeded", "judge.memoryLimitExceeded"},
	VerdictCompileError:        {"compile-error", "judge.compileError"},
	VerdictInconclusive:        {"inconclusive", "judge.inconclusive"},
	VerdictSkipped:             {"skipped", "judge.skipped"},
}

// DescribeVerdict returns a verdict's name.
func DescribeVerdict(verdict Verdict) diagnostic.Message {
	return diagnostic.NewMessage(verdictNames[verdict].id)
}

// NewVerdictInfo renders a verdict for the page.
func NewVerdictInfo(verdict Verdict, printer diagnostic.Printer) VerdictInfo {
	return VerdictInfo{verdictNames[verdict].key, printer.Render(DescribeVerdict(verdict))}
}

// WasmTimeAllowance is the JudgeOptions.TimeAllowance of a program that runs as WebAssembly.
const WasmTimeAllowance = 2

// WasmRun is the outcome of one run in the browser, without its output.
type WasmRun struct {
	// Outcome is "exited", "trapped", "timeout", "memory-limit", "output-limit", "call-stack-exhausted" or "unsupported".
	Outcome     string  `js:"outcome"`
	ExitCode    int     `js:"exitCode"`
	TrapMessage string  `js:"trapMessage"`
	DurationMs  float64 `js:"durationMs"`
	MemoryBytes float64 `js:"memoryBytes"`
}

// ToProgramResult classifies the outcome.
func (r WasmRun) ToProgramResult(stdout, stderr []byte) ProgramResult {
	result := ProgramResult{Stdout: stdout, Stderr: stderr, Duration: time.Duration(r.DurationMs * float64(time.Millisecond)), MemoryBytes: int64(r.MemoryBytes)}
	switch r.Outcome {
	case "exited":
		if r.ExitCode != 0 {
			result.Verdict, result.ExitStatus = VerdictRuntimeError, "exit status "+strconv.Itoa(r.ExitCode)
		}
	case "trapped":
		result.Verdict, result.ExitStatus = VerdictRuntimeError, r.TrapMessage
	case "timeout":
		result.Verdict = VerdictTimeLimitExceeded
	case "memory-limit":
		result.Verdict = VerdictMemoryLimitExceeded
	case "output-limit":
		result.Verdict = VerdictOutputLimitExceeded
	case "call-stack-exhausted":
		result.Verdict, result.Cause = VerdictInconclusive, diagnostic.NewMessage("judge.callStackExhausted")
	default:
		result.Verdict, result.Cause = VerdictInconclusive, diagnostic.NewMessage("judge.unsupportedRun", diagnostic.Literal(r.TrapMessage))
	}
	return result
}

// SourceName is the name under which every front end compiles a program.
const SourceName = diagnose.SourceName

// CompileOutcome is the outcome of compiling a source file under SourceName.
type CompileOutcome struct {
	Log       string `js:"log"`
	Succeeded bool   `js:"succeeded"`
	TimedOut  bool   `js:"timedOut"`
}

// CompilerDiagnosticInfo is one error or warning of a compiler.
type CompilerDiagnosticInfo struct {
	Line    int    `js:"line"`   // from 1; 0 if unknown
	Column  int    `js:"column"` // from 1, in bytes for Clang; 0 if unknown
	IsError bool   `js:"isError"`
	Message string `js:"message"`
}

// CompileInfo describes a CompileOutcome.
type CompileInfo struct {
	// Verdict is accepted, compile-error, or inconclusive if the browser's compiler has timed out.
	Verdict VerdictInfo `js:"verdict"`
	// Summary is the first error, or "" if the source has compiled.
	Summary     string                   `js:"summary"`
	Diagnostics []CompilerDiagnosticInfo `js:"diagnostics"`
}

// Describe parses the log. isBrowser explains the errors that come from the limits of WebAssembly.
func (o CompileOutcome) Describe(isBrowser bool, printer diagnostic.Printer) CompileInfo {
	diagnostics := diagnose.ParseCompileLog(o.Log, isBrowser)
	verdict, summary := VerdictCompileError, diagnostic.NewMessage("judge.compileFailed")
	switch first := slices.IndexFunc(diagnostics, func(d diagnose.CompilerDiagnostic) bool { return d.IsError }); {
	case o.Succeeded:
		verdict, summary = VerdictAccepted, diagnostic.Message{}
	case o.TimedOut:
		if summary = diagnostic.NewMessage("judge.compileTimedOut"); isBrowser {
			verdict = VerdictInconclusive
		}
	case first >= 0:
		if summary = diagnostics[first].Message; diagnostics[first].Line > 0 {
			summary = diagnostic.NewMessage("fault.atLine", diagnostic.Integer(diagnostics[first].Line), summary)
		}
	}
	info := CompileInfo{NewVerdictInfo(verdict, printer), printer.Render(summary), []CompilerDiagnosticInfo{}}
	for _, d := range diagnostics {
		info.Diagnostics = append(info.Diagnostics, CompilerDiagnosticInfo{d.Line, d.Column, d.IsError, printer.Render(d.Message)})
	}
	return info
}
