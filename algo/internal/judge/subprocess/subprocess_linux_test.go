package subprocess

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"chokepoint/algo/internal/judge"
)

// These tests are not parallel, since orphans are killed only when no program is running.

func runScript(ctx context.Context, t *testing.T, script string, args ...string) (judge.RunResult, error) {
	t.Helper()
	runner, err := NewRunner(append([]string{"sh", "-c", script, "sh"}, args...))
	if err != nil {
		t.Fatal(err)
	}
	return runner.Run(ctx, nil, judge.RunLimits{Time: testTimeout, OutputBytes: 1000})
}

// spawnChildrenScript starts one child in the process group and one outside it, and writes their PIDs to the file $1.
const spawnChildrenScript = `sleep 300 & echo $! >"$1.part"
setsid sh -c 'echo $$ >>"$0.part"; mv "$0.part" "$0"; exec sleep 300' "$1" &
until [ -e "$1" ]; do sleep 0.01; done
`

func assertProcessesExited(t *testing.T, pidFile string) {
	t.Helper()
	pids := strings.Fields(string(must(os.ReadFile(pidFile))))
	if len(pids) != 2 {
		t.Errorf("the children are %v", pids)
	}
	for _, pid := range pids {
		if err := syscall.Kill(must(strconv.Atoi(pid)), 0); !errors.Is(err, syscall.ESRCH) {
			t.Errorf("child %s is still running (%v)", pid, err)
		}
	}
}

func TestDescendantsAreKilledAfterExit(t *testing.T) {
	pidFile := filepath.Join(t.TempDir(), "children")
	result, err := runScript(t.Context(), t, spawnChildrenScript+"echo 7", pidFile)
	if err != nil || result.Verdict != judge.VerdictAccepted || string(result.Stdout) != "7\n" {
		t.Errorf("%+v, %v", result, err)
	}
	assertProcessesExited(t, pidFile)
}

func TestCancellationKillsDescendants(t *testing.T) {
	pidFile := filepath.Join(t.TempDir(), "children")
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		for _, err := os.Stat(pidFile); err != nil && ctx.Err() == nil; _, err = os.Stat(pidFile) {
			time.Sleep(5 * time.Millisecond)
		}
	}()
	if _, err := runScript(ctx, t, "trap '' INT TERM\n"+spawnChildrenScript+"wait", pidFile); !errors.Is(err, context.Canceled) {
		t.Errorf("unexpected error %v", err)
	}
	assertProcessesExited(t, pidFile)
}

func TestStackLimitIsRaised(t *testing.T) {
	var stackLimit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_STACK, &stackLimit); err != nil {
		t.Fatal(err)
	}
	result, err := runScript(t.Context(), t, "ulimit -s")
	actual := strings.TrimSpace(string(result.Stdout))
	if err != nil || actual != "unlimited" && must(strconv.ParseUint(actual, 10, 64)) < min(512<<20, stackLimit.Max)>>10 {
		t.Errorf("the stack is %s KiB, %v", actual, err)
	}
}

func TestSignalIsRuntimeError(t *testing.T) {
	result, err := runScript(t.Context(), t, "kill -SEGV $$")
	if err != nil || result.Verdict != judge.VerdictRuntimeError || !strings.Contains(result.ExitStatus, "segmentation fault") {
		t.Errorf("%+v, %v", result, err)
	}
}

func TestCPUTimeIncludesChildren(t *testing.T) {
	cmd := exec.Command("sh", "-c", "(while :; do :; done) & wait")
	group := must(newProcessGroup(cmd))
	defer group.close()
	cmd.SysProcAttr.Ptrace = false
	if err := group.start(); err != nil {
		t.Fatal(err)
	}
	cpuTime := time.Duration(0)
	for deadline := time.Now().Add(testTimeout); cpuTime < 50*time.Millisecond && time.Now().Before(deadline); cpuTime = group.readCPUTime() {
		time.Sleep(10 * time.Millisecond)
	}
	group.kill()
	_ = cmd.Wait() // reports the kill
	if cpuTime < 50*time.Millisecond {
		t.Errorf("only %v was counted", cpuTime)
	}
}

func TestMissingInterpreter(t *testing.T) {
	name := filepath.Join(t.TempDir(), "script")
	if err := os.WriteFile(name, []byte("#!/no/such/interpreter\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	_, err := must(NewRunner([]string{name})).Run(t.Context(), nil, judge.RunLimits{Time: testTimeout})
	if err == nil || !strings.Contains(err.Error(), "its interpreter is missing") {
		t.Errorf("unexpected error %v", err)
	}
}
