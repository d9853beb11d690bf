package subprocess

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"chokepoint/algo/internal/judge"
)

const (
	// fixtureFlag makes the test binary run as the fixture program that the next argument names.
	fixtureFlag = "-fixture"
	testTimeout = 2 * time.Minute
)

func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == fixtureFlag {
		runFixture(os.Args[2])
		return
	}
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func runFixture(name string) {
	switch name {
	case "ignore-stdin":
	case "single-read":
		fmt.Print(must(os.Stdin.Read(make([]byte, must(os.Stdin.Stat()).Size()))))
	case "infinite-output":
		for {
			_, _ = os.Stdout.Write(bytes.Repeat([]byte("1"), 1000))
		}
	case "large-stderr":
		must(os.Stderr.WriteString(strings.Repeat("a", 4<<20) + "end"))
	case "crash":
		fmt.Fprint(os.Stderr, "assertion failed")
		os.Exit(3)
	case "sleep":
		time.Sleep(testTimeout)
	case "busy-loop":
		for deadline := time.Now().Add(testTimeout); time.Now().Before(deadline); {
			continue
		}
	}
}

func TestRunResults(t *testing.T) {
	const maxOutputBytes = 200_000
	stdin := make([]byte, 1<<20) // larger than a pipe's buffer
	for name, expected := range map[string]judge.RunResult{
		"ignore-stdin":    {},
		"single-read":     {Stdout: []byte("1048576")},
		"infinite-output": {Verdict: judge.VerdictOutputLimitExceeded, Stdout: bytes.Repeat([]byte("1"), maxOutputBytes)},
		"large-stderr":    {Stderr: []byte(strings.Repeat("a", stderrExcerptBytes) + "\n…\n" + strings.Repeat("a", stderrExcerptBytes-3) + "end")},
		"crash":           {Verdict: judge.VerdictRuntimeError, ExitStatus: "exit status 3", Stderr: []byte("assertion failed")},
		"sleep":           {Verdict: judge.VerdictTimeLimitExceeded},
		"busy-loop":       {Verdict: judge.VerdictTimeLimitExceeded},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			limits := judge.RunLimits{Time: testTimeout, OutputBytes: maxOutputBytes}
			if expected.Verdict == judge.VerdictTimeLimitExceeded {
				limits.Time = 200 * time.Millisecond
			}
			actual, err := must(NewRunner([]string{must(os.Executable()), fixtureFlag, name})).Run(t.Context(), stdin, limits)
			if err != nil || actual.Verdict != expected.Verdict || actual.ExitStatus != expected.ExitStatus ||
				!bytes.Equal(actual.Stdout, expected.Stdout) || !bytes.Equal(actual.Stderr, expected.Stderr) {
				t.Errorf("verdict %d, status %q, stdout %.40q, stderr %.40q, error %v", actual.Verdict, actual.ExitStatus, actual.Stdout, actual.Stderr, err)
			}
		})
	}
}

func TestTimeLimitExtendsOnlyForDescheduledProgram(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		wallClockOnly bool
		isRunnable    bool
		cpuTimes      []time.Duration // at each expected poll
	}{
		"unknown":         {cpuTimes: []time.Duration{0}},
		"exhausted":       {cpuTimes: []time.Duration{1000 * ms}},
		"sleeping":        {cpuTimes: []time.Duration{30 * ms, 30 * ms}},
		"descheduled":     {cpuTimes: []time.Duration{300 * ms, 600 * ms, 900 * ms, 1200 * ms}},
		"starved":         {isRunnable: true, cpuTimes: []time.Duration{30 * ms, 30 * ms, 30 * ms, 1000 * ms}},
		"wall clock only": {wallClockOnly: true, cpuTimes: []time.Duration{300 * ms}},
	} {
		synctest.Test(t, func(t *testing.T) {
			pollCount := 0
			exceeded := waitForTimeLimit(t.Context(), judge.RunLimits{Time: time.Second, WallClockOnly: c.wallClockOnly}, func() time.Duration {
				pollCount++
				return c.cpuTimes[min(pollCount, len(c.cpuTimes))-1]
			}, func() bool { return c.isRunnable })
			if !exceeded || pollCount != len(c.cpuTimes) {
				t.Errorf("%s: exceeded = %t after %d polls, expected %d", name, exceeded, pollCount, len(c.cpuTimes))
			}
		})
	}
}

func TestTimeLimitExtensionIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start, cpuTime := time.Now(), time.Duration(0)
		waitForTimeLimit(t.Context(), judge.RunLimits{Time: time.Second}, func() time.Duration {
			cpuTime += time.Millisecond
			return cpuTime
		}, func() bool { return false })
		if elapsed := time.Since(start).Truncate(time.Second); elapsed != 10*time.Second {
			t.Errorf("waited %v of fake time, expected 10s", elapsed)
		}
	})
}

func TestStartErrorsSuggestRemedy(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a.cpp", []byte("int main() {}"), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, expected := range map[string]string{
		"no-such-program": `cannot run "no-such-program"`,
		"./a < input":     "no shell is used",
		"a.cpp":           "for the file in the current directory",
		"./a.cpp":         "compile a source file first",
	} {
		if _, err := NewRunner([]string{name}); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%s: error %v, expected %q", name, err, expected)
		}
	}
}
