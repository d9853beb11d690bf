package subprocess

import (
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

func listTerminationSignals() []os.Signal { return []os.Signal{os.Interrupt, syscall.SIGTERM} }

// configureProcess disables crash dialogs. It cannot raise the stack size, which Windows fixes at link time.
func configureProcess() (hasJudgeStack bool) {
	windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX)
	return false
}

func setStackLimit(int64) int64 { return 0 }

// processGroup is a program and its descendants, in a job object.
type processGroup struct {
	cmd *exec.Cmd
	job windows.Handle
}

func newProcessGroup(cmd *exec.Cmd) (processGroup, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return processGroup{}, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, _ = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	// In its own console group the program does not receive Ctrl-C, which would count as a runtime error.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
	return processGroup{cmd, job}, nil
}

func (g processGroup) start() error {
	if err := g.cmd.Start(); err != nil {
		return err
	}
	// The assignment fails if the program has already exited.
	_ = g.cmd.Process.WithHandle(func(process uintptr) { _ = windows.AssignProcessToJobObject(g.job, windows.Handle(process)) })
	return nil
}

func (g processGroup) kill()  { _ = windows.TerminateJobObject(g.job, 1) }
func (g processGroup) close() { _ = windows.CloseHandle(g.job) }

var getProcessMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")

// readMemory returns the peak working set size of the program, until Cmd.Wait releases its handle.
func (g processGroup) readMemory() int64 {
	var counters struct { // PROCESS_MEMORY_COUNTERS
		size, pageFaultCount uint32
		peakWorkingSetSize   uintptr
		_                    [7]uintptr
	}
	_ = g.cmd.Process.WithHandle(func(process uintptr) {
		_, _, _ = getProcessMemoryInfo.Call(process, uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	})
	return int64(counters.peakWorkingSetSize)
}

func (g processGroup) waitForLeaderExit() exitUsage {
	const statusStackOverflow = 0xC00000FD
	var exitCode uint32
	_ = g.cmd.Process.WithHandle(func(process uintptr) {
		_, _ = windows.WaitForSingleObject(windows.Handle(process), windows.INFINITE)
		_ = windows.GetExitCodeProcess(windows.Handle(process), &exitCode)
	})
	return exitUsage{peakBytes: g.readMemory(), hasOverflowStatus: exitCode == statusStackOverflow}
}

func (processGroup) readFinalMemory() int64 { return 0 }

func (g processGroup) readCPUTime() time.Duration {
	var accounting struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel int64 // in units of 100 ns
		_            [32]byte
	}
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&accounting)), uint32(unsafe.Sizeof(accounting)), nil)
	return 100 * time.Duration(accounting.user+accounting.kernel)
}

func (processGroup) isRunnable() bool { return false }
