// Package subprocess is the [judge.Runner] for native programs. It does not sandbox them.
package subprocess

import (
	"bytes"
	"context"
	"debug/elf"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/judge"
)

// pipeCloseTimeout bounds the wait for descendants that keep the output pipes open after the program has exited.
const pipeCloseTimeout = time.Second

var (
	errTimeLimit   = errors.New("time limit exceeded")
	errMemoryLimit = errors.New("memory limit exceeded")
	// errTracingDenied means that the program did not start, and that it will if it is started again.
	errTracingDenied = errors.New("ptrace is not permitted")
)

// Runner runs one command, without a shell. It is safe for concurrent use.
type Runner struct {
	// HasJudgeStack reports whether the stack limit can be a contest judge's 512 MiB.
	HasJudgeStack bool

	path        string
	args        []string
	directory   string // "" for the current one
	environment []string
}

// NewRunner resolves command[0], or returns a diagnostic that says why it cannot run.
//
// Where the system allows, it also changes the calling process: it raises the stack limit, disables
// core dumps, and makes the process a subreaper.
func NewRunner(command []string) (*Runner, error) {
	path, err := exec.LookPath(command[0])
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil {
		return nil, newStartError(command[0], err)
	}
	// A leak is harmless in a contest program, and LeakSanitizer fails in a traced process.
	environment := append(os.Environ(), "LSAN_OPTIONS=detect_leaks=0")
	return &Runner{HasJudgeStack: configureProcess(), path: path, args: command, environment: environment}, nil
}

// CallsFreopen reports whether the command is an executable without arguments that imports freopen.
func (r *Runner) CallsFreopen() bool {
	if len(r.args) != 1 {
		return false
	}
	executable, _ := os.ReadFile(r.path) // an unreadable file gives no evidence
	// Debug information names every function of <cstdio>, so a table of imports takes precedence.
	if file, err := elf.NewFile(bytes.NewReader(executable)); err == nil {
		if symbols, err := file.ImportedSymbols(); err == nil {
			return slices.ContainsFunc(symbols, func(s elf.ImportedSymbol) bool { return strings.HasPrefix(s.Name, "freopen") })
		}
	}
	return bytes.Contains(executable, []byte("freopen\x00"))
}

// Run implements [judge.Runner]. It kills the program's descendants before it returns.
func (r *Runner) Run(ctx context.Context, stdin []byte, limits judge.RunLimits) (judge.RunResult, error) {
	stdinFile, cleanup, err := createStdinFile(stdin)
	if err != nil {
		return judge.RunResult{}, diagnostic.New(diagnostic.CodeSystem, "subprocess.stdinFile", diagnostic.Literal(err.Error()))
	}
	defer cleanup()
	runtime.LockOSThread() // only the thread that starts a process may trace it
	defer runtime.UnlockOSThread()
	result, err := r.runProcess(ctx, stdinFile, limits)
	if errors.Is(err, errTracingDenied) {
		result, err = r.runProcess(ctx, stdinFile, limits)
	}
	if ctx.Err() != nil {
		return result, ctx.Err()
	}
	if err != nil {
		return result, newStartError(r.args[0], err)
	}
	return result, nil
}

