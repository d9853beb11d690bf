package subprocess

import (
	"errors"
	"sync/atomic"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A program is traced only to stop it at its exit, while /proc still describes its memory. The ru_maxrss of wait4 is
// no substitute, since Linux starts it at the parent's peak.

// isTracingDenied is set once the system has refused ptrace. Memory is then sampled, and a stack overflow is not named.
var isTracingDenied atomic.Bool

func newProcessAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL, Ptrace: !isTracingDenied.Load()}
}

func (g processGroup) start() error {
	err := g.cmd.Start()
	if g.cmd.SysProcAttr.Ptrace && (errors.Is(err, unix.EPERM) || errors.Is(err, unix.ENOSYS)) {
		isTracingDenied.Store(true)
		return errTracingDenied
	}
	return err
}

// waitForLeaderExit blocks until the program exits, without reaping it, and then kills its group,
// so that Cmd.Wait does not wait for descendants that have inherited the output pipes.
func (g processGroup) waitForLeaderExit() (usage exitUsage) {
	const codeTrapped = 4 // CLD_TRAPPED
	pid, isFirstStop := g.cmd.Process.Pid, true
	for {
		var child unix.Siginfo
		switch err := unix.Waitid(unix.P_PID, pid, &child, unix.WEXITED|unix.WNOWAIT, nil); {
		case errors.Is(err, unix.EINTR):
			continue
		case err != nil:
			return usage
		case child.Code != codeTrapped:
			g.kill()
			return usage
		}
		// Each request fails if the program has been killed meanwhile, which the next Waitid reports.
		var stop unix.Siginfo
		_, _, _ = unix.Syscall6(unix.SYS_PTRACE, unix.PTRACE_GETSIGINFO, uintptr(pid), 0, uintptr(unsafe.Pointer(&stop)), 0, 0)
		signal := int(stop.Signo)
		switch isTrap := signal == int(unix.SIGTRAP); {
		case isTrap && isFirstStop:
			_ = unix.PtraceSetOptions(pid, unix.PTRACE_O_TRACEEXIT|unix.PTRACE_O_TRACEEXEC)
			signal, isFirstStop = 0, false
		case isTrap && stop.Code>>8 == unix.PTRACE_EVENT_EXEC:
			signal = 0
		case isTrap && stop.Code>>8 == unix.PTRACE_EVENT_EXIT:
			signal, usage = 0, readExitUsage(pid)
		}
		_ = unix.PtraceCont(pid, signal)
	}
}

// readExitUsage requires a program that is stopped at its exit.
func readExitUsage(pid int) exitUsage {
	usage := readMemoryStatus(pid)
	if status, err := unix.PtraceGetEventMsg(pid); err == nil && unix.WaitStatus(status).Signal() == unix.SIGSEGV {
		usage.crashStackDepth = readStackDepth(pid)
	}
	return usage
}

// readFinalMemory returns the peak of the program and of the descendants that it has waited for, or 0 if the peak of
// this process hides it.
func (g processGroup) readFinalMemory() int64 {
	const accountingErrorKiB = 4 << 10 // the kernel's per-CPU counters are approximate
	var own syscall.Rusage
	usage, ok := g.cmd.ProcessState.SysUsage().(*syscall.Rusage)
	if !ok || syscall.Getrusage(syscall.RUSAGE_SELF, &own) != nil || usage.Maxrss <= own.Maxrss+accountingErrorKiB {
		return 0
	}
	return int64(usage.Maxrss) << 10 //nolint:unconvert // Maxrss is an int32 on 32-bit systems.
}
