package app_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"chokepoint/algo/app"
)

// These inputs are large enough to be prepared, and solved, on several cores.
func TestPrepareSolverChangesNoAnswerOrError(t *testing.T) {
	for _, name := range app.ProblemNames() {
		valid, err := app.Generate(app.GenerateOptions{Problem: name, Shape: "local", Size: app.Size{N: 20_000, M: 30_000, Q: 100_000}, Seed: 3})
		if err != nil {
			t.Fatal(err)
		}
		disconnected, truncated := bytes.Replace(valid, []byte("20000 "), []byte("20001 "), 1), valid[:len(valid)-100]
		texts := [][]byte{valid, disconnected, truncated}
		if name == "sabotage" { // an impossible event in the first chunk, and one in the last
			longer := bytes.Replace(valid, []byte(" 100000\n"), []byte(" 100001\n"), 1)
			lines := bytes.SplitAfterN(longer, []byte("\n"), 1+30_000+1)
			events, impossible := lines[len(lines)-1], []byte("1\n1 1\n")
			texts = append(texts, slices.Concat(longer[:len(longer)-len(events)], impossible, events), slices.Concat(longer, impossible))
		}
		for i, text := range texts {
			expected, expectedErr := solveContest(string(text), app.LoadOptions{Mode: name})
			actual, actualErr := solveContest(string(text), app.LoadOptions{Mode: name, PrepareSolver: true})
			if len(text) < 1<<20 || (expectedErr == nil) != (i == 0) || fmt.Sprint(actualErr) != fmt.Sprint(expectedErr) || actual != expected {
				t.Errorf("%s, text %d of %d bytes: got %v, expected %v", name, i, len(text), actualErr, expectedErr)
			}
		}
	}
}
