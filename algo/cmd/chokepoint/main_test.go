package main

import (
	"io"
	"math"
	"os"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"

	"chokepoint/algo/internal/labeled/examples"
)

const roadsInput = "6 7 3\n1 2\n1 3\n2 4\n2 5\n3 6\n1 4\n2 6\n1 4\n2 5\n1 6\n"

// runCommandLine runs a command line whose arguments hold no spaces.
func runCommandLine(line string, stdin io.Reader) (status int, stdout, stderr string) {
	// A command changes the GC settings, since its process normally exits next.
	defer debug.SetGCPercent(100)
	defer debug.SetMemoryLimit(math.MaxInt64)
	var stdoutText, stderrText strings.Builder
	status = run(strings.Fields(line), &console{stdin: stdin, stdout: &stdoutText, stderr: &stderrText})
	return status, stdoutText.String(), stderrText.String()
}

// enterFixtureDirectory changes to a temporary directory that holds roads.txt and the example graphs.
func enterFixtureDirectory(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", examples.Files); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("roads.txt", []byte(roadsInput), 0o666); err != nil {
		t.Fatal(err)
	}
}

// commandCase is a command line and its expected status and output. In stdout and stderr, … matches any text.
type commandCase struct {
	line, stdin    string
	status         int
	stdout, stderr string
}

func checkCommandCases(t *testing.T, cases []commandCase) {
	t.Helper()
	enterFixtureDirectory(t)
	for _, expected := range cases {
		status, stdout, stderr := runCommandLine(expected.line, strings.NewReader(expected.stdin))
		if status != expected.status || !matchesPattern(stdout, expected.stdout) || !matchesPattern(stderr, expected.stderr) {
			t.Errorf("%s < %q: status %d\nstdout: %q\nstderr: %q", expected.line, expected.stdin, status, stdout, stderr)
		}
	}
}

func matchesPattern(text, pattern string) bool {
	parts := strings.Split(pattern, "…")
	text, matches := strings.CutPrefix(text, parts[0])
	if len(parts) == 1 {
		return matches && text == ""
	}
	for _, part := range parts[1 : len(parts)-1] {
		var found bool
		_, text, found = strings.Cut(text, part)
		matches = matches && found
	}
	return matches && strings.HasSuffix(text, parts[len(parts)-1])
}

func TestUsage(t *testing.T) {
	version = "1.2.3"
	t.Cleanup(func() { version = "" })
	checkCommandCases(t, []commandCase{
		{"", "", 0, "Usage: …Examples:…Exit status…", ""},
		{"help tree", "", 0, "Usage: chokepoint tree…Examples:…", ""},
		{"solve --help", "", 0, "Usage: chokepoint solve…Examples:…", ""},
		{"generate --help", "", 0, "…Shapes:…comb…", ""},
		{"--version", "", 0, "chokepoint 1.2.3\n", ""},
		{"slove roads", "", 2, "", `chokepoint: …did you mean "solve"…`},
		{"solve rods", "", 2, "", "chokepoint: …the problems are roads, …"},
		{"solve roads missing.txt", "", 2, "", "missing.txt: …"},
		{"solve roads .", "", 2, "", ".: …"},
		{"solve roads roads.txt --root a", "", 2, "", "chokepoint: --root, --format, --header and --columns require --graph\n"},
	})
}

// A help tag that is missing from the catalog would be printed as its ID.
func TestHelpShowsNoMessageID(t *testing.T) {
	messageID := regexp.MustCompile(`\b(cli|stress|grade|shape)\.[a-z]\w+|\{\d\}`)
	for _, command := range []string{"", "solve", "check", "explain", "compare", "generate", "tree", "stress", "judge"} {
		status, stdout, _ := runCommandLine("help "+command, nil)
		if status != 0 || !strings.Contains(stdout, "Examples:") || messageID.MatchString(stdout) {
			t.Errorf("help %s: status %d\n%s", command, status, stdout)
		}
	}
}

func TestSolveAndCheck(t *testing.T) {
	checkCommandCases(t, []commandCase{
		{"solve roads roads.txt", "", 0, "0\n1\n0\n", ""},
		{"solve roads - --timings", roadsInput, 0, "0\n1\n0\n", "load …total … ms\n"},
		{"solve roads --json", roadsInput, 0, `{"problem":"roads",…"answers":[0,1,0],…`, ""},
		{"solve roads", "2 1 1\n1 x\n1 2\n", 2, "", "<stdin>:2:3: …\n    1 x\n      ^\n"},
		{"solve roads control-flow.dot", "", 2, "", "control-flow.dot:1:1: …--graph…"},
		{"check roads roads.txt", "", 0, "a valid roads input: 6 cities, 7 roads, 3 queries\n", ""},
		{"check roads --strict roads.txt", "", 0, "a valid roads contest test: …", ""},
		{"check roads --strict", strings.ReplaceAll(roadsInput, "\n", "\r\n"), 2, "", "<stdin>:1:6: …carriage return…"},
		{"check roads", "2 2 0\n1 2\n2 1\n", 2, "", "<stdin>:3:1: …1 → 2 → 1…"},
	})
}

func TestExplainAndCompare(t *testing.T) {
	checkCommandCases(t, []commandCase{
		{"explain roads roads.txt --query 2 --vertex 5", "", 0, "query 2 (2 5): the answer is 1\n…\nNo route reaches 5…", ""},
		{"explain roads roads.txt --query 2 --json", "", 0, `{"answer":1,…"vertices":[5]}` + "\n", ""},
		{"explain roads roads.txt --dot", "", 0, "digraph …}\n", ""},
		{"explain roads --dot", "2 2 0\n1 2\n2 1\n", 2, "digraph …}\n", "<stdin>:3:1: …"},
		{"explain roads roads.txt --query 4", "", 2, "", "chokepoint: query 4 does not exist…"},
		{"explain roads roads.txt --vertex 7", "", 2, "", "chokepoint: unknown vertex…"},
		{"compare roads roads.txt", "0 1 0", 0, "The output is right…", ""},
		{"compare roads roads.txt --exact", "0 1 0", 1, "…not the layout…", ""},
		{"compare roads roads.txt", "0 2 0", 1, "…expected 1, got 2\n…the answer is 1…", ""},
		{"compare roads roads.txt", "0 1", 1, "…short…got nothing…", ""},
		{"compare roads -", "", 2, "", "…cannot both be standard input\n"},
	})
}

func TestGenerate(t *testing.T) {
	checkCommandCases(t, []commandCase{
		{"generate roads --n 5 --m 6 --q 2", "", 0, "5 6 2\n…", ""},
		{"generate sabotage --n 5 --m 6 --signed", "", 0, "5 6\n…", ""},
		{"generate roads --n 5 --m 100", "", 2, "", "chokepoint: m must be at most 10…"},
		{"generate dominators --set tests --shape deep", "", 2, "", "…has its own shapes and sizes…"},
		{"generate dominators --set tests", "", 0, "", "wrote … tests to tests\n"},
		{"check dominators --strict tests/09.in", "", 0, "a valid …", ""},
		{"compare dominators tests/09.in tests/09.ans --exact", "", 0, "The output is right…", ""},
		{"generate dominators --set tests", "", 2, "", "…already exists…"},
		{"generate dominators --set tests --force", "", 0, "", "wrote …"},
		{"generate dominators --set tests.zip", "", 0, "", "wrote …"},
		{"generate dominators --set tests.zip", "", 2, "", "tests.zip: file already exists…"},
	})
}
