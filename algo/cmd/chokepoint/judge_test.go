//go:build unix

package main

import (
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// fixtureDirectory is absolute, since tests change the working directory.
var fixtureDirectory, _ = filepath.Abs("../../internal/mutants/cpp")

func requireCompiler(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("g++"); err != nil || runtime.GOOS != "linux" {
		t.Skip("needs g++ and its sanitizers on Linux")
	}
	t.Setenv("CXX", "")
}

func writeFiles(t *testing.T, contentByPath map[string]string) {
	t.Helper()
	for path, content := range contentByPath {
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

// assertCommand runs a command line, and checks its exit status and that its output matches pattern, where … is any text.
func assertCommand(t *testing.T, args []string, status int, pattern string) {
	t.Helper()
	var out strings.Builder
	if actual := run(args, &console{stdin: strings.NewReader(""), stdout: &out, stderr: &out}); actual != status || !matchesPattern(out.String(), pattern) {
		t.Errorf("%q: status %d, expected %d and %q\n%s", args, actual, status, pattern, &out)
	}
}

func judgeAsJSON(t *testing.T, args ...string) []programJSON {
	t.Helper()
	var stdout, stderr strings.Builder
	status := run(append([]string{"judge", "--json"}, args...), &console{stdout: &stdout, stderr: &stderr})
	var output struct{ Programs []programJSON }
	if err := json.Unmarshal([]byte(stdout.String()), &output); err != nil {
		t.Fatalf("%q: %v\n%s", args, err, &stderr)
	}
	if hasFailure := slices.ContainsFunc(output.Programs, func(p programJSON) bool { return p.Verdict != "Accepted" }); hasFailure != (status == 1) {
		t.Errorf("%q: status %d", args, status)
	}
	return output.Programs
}

// The first line of each fixture starts with its verdict.
func TestEveryFixtureGetsItsVerdictAndWrongOnesLosePoints(t *testing.T) {
	requireCompiler(t)
	t.Chdir(t.TempDir())
	expectedCauses := map[string]string{
		"roads-assertion.cpp":      "line 8: assertion failed: n > 100",
		"roads-compile-error.cpp":  "line 6: 'answer' was not declared",
		"roads-missing-return.cpp": "line 6: missing return",
		"roads-null-pointer.cpp":   "line 10: null pointer",
		"roads-stack-overflow.cpp": "stack overflow",
		"sabotage-overflow.cpp":    "line 30: signed integer overflow",
		"sabotage-short-array.cpp": "line 10: index 3005 out of bounds for int[3005]",
	}
	firstLines := map[string]string{}
	for _, problemName := range []string{"roads", "dominators", "sabotage"} {
		paths, _ := filepath.Glob(filepath.Join(fixtureDirectory, problemName+"-*.cpp"))
		// Only a program that must time out gets a short limit, so that load cannot change a verdict.
		pathsByLimit := map[string][]string{}
		for _, path := range paths {
			text, _ := os.ReadFile(path)
			firstLines[path], _, _ = strings.Cut(string(text), "\n")
			limit := "1m"
			if strings.HasPrefix(firstLines[path], "// Time limit") {
				limit = "100ms"
			}
			pathsByLimit[limit] = append(pathsByLimit[limit], path)
		}
		for limit, paths := range pathsByLimit {
			args := append([]string{problemName, "--time-limit", limit, "--memory-limit", "256", "--stack-limit", "64"}, paths...)
			for _, p := range judgeAsJSON(t, args...) {
				cause := cmp.Or(p.Failure, &failureJSON{}).Message
				if !strings.HasPrefix(firstLines[p.File], "// "+p.Verdict) || (p.Score == 100) != (p.Verdict == "Accepted") || !strings.Contains(cause, expectedCauses[filepath.Base(p.File)]) {
					t.Errorf("%s: %s, score %v: %s", filepath.Base(p.File), p.Verdict, p.Score, cause)
				}
				delete(expectedCauses, filepath.Base(p.File))
			}
		}
	}
	if len(expectedCauses) > 0 {
		t.Errorf("not judged: %v", expectedCauses)
	}
}

const printOneSource = "#include <cstdio>\nint main() { puts(\"1\"); }\n"

func TestJudgeTestDirectoryAndCSV(t *testing.T) {
	requireCompiler(t)
	t.Chdir(t.TempDir())
	writeFiles(t, map[string]string{
		"tests/2.in": "2 1 1\r\n1 2\r\n1 2\r\n", "tests/2.out": "\ufeff1\r\n",
		"tests/10.in": "3 2 1\n1 2\n2 3\n1 2\n", "tests/10.ans": "2\n",
		"=1+1.cpp":        printOneSource,
		"class/._one.cpp": "not a program",
		"class/张三/a.cpp": `#include <fstream>
int main() { std::ifstream in("roads.in"); std::ofstream out("roads.out"), log("log.txt"); int n; in >> n; log << n; out << n - 1; }`,
	})
	assertCommand(t, strings.Fields("judge roads --tests tests --csv =1+1.cpp class"), 1,
		"…\ufefffile,verdict,score,time (ms),memory (MiB),cause\n'=1+1.cpp,Wrong answer,50,…\nclass/张三/a.cpp,Accepted,100,…")
	assertCommand(t, strings.Fields("judge roads --tests tests =1+1.cpp"), 1,
		"…\n2 …Accepted\n10 …Wrong answer\n…50 of 100 points…test 10…Saved as roads-failing-1.in…expected 2, got 1…")
}

func TestJudgeCommandAndManifest(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFiles(t, map[string]string{
		"tests/a.in": "2 1 1\n1 2\n1 2\n", "tests/b.in": "3 2 1\n1 2\n2 3\n1 2\n", "tests/b.ans": "5\n",
		"tests/manifest.json": `{"problem": "roads", "subtasks": [{"name": "x", "points": 30}, {"name": "y", "points": 70}],
			"tests": [{"name": "a", "subtask": "y"}, {"name": "b", "subtask": "x"}]}`,
		"a.py": "", "a.cpp": printOneSource, "empty/note": "",
	})
	assertCommand(t, strings.Fields("judge roads --tests tests -- echo 1"), 1, "tests/b.in: the answer file differs…Wrong answer: 70 of 100 points…")
	for line, pattern := range map[string]string{
		"roads a.py":                       "a.py: expected a C++ file…",
		"roads empty":                      "empty: the directory has no C++ file\n",
		"roads a.cpp -- true":              "…unexpected argument…",
		"roads --tests empty -- true":      "empty: the directory has no .in file\n",
		"dominators --tests tests -- true": "…the test set is for the problem…",
		"roads --memory-limit 5x -- true":  "…invalid size…",
		"roads --csv --json -- true":       "…--csv and --json…",
	} {
		assertCommand(t, strings.Fields("judge "+line), 2, pattern)
	}
	t.Setenv("CXX", "no-such-compiler")
	assertCommand(t, strings.Fields("judge roads a.cpp"), 2, "…cannot find the C++ compiler…")
}

func TestStressNamesCauseInExecutable(t *testing.T) {
	requireCompiler(t)
	t.Chdir(t.TempDir())
	for name, c := range map[string]struct{ flags, pattern string }{
		"sabotage-freopen":     {"", "…calls freopen…"},
		"roads-stack-overflow": {"--stack-limit 8MiB", "…Stack overflow: the program needed more than 8 MiB…"},
		"roads-memory-limit":   {"--memory-limit 64MiB", "…Memory limit exceeded…over the limit of 64 MiB.\n…"},
	} {
		if out, err := exec.Command("g++", "-w", "-o", name, filepath.Join(fixtureDirectory, name+".cpp")).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		problemName, _, _ := strings.Cut(name, "-")
		assertCommand(t, strings.Fields("stress "+problemName+" --time-limit 1m --jobs 1 "+c.flags+" -- ./"+name), 1, c.pattern)
	}
	assertCommand(t, []string{"stress", "sabotage", "--for", "0s", "--time-limit", "1m", "--source", filepath.Join(fixtureDirectory, "sabotage-signed.cpp")}, 0,
		"…second format…No failure…")
	assertCommand(t, []string{"stress", "roads", "--json", "--source", filepath.Join(fixtureDirectory, "roads-compile-error.cpp")}, 1,
		`{"verdict":"Compile error",…"line":6,…`)
}

func TestDebugInformationIsNotAFreopenCall(t *testing.T) {
	requireCompiler(t)
	t.Chdir(t.TempDir())
	writeFiles(t, map[string]string{"a.cpp": "#include <cstdio>\nint main() {}\n", "a.in": "2 1 1\n1 2\n1 2\n"})
	if out, err := exec.Command("g++", "-g", "-o", "a", "a.cpp").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	if status, stdout, stderr := runCommandLine("stress roads --input a.in -- ./a", nil); status != 1 || strings.Contains(stdout, "calls freopen") {
		t.Errorf("status %d: %s%s", status, stdout, stderr)
	}
}

func TestStressShowsSanitizerLineAndKeepsFlakyInput(t *testing.T) {
	t.Chdir(t.TempDir())
	assertCommand(t, append([]string{"stress"}, buildScriptArgs("roads", `echo "a.cpp:3:1: runtime error: division by zero" >&2; seq 100 >&2; exit 1`)...), 1,
		"…line 3: division by zero\n…    a.cpp:3:1: runtime error…    11\n\n…")
	writeFiles(t, map[string]string{"a.in": "2 1 1\n1 2\n1 2\n"})
	assertCommand(t, append([]string{"stress"}, buildScriptArgs("roads --json --input a.in --out b.in", "mkdir ran && echo 0 || echo 1")...), 1,
		`…{"verdict":"Wrong answer",…"nondeterministic":true,…"savedAs":"b.in"}}`+"\n")
	assertCommand(t, append([]string{"stress"}, buildScriptArgs("roads --exact --input a.in", `printf '1\r\n'`)...), 0, "…passes…")
}

type fullDevice struct{}

func (fullDevice) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestUnwritableOutputIsAnError(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFiles(t, map[string]string{"a.in": "2 1 1\n1 2\n1 2\n", "a.ans": "1\n"})
	for _, line := range []string{"compare roads a.in a.ans", "check roads a.in", "stress roads --input a.in -- echo 1", "judge roads --tests . -- echo 1"} {
		var stderr strings.Builder
		if status := run(strings.Fields(line), &console{stdout: fullDevice{}, stderr: &stderr}); status != 2 || !strings.Contains(stderr.String(), "<stdout>: no space left") {
			t.Errorf("%s: status %d: %s", line, status, &stderr)
		}
	}
	assertCommand(t, strings.Fields("check roads a.in a.ans a.in"), 2, "a.in: a valid …\na.ans:…\na.in: a valid …")
}

func TestFailedWriteKeepsOldTestSet(t *testing.T) {
	const commandVariable = "CHOKEPOINT_TEST_COMMAND"
	if line := os.Getenv(commandVariable); line != "" {
		status, _, _ := runCommandLine(line, nil)
		os.Exit(status)
	}
	executable, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	writeFiles(t, map[string]string{"tests/01.in": "old", "tests.zip": "old"})
	for _, target := range []string{"tests", "tests.zip"} {
		// A file size limit, in a child process, stands in for a full disk.
		child := exec.Command("sh", "-c", `ulimit -f 100; exec "$0" -test.run "$1"`, executable, t.Name())
		child.Env = append(os.Environ(), commandVariable+"=generate dominators --force --set "+target)
		if out, _ := child.CombinedOutput(); child.ProcessState.ExitCode() != statusBadInput {
			t.Errorf("%s: %v\n%s", target, child.ProcessState, out)
		}
	}
	assertFileContent(t, "tests/01.in", "old")
	assertFileContent(t, "tests.zip", "old")
	if paths, _ := filepath.Glob("tests/*"); len(paths) != 1 {
		t.Errorf("files %v, expected only 01.in", paths)
	}
}