// runProcess returns an error only if the program has not started.
func (r *Runner) runProcess(ctx context.Context, stdin *os.File, limits judge.RunLimits) (judge.RunResult, error) {
	runCtx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stdout, stderr := &limitedBuffer{maxBytes: limits.OutputBytes, onOverflow: func() { cancel(nil) }}, new(excerptBuffer)
	cmd := exec.CommandContext(runCtx, r.path)
	cmd.Args, cmd.Dir, cmd.Env = r.args, r.directory, r.environment
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = stdin, stdout, stderr, pipeCloseTimeout

	group, err := newProcessGroup(cmd)
	if err != nil {
		return judge.RunResult{}, err
	}
	defer group.close()
	var stopReason error
	cmd.Cancel = func() error { // not called once the program has been reaped
		stopReason = context.Cause(runCtx)
		group.kill()
		return cmd.Process.Kill() // in case the program has left its group
	}
	stackLimit := setStackLimit(limits.StackBytes)
	if err := group.start(); err != nil {
		return judge.RunResult{}, err
	}
	start := time.Now()
	var monitors sync.WaitGroup
	var sampledBytes int64
	monitors.Go(func() {
		if waitForTimeLimit(runCtx, limits, group.readCPUTime, group.isRunnable) {
			cancel(errTimeLimit)
		}
	})
	monitors.Go(func() {
		sampledBytes = monitorMemory(runCtx, limits.MemoryBytes, group.readMemory, func() { cancel(errMemoryLimit) })
	})
	usage := group.waitForLeaderExit()
	err = cmd.Wait()
	duration := time.Since(start)
	group.kill()
	cancel(nil)
	monitors.Wait()

	result := judge.RunResult{Stdout: stdout.data, Stderr: stderr.getBytes(), Duration: duration, MemoryBytes: max(usage.peakBytes, sampledBytes)}
	if state := cmd.ProcessState; state != nil {
		result.CPUTime, result.MemoryBytes = state.UserTime()+state.SystemTime(), max(result.MemoryBytes, group.readFinalMemory())
	}
	switch {
	case stdout.overflowed:
		result.Verdict = judge.VerdictOutputLimitExceeded
	case usage.isStackOverflow(stackLimit):
		result.Verdict, result.ExitStatus = judge.VerdictRuntimeError, cmd.ProcessState.String()
		if result.Cause = diagnostic.NewMessage("fault.stackOverflow"); stackLimit > 0 {
			result.Cause = diagnostic.NewMessage("subprocess.stackOverflow", diagnostic.Count(stackLimit>>20))
		}
	case limits.MemoryBytes > 0 && result.MemoryBytes > limits.MemoryBytes:
		if result.Verdict = judge.VerdictMemoryLimitExceeded; 2*usage.stackBytes > result.MemoryBytes {
			result.Cause = diagnostic.NewMessage("subprocess.memoryIsStack")
		}
	case errors.Is(stopReason, errTimeLimit) || result.Time() > limits.Time && result.CPUTime > 0:
		result.Verdict = judge.VerdictTimeLimitExceeded
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		result.Verdict, result.ExitStatus = judge.VerdictRuntimeError, err.Error()
	}
	return result, nil
}

// newStartError describes why the program called name did not start, with the likely remedy as a note.
func newStartError(name string, err error) error {
	info, statErr := os.Stat(name)
	exists := statErr == nil
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	d := diagnostic.New(diagnostic.CodeSystem, "subprocess.cannotRun", diagnostic.Quoted(name), diagnostic.FromSystemError(err).Message)
	if exists && errors.Is(err, fs.ErrNotExist) {
		d = diagnostic.New(diagnostic.CodeSystem, "subprocess.missingInterpreter", diagnostic.Quoted(name))
	}
	switch {
	case !exists && strings.ContainsAny(name, " |<>&;"):
		return d.WithNote("subprocess.noShell")
	case !exists || info.IsDir():
		return d
	case filepath.Base(name) == name && (errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot)):
		return d.WithNote("subprocess.useRelativePath", diagnostic.Literal("."+string(filepath.Separator)+name))
	}
	return d.WithNote("subprocess.notExecutable")
}

// NotifyContext returns a context that is canceled by Ctrl-C and other termination signals. Programs run
// outside the terminal's process group and do not receive those signals, so the caller must cancel their runs.
func NotifyContext(parent context.Context) (context.Context, context.CancelFunc) {
	signals := slices.DeleteFunc(listTerminationSignals(), func(s os.Signal) bool {
		return s != os.Interrupt && signal.Ignored(s) // as under nohup
	})
	return signal.NotifyContext(parent, signals...)
}
