//go:build unix

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"chokepoint/algo/app"
)

// printZerosScript answers 0 to every query.
const printZerosScript = "read n m q; while [ $q -gt 0 ]; do echo 0; q=$((q-1)); done"

// assertStress runs the stress command, and checks its exit status and that its output contains substrings.
func assertStress(t *testing.T, input string, args []string, status int, substrings ...string) string {
	t.Helper()
	var out bytes.Buffer
	actual := run(append([]string{"stress"}, args...), &console{stdin: strings.NewReader(input), stdout: &out, stderr: &out})
	if actual != status {
		t.Errorf("%q: status %d, expected %d\n%s", args, actual, status, &out)
	}
	for _, substring := range substrings {
		if !strings.Contains(out.String(), substring) {
			t.Errorf("%q: no %q in\n%s", args, substring, &out)
		}
	}
	return out.String()
}

func buildScriptArgs(flags, script string) []string {
	return append(strings.Fields(flags), "--", "sh", "-c", script)
}

func assertFileContent(t *testing.T, name, expected string) {
	t.Helper()
	if actual, err := os.ReadFile(name); err != nil || string(actual) != expected {
		t.Errorf("%s holds %q, expected %q (%v)", name, actual, expected, err)
	}
}

func TestStressReportsFailure(t *testing.T) {
	t.Chdir(t.TempDir())
	const smallest = "2 1 1\n1 2\n1 2\n"
	out := assertStress(t, "", buildScriptArgs("roads", printZerosScript), 1, "searching: 0 passed",
		"Shrunk to 2 cities, 1 road, 1 query.", "Saved as roads-failing-1.in", "expected 1, got 0", "Closing 1 → 2")
	assertFileContent(t, "roads-failing-1.in", smallest)

	words := strings.Fields(out)
	content, input, err := app.DecodeLink(words[len(words)-1])
	if err != nil || content.Mode != "roads" || content.Selection.Row != 1 || string(input) != smallest {
		t.Errorf("the link holds %+v and %q, error %v", content, input, err)
	}
}

func TestStressOverwritesOnlyWithForce(t *testing.T) {
	t.Chdir(t.TempDir())
	const existingPath = "roads-failing-1.in"
	if err := os.WriteFile(existingPath, []byte("original"), 0o600); err != nil {
		t.Fatal(err)
	}
	assertStress(t, "", buildScriptArgs("roads --out "+existingPath, printZerosScript), 2, "already exists")
	assertStress(t, "", buildScriptArgs("roads --force", printZerosScript), 1, "Saved as roads-failing-2.in")
	assertFileContent(t, existingPath, "original")

	assertStress(t, "", buildScriptArgs("roads --out late", "echo original >late"), 1, "already exists", "#v2.")
	assertFileContent(t, "late", "original\n")

	assertStress(t, "", buildScriptArgs("roads --force --out "+existingPath, printZerosScript), 1, "Saved as "+existingPath)
	assertFileContent(t, existingPath, "2 1 1\n1 2\n1 2\n")
}

func TestStressShrinksInputFile(t *testing.T) {
	t.Chdir(t.TempDir())
	const inputFlags = "roads --input -"
	assertStress(t, "3 2 2\r\n1 2\r\n2 3\r\n1 3\r\n1 2\r\n", buildScriptArgs(inputFlags, printZerosScript), 1, "contest's layout", "Shrunk to 2 cities")
	assertStress(t, "2 2 1\n1 2\n1 2\n1 2\n", buildScriptArgs(inputFlags, "echo 1"), 0, "tested without them", "nothing to shrink")
	assertStress(t, "2 1 1\n1 2\n1 2\n", buildScriptArgs(inputFlags+" --exact", "echo ' 1'"), 1, "Wrong answer")
	assertStress(t, "2 1 0\n1 2\n", buildScriptArgs(inputFlags, "exit 1"), 2, "proves nothing")
	assertStress(t, "2 1 1\n1 2\n2 1\n", buildScriptArgs(inputFlags, "exit 1"), 2, "<stdin>:3:1:")
}

