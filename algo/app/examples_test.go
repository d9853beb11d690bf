package app_test

import (
	"os"
	"strings"
	"testing"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

// expectedErrors holds the diagnostic of each file that expected.tsv lists as rejected.
var expectedErrors = map[string]struct {
	code               diagnostic.Code
	position, fragment string
}{
	"roads-truncated.txt":           {diagnostic.CodeSyntax, "10:4", "1 of the 3 queries is missing"},
	"roads-with-its-output.txt":     {diagnostic.CodeSyntax, "13:1", "3 extra numbers after the last query; perhaps the sample's output"},
	"roads-zero-based.txt":          {diagnostic.CodeSyntax, "2:1", "vertex 0; perhaps the input is 0-based"},
	"roads-cycle.txt":               {diagnostic.CodeConstraint, "4:1", "the cycle 2 → 3 → 2"},
	"roads-swapped-query.txt":       {diagnostic.CodeConstraint, "4:1", "3 is not an ancestor of 1 in the search tree; they look swapped"},
	"dominators-unreachable.txt":    {diagnostic.CodeConstraint, "1:1", "1 does not reach 4"},
	"dominators-huge-header.txt":    {diagnostic.CodeLimitExceeded, "1:1", "exceeds the limit"},
	"dominators-decimal.txt":        {diagnostic.CodeSyntax, "3:3", "3.5 is not an integer"},
	"sabotage-no-such-channel.txt":  {diagnostic.CodeConstraint, "5:1", "no channel joins 1 and 3"},
	"sabotage-missing-report.txt":   {diagnostic.CodeConstraint, "5:1", "event 1: 1 is up and 2 is down, so whether 3 is up or down, a report is missing (`3 2`, or `1 3`)"},
	"sabotage-up-and-down.txt":      {diagnostic.CodeConstraint, "6:1", "event 1: 2 is both up and down"},
	"sabotage-channel-left-out.txt": {diagnostic.CodeSyntax, "3:1", "expected channel 2 of 2, found one number"},
}

func readExample(t *testing.T, name string) string {
	t.Helper()
	file, err := os.ReadFile("testdata/inputs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func TestExampleFiles(t *testing.T) {
	for _, row := range strings.Split(strings.TrimSpace(readExample(t, "expected.tsv")), "\n")[1:] {
		cells := strings.Split(row, "\t")
		name, result, expected := cells[0], cells[1], cells[2]
		problemName, _, _ := strings.Cut(name, "-")
		answers, err := solveContest(readExample(t, name), app.LoadOptions{Mode: problemName})
		if result == "rejected" {
			if e := expectedErrors[name]; !matchesDiagnostic(err, e.code, e.position, e.fragment) {
				t.Errorf("%s: got %v, expected %+v", name, err, e)
			}
		} else if err != nil || answers != expected {
			t.Errorf("%s: got %q, %v; expected %q", name, answers, err, expected)
		}
	}
}
