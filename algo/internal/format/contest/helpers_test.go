package contest_test

import (
	"slices"
	"strings"
	"testing"

	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/problem"
)

// One sabotage input in both formats.
const (
	ring       = "5 5 3\n1 2\n2 3\n3 4\n4 2\n4 5\n1\n1 2\n0\n3\n2 4\n3 4\n5 4\n"
	signedRing = "5 5\n1 2\n2 3\n3 4\n4 2\n4 5\n3\n1 1\n0\n3 -4 3 -5\n"
)

// expandLines turns each "/" into a line break, which keeps an input on one line of a table.
func expandLines(text string) string { return strings.ReplaceAll(text, "/", "\n") }

func mustRead(t *testing.T, p *problem.Problem, file string) *contest.Source {
	t.Helper()
	source, err := contest.Read(p, scan.Decode([]byte(file)), problem.DefaultLimits(), nil)
	if err != nil {
		t.Fatalf("%s rejects %.200q: %v", p.Name, file, err)
	}
	return source
}

func equalInputs(a, b *problem.Input) bool {
	return a.N == b.N && slices.Equal(a.Edges, b.Edges) && slices.Equal(a.Pairs, b.Pairs) && slices.Equal(a.QueryEndOffsets, b.QueryEndOffsets)
}