func TestStressWritesSignedFormat(t *testing.T) {
	t.Chdir(t.TempDir())
	const signed = "2 1\n1 2\n1\n1 -1\n"
	// This fails only on a header of two numbers.
	const rejectSignedScript = `read n m q; [ -z "$q" ] && exit 9; echo 1`
	assertStress(t, "", buildScriptArgs("sabotage --signed", rejectSignedScript), 1, "exit status 9", "Shrunk to 2 cities")
	assertStress(t, signed, buildScriptArgs("sabotage --input - --out kept", rejectSignedScript), 1, "exit status 9")
	assertFileContent(t, "kept", signed)
	assertStress(t, "2 1 1\n1 2\n1\n2 1\n", buildScriptArgs("sabotage --input - --signed --out changed", rejectSignedScript), 1, "exit status 9")
	assertFileContent(t, "changed", signed)
}

func TestStressDescribesEachVerdict(t *testing.T) {
	t.Chdir(t.TempDir())
	const smallest, inputFlags = "2 1 1\n1 2\n1 2\n", "roads --input -"
	assertStress(t, smallest, buildScriptArgs(inputFlags, `printf 'a\033[2Jb\n' >&2; exit 3`), 1, "crashed (exit status 3)", `a\x1b[2Jb`)
	assertStress(t, smallest, buildScriptArgs(inputFlags+" --time-limit 50ms", "sleep 300"), 1, "still running after 50ms")
	assertStress(t, smallest, buildScriptArgs(inputFlags, "yes"), 1, "Output limit exceeded")
	assertStress(t, smallest, buildScriptArgs(inputFlags, "true"), 1, "expected 1, got nothing")
}

func TestStressUsesNoShell(t *testing.T) {
	t.Chdir(t.TempDir())
	assertStress(t, "2 1 1\n1 2\n1 2\n", []string{"roads", "--input", "-", "--", "echo", "$((1))"}, 1, "$((1))")
}

func TestStressStopsOnCtrlC(t *testing.T) {
	t.Chdir(t.TempDir())
	// The program's parent is this test.
	assertStress(t, "", buildScriptArgs("roads --jobs 1 --time-limit 5m", "kill -INT $PPID; sleep 300"), 2, "No failure in 0 inputs.", "interrupted")
	assertStress(t, "3 2 1\n1 2\n2 3\n1 3\n", buildScriptArgs("roads --input - --out kept --time-limit 5m", "mkdir ran && exit 1; kill -INT $PPID; sleep 300"),
		1, "Shrinking was interrupted at 3 cities")
	assertFileContent(t, "kept", "3 2 1\n1 2\n2 3\n1 3\n")
}

func TestStressRejectsInvalidUsage(t *testing.T) {
	t.Chdir(t.TempDir())
	for flags, substring := range map[string]string{
		"roads -- ./missing":                "cannot run",
		"roads --signed -- true":            "only one format",
		"roads --jobs 0 -- true":            "at least 1",
		"roads --time-limit 0s -- true":     "expected a positive duration",
		"roads --for=-1s -- true":           "invalid --for -1s",
		"roads --out . -- true":             "is a directory",
		"roads --out - -- true":             "expected a file path",
		"roads --out missing/x.in -- true":  "no such file",
		"roads --input missing.in -- false": "no such file",
	} {
		assertStress(t, "", strings.Fields(flags), 2, substring)
	}
}

func TestStressAcceptsBaselines(t *testing.T) {
	if _, err := exec.LookPath("g++"); err != nil {
		t.Skip("g++ is not installed")
	}
	for _, name := range app.ProblemNames() {
		program, source := filepath.Join(t.TempDir(), name), filepath.Join("..", "..", "..", "scripts", "baselines", name+".cpp")
		if out, err := exec.Command("g++", "-O2", "-std=c++17", "-o", program, source).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		assertStress(t, "", []string{name, "--for", "400ms", "--time-limit", "2m", "--out", program + ".in", "--", program}, 0,
			"No failure in", "with n from 2 to 4", "The largest had")
	}
}
