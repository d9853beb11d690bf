package table

import (
	"slices"
	"strings"
	"testing"

	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/problem"
)

// FuzzPlainLines checks that the fast path splits a line as the slow path does.
func FuzzPlainLines(f *testing.F) {
	for _, seed := range []string{"a b", "0\t1\r", "x.org/a@v1.0.0 go@1.26 5", "New York\tBoston", "a  b", `"a" b`, "% c", "a b # c", "a\u00a0b"} {
		f.Add(seed+"\n        ", strings.Contains(seed, "\t"))
	}
	f.Fuzz(func(t *testing.T, text string, isTabSeparated bool) {
		lines := rowReader{Reader: source.NewReader([]byte(text), problem.DefaultLimits(), nil), dialect: dialect{separator: ' '}, allowsComments: true}
		lines.Text = text
		if isTabSeparated {
			lines.separator = '\t'
		}
		var fast, slow row
		if text == "" || !lines.splitPlain(&fast) {
			return
		}
		lines.offset = 0
		if err := lines.split(&slow); err != nil || !slices.Equal(fast.cells, slow.cells) {
			t.Fatalf("fast %q, slow %q, %v", fast.cells, slow.cells, err)
		}
	})
}
