package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// The files that receive the most recent command's output.
const (
	stdoutPath = workDirectory + "stdout"
	stderrPath = workDirectory + "stderr"
)

// command is a subprocess whose standard streams are files.
type command struct {
	args               []string
	stdinPath          string // optional
	expectedStatus     int
	expectedOutputPath string // optional
}

func newCommand(args ...string) command { return command{args: args} }

func newCLICommand(args ...string) command { return command{args: append([]string{cliPath}, args...)} }

func newShellCommand(script string) command { return newCommand("sh", "-c", script) }

// run returns the wall time in milliseconds. It panics on an unexpected exit status or output.
func (c command) run() float64 {
	process := exec.Command(c.args[0], c.args[1:]...)
	stdout, stderr := mustGet(os.Create(stdoutPath)), mustGet(os.Create(stderrPath))
	defer func() { must(stdout.Close()); must(stderr.Close()) }()
	process.Stdout, process.Stderr = stdout, stderr
	if c.stdinPath != "" {
		stdin := mustGet(os.Open(c.stdinPath))
		defer func() { must(stdin.Close()) }()
		process.Stdin = stdin
	}
	start := time.Now()
	err := process.Run()
	duration := getElapsedMs(start)
	if process.ProcessState.ExitCode() != c.expectedStatus {
		panic(fmt.Sprintf("%v: expected exit status %d, got %v\n%s", c.args, c.expectedStatus, err, readFile(stderrPath)))
	}
	if c.expectedOutputPath != "" && !bytes.Equal(readFile(stdoutPath), readFile(c.expectedOutputPath)) {
		panic(fmt.Sprintf("%v: output differs from %s", c.args, c.expectedOutputPath))
	}
	return duration
}

func getElapsedMs(start time.Time) float64 { return time.Since(start).Seconds() * 1000 }

func readFile(path string) []byte { return mustGet(os.ReadFile(path)) }

// saveOutput runs the command once, moves its standard output to path, and returns path.
func (c command) saveOutput(path string) string {
	c.run()
	must(os.Rename(stdoutPath, path))
	return path
}

// measureTime returns the median wall time in milliseconds.
func (c command) measureTime() float64 { return sampleMedian(c.run) }

// measurePeakMegabytes returns the peak RSS from time(1). The rusage of a direct child would include this process's peak.
func (c command) measurePeakMegabytes() float64 {
	flags, label, bytesPerUnit := "-v", "Maximum resident set size (kbytes):", 1024.0
	if runtime.GOOS == "darwin" {
		flags, label, bytesPerUnit = "-l", "maximum resident set size", 1
	}
	c.args = append([]string{"time", flags}, c.args...)
	c.run()
	for line := range strings.Lines(string(readFile(stderrPath))) {
		if strings.Contains(line, label) {
			var size float64
			mustGet(fmt.Sscan(strings.Replace(line, label, "", 1), &size))
			return size * bytesPerUnit / 1e6
		}
	}
	panic(fmt.Sprintf("the output of time(1) has no %q line", label))
}

// buildGoProgram compiles a main package into workDirectory, and returns the executable's path.
func buildGoProgram(name, packagePath string) string {
	newCommand("go", "build", "-o", workDirectory+name, packagePath).run()
	return workDirectory + name
}

// newBaselineCommand returns the command that runs the C++ baseline on the input, compiling it on first use.
func newBaselineCommand(in input) command {
	executable := workDirectory + in.mode
	if _, err := os.Stat(executable); err != nil {
		newCommand("g++", "-O2", "-std=c++17", "-o", executable, "scripts/baselines/"+in.mode+".cpp").run()
	}
	return command{args: []string{executable}, stdinPath: in.path, expectedOutputPath: in.answersPath}
}
