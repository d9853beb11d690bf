package compare_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"unicode"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/internal/judge/compare"
)

func FuzzOutputs(f *testing.F) {
	for _, seed := range []string{"0\n10\n7\n", "\ufeff0 10\r\n7\x1a", "\xff\xfe0\x00\n\x00", "0 1 07 -4 debug", ""} {
		f.Add([]byte{0, 10, 7}, []byte(seed))
	}
	f.Fuzz(func(t *testing.T, values, file []byte) {
		answers := make([]int32, len(values))
		for i, value := range values {
			answers[i] = int32(value)
		}
		expected := scan.FormatLines(answers, 255)
		expectedTokens := strings.Fields(string(expected))
		actualTokens := strings.FieldsFunc(string(scan.Decode(file)), func(r rune) bool {
			return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == 0x1a
		})

		report := compare.Outputs(expected, file, false)
		var mismatches []int32
		for i := range expectedTokens {
			if i >= len(actualTokens) || actualTokens[i] != expectedTokens[i] {
				mismatches = append(mismatches, int32(i))
			}
			if actual := report.Actual(i); (actual == "") != (i >= len(actualTokens)) || diagnostic.Escape(actual) != actual {
				t.Fatalf("answer %d is shown as %q", i, actual)
			}
		}
		if !slices.Equal(report.Mismatches, mismatches) || report.Matches() != slices.Equal(actualTokens, expectedTokens) {
			t.Fatalf("wrong are %v, not %v; same is %t", report.Mismatches, mismatches, report.Matches())
		}
		exact := compare.Outputs(expected, file, true)
		if exact.Matches() != slices.Equal(bytes.ReplaceAll(file, []byte("\r\n"), []byte("\n")), expected) {
			t.Fatalf("exactly the same is %t", exact.Matches())
		}
		if summary := renderSummary(exact); summary == "" || diagnostic.Escape(summary) != summary {
			t.Fatalf("the summary is %q", summary)
		}
	})
}
