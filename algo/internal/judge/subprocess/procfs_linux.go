package subprocess

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"time"
)

// processStat holds fields of /proc/PID/stat.
type processStat struct {
	pid, parentPID, groupID int
	cpuTime                 time.Duration // including children that it has waited for
	isRunnable              bool          // running, waiting for a core, or stopped for this process to trace it
}

func listProcesses() (processes []processStat) {
	const clockTick = 10 * time.Millisecond
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat")
		// Field 2 is the command name in parentheses, and may contain spaces.
		fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
		if len(fields) < 15 {
			continue // the process has exited
		}
		parseField := func(number int) int { // as proc_pid_stat(5) numbers them
			value, _ := strconv.Atoi(string(fields[number-3]))
			return value
		}
		processes = append(processes, processStat{
			pid, parseField(4), parseField(5), clockTick * time.Duration(parseField(14)+parseField(15)+parseField(16)+parseField(17)),
			fields[0][0] == 'R' || fields[0][0] == 't',
		})
	}
	return processes
}

func (g processGroup) readCPUTime() (total time.Duration) {
	for _, p := range listProcesses() {
		if p.groupID == g.cmd.Process.Pid {
			total += p.cpuTime
		}
	}
	return total
}

func (g processGroup) isRunnable() bool {
	return slices.ContainsFunc(listProcesses(), func(p processStat) bool { return p.groupID == g.cmd.Process.Pid && p.isRunnable })
}

// readMemory returns the largest peak resident set size among the program and the descendants of its main thread.
func (g processGroup) readMemory() (maxBytes int64) {
	for pids := []int{g.cmd.Process.Pid}; len(pids) > 0; pids = pids[1:] {
		maxBytes = max(maxBytes, readMemoryStatus(pids[0]).peakBytes)
		for _, field := range readProcessFields(pids[0], "task/"+strconv.Itoa(pids[0])+"/children", "") {
			if pid, err := strconv.Atoi(string(field)); err == nil {
				pids = append(pids, pid)
			}
		}
	}
	return maxBytes
}

// readProcessFields returns the fields of the file /proc/PID/name that follow the first occurrence of separator.
func readProcessFields(pid int, name, separator string) [][]byte {
	text, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/" + name) // empty if the process has exited
	_, rest, _ := bytes.Cut(text, []byte(separator))
	return bytes.Fields(rest)
}

// readMemoryStatus returns the peak resident set size and the size of the main thread's stack.
func readMemoryStatus(pid int) (usage exitUsage) {
	fields := readProcessFields(pid, "status", "\nVmPeak:")
	for i := 1; i < len(fields); i++ {
		switch kibibytes, _ := strconv.ParseInt(string(fields[i]), 10, 64); string(fields[i-1]) {
		case "VmHWM:":
			usage.peakBytes = kibibytes << 10
		case "VmStk:":
			usage.stackBytes = kibibytes << 10
		}
	}
	return usage
}

// readStackDepth returns the distance from the bottom of a stopped process's stack to its stack pointer, or 0.
func readStackDepth(pid int) int64 {
	const startStackField = 28
	stat, registers := readProcessFields(pid, "stat", ") "), readProcessFields(pid, "syscall", " ")
	if len(stat) <= startStackField-3 || len(registers) < 2 {
		return 0
	}
	bottom, _ := strconv.ParseInt(string(stat[startStackField-3]), 10, 64)
	pointer, err := strconv.ParseInt(string(registers[len(registers)-2]), 0, 64)
	if err != nil {
		return 0
	}
	return bottom - pointer
}
