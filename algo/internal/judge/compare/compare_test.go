package compare_test

import (
	"slices"
	"strings"
	"testing"

	"chokepoint/algo/diagnostic"

	"chokepoint/algo/internal/judge/compare"
)

const expectedOutput = "0\n10\n7\n"

func renderSummary(report *compare.Report) string {
	return diagnostic.Printer{}.Render(report.Summary())
}

func TestLayoutMattersOnlyWhenExact(t *testing.T) {
	for file, difference := range map[string]string{
		"0\n10\n7":                "line 3, column 2, missing final line end",
		"0\r10\r7\r":              "line 1, column 2, carriage return",
		"0 10 7\n":                "missing line end",
		"0\n10\n7\n\n":            "line 4, column 1, empty line",
		"0\u00a010\t7\x1a":        "non-ASCII character U+00A0",
		"0\n10\u200b\n7\n":        "line 2, column 3",
		"\ufeff" + expectedOutput: "byte-order mark",
		"\xff\xfe0\x00\n\x001\x000\x00\n\x007\x00\n\x00": "byte-order mark",
		"\xfe\xff\x000\x00\n\x001\x000\x00\n\x007\x00\n": "byte-order mark",
	} {
		if loose := compare.Outputs([]byte(expectedOutput), []byte(file), false); !loose.Matches() || renderSummary(loose) != "The output is right: 3 answers." {
			t.Errorf("%q: %s", file, renderSummary(loose))
		}
		if exact := compare.Outputs([]byte(expectedOutput), []byte(file), true); exact.Matches() || exact.Mismatches != nil || !strings.Contains(renderSummary(exact), difference) {
			t.Errorf("%q, exactly: %s", file, renderSummary(exact))
		}
	}
	for _, same := range []string{expectedOutput, ""} {
		if exact := compare.Outputs([]byte(same), []byte(same), true); !exact.Matches() {
			t.Errorf("%q against itself: %s", same, renderSummary(exact))
		}
	}
}

func TestWrongOutputs(t *testing.T) {
	for _, c := range []struct {
		file       string
		mismatches []int32
		summary    string
	}{
		{"0 1 7", []int32{1}, "1 of 3 answers is wrong."},
		{"-1 100 7", []int32{0, 1}, "2 of 3 answers are wrong."},
		{"0 010 7", []int32{1}, "1 of 3 answers is wrong."},
		{"0 10", []int32{2}, "The output is short: it has 2 of the 3 answers."},
		{"1", []int32{0, 1, 2}, "1 of 3 answers is wrong. The output is short: it has 1 of the 3 answers."},
		{" \n", []int32{0, 1, 2}, "The output is empty, and should have 3 answers."},
		{"0 10 7 7 7", nil, "The output is long: it should end after 3 answers, but has 2 more."},
		{"0\n10.0\n7", []int32{1}, `1 of 3 answers is wrong. On line 2, "10.0" is not an integer; is debugging text mixed in?`},
		{expectedOutput + "\x1b[0m", nil, `The output is long: it should end after 3 answers, but has 1 more. On line 4, "\x1b[0m" is not an integer; is debugging text mixed in?`},
		{"0\x00 10 7", []int32{0}, `1 of 3 answers is wrong. On line 1, "0\x00" is not an integer; is the file UTF-16 with no byte-order mark?`},
	} {
		report := compare.Outputs([]byte(expectedOutput), []byte(c.file), false)
		if report.Matches() || !slices.Equal(report.Mismatches, c.mismatches) || renderSummary(report) != c.summary {
			t.Errorf("%q has %v wrong: %s", c.file, report.Mismatches, renderSummary(report))
		}
	}
}

func TestActualIsTruncated(t *testing.T) {
	report := compare.Outputs([]byte(expectedOutput), []byte("5\n"+strings.Repeat("9", 1<<20)), false)
	for query, expected := range []string{"5", strings.Repeat("9", 19) + "…", ""} {
		if actual := report.Actual(query); actual != expected {
			t.Errorf("answer %d is shown as %q", query, actual)
		}
	}
}

func TestTitlesAreSkippedOnlyInCopiedOutputs(t *testing.T) {
	for _, file := range []string{"输出 #1\n" + expectedOutput, "\xca\xe4\xb3\xf6 #1\n" + expectedOutput, "Sample 1 of 2\n```text\n" + expectedOutput + "```\n"} {
		if report := compare.CopiedOutputs([]byte(expectedOutput), []byte(file), false); !report.Matches() || !strings.Contains(renderSummary(report), "title") {
			t.Errorf("%q: %s", file, renderSummary(report))
		}
		if compare.CopiedOutputs([]byte(expectedOutput), []byte(file), true).Matches() || compare.Outputs([]byte(expectedOutput), []byte(file), false).Matches() {
			t.Errorf("%q matches exactly, or as a program's output", file)
		}
	}
	for _, file := range []string{"Segmentation fault\n", "5 done\n" + expectedOutput, "0\ndebug\n10\n7\n"} {
		if report := compare.CopiedOutputs([]byte(expectedOutput), []byte(file), false); !strings.Contains(renderSummary(report), "not an integer") {
			t.Errorf("%q: %s", file, renderSummary(report))
		}
	}
}

func TestExactComparisonAcceptsCRLF(t *testing.T) {
	if exact := compare.Outputs([]byte(expectedOutput), []byte(strings.ReplaceAll(expectedOutput, "\n", "\r\n")), true); !exact.Matches() {
		t.Error(renderSummary(exact))
	}
}
