//go:build unix

package subprocess

import (
	"cmp"
	"os"
	"os/exec"
	"syscall"
)

func listTerminationSignals() []os.Signal {
	return []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}
}

// configureProcess sets the resource limits that programs inherit. It ignores errors, since a sandbox may deny any call.
func configureProcess() (hasJudgeStack bool) {
	var limit syscall.Rlimit
	// Disable core dumps, since shrinking repeats a crash many times.
	if syscall.Getrlimit(syscall.RLIMIT_CORE, &limit) == nil {
		limit.Cur = 0
		_ = syscall.Setrlimit(syscall.RLIMIT_CORE, &limit)
	}
	reaper.enable()
	return syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) == nil && limit.Max >= judgeStackBytes
}

// judgeStackBytes is the default stack limit. It is finite, so that infinite recursion crashes before it exhausts memory.
const judgeStackBytes = 512 << 20

// setStackLimit sets the stack limit that programs inherit, up to the hard limit. It returns the limit in effect, or 0.
func setStackLimit(stackBytes int64) int64 {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) != nil {
		return 0
	}
	setLimit(&limit.Cur, limit.Max, cmp.Or(stackBytes, judgeStackBytes))
	if syscall.Setrlimit(syscall.RLIMIT_STACK, &limit) != nil {
		return 0
	}
	return int64(limit.Cur)
}

// setLimit is generic because the fields of Rlimit are signed on some systems.
func setLimit[T int64 | uint64](soft *T, hard T, value int64) { *soft = min(T(value), hard) }

// processGroup is a program and its descendants. The program is the group's leader.
type processGroup struct{ cmd *exec.Cmd }

func newProcessGroup(cmd *exec.Cmd) (processGroup, error) {
	cmd.SysProcAttr = newProcessAttributes()
	reaper.beginRun()
	return processGroup{cmd}, nil
}

func (g processGroup) kill() { _ = syscall.Kill(-g.cmd.Process.Pid, syscall.SIGKILL) } // ESRCH if the group is empty

// close must follow Cmd.Wait, or a failed start.
func (processGroup) close() { reaper.endRun() }
