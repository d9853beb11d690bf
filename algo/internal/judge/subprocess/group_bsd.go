//go:build unix && !linux

package subprocess

import (
	"runtime"
	"syscall"
	"time"
)

func newProcessAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// readCPUTime returns 0, since there is no procfs. Only wall-clock time counts.
func (processGroup) readCPUTime() time.Duration { return 0 }

func (g processGroup) start() error { return g.cmd.Start() }

// readMemory returns 0, so the memory limit is checked only after the run.
func (processGroup) readMemory() int64 { return 0 }

func (processGroup) waitForLeaderExit() exitUsage { return exitUsage{} }

// readFinalMemory returns the peak resident set size of a program that has been waited for.
func (g processGroup) readFinalMemory() int64 {
	usage, ok := g.cmd.ProcessState.SysUsage().(*syscall.Rusage)
	switch {
	case !ok:
		return 0
	case runtime.GOOS == "darwin":
		return int64(usage.Maxrss)
	}
	return int64(usage.Maxrss) << 10
}

// reaper is a no-op: descendants that leave their program's process group are not killed.
var reaper subreaper

type subreaper struct{}

func (subreaper) enable()   {}
func (subreaper) beginRun() {}
func (subreaper) endRun()   {}

func (processGroup) isRunnable() bool { return false }
