package app_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/problem"
)

var invalidInputs = []struct {
	problem, input     string
	code               diagnostic.Code
	position, fragment string
}{
	// The header.
	{"roads", "", diagnostic.CodeSyntax, "1:1", "expected the header `n m q`, found no numbers"},
	{"roads", "Input/", diagnostic.CodeSyntax, "1:1", "found no numbers"},
	{"roads", "1/2 1 1/1 2/1 2", diagnostic.CodeSyntax, "1:1", "found one number; an input holds one test"},
	{"roads", "2 1/1/1 2/1 2", diagnostic.CodeSyntax, "1:1", "on one line, found two numbers"},
	{"roads", "0 0 0", diagnostic.CodeSyntax, "1:1", "n is 0, but there must be at least one city"},
	{"roads", "2 -1 1/1 2", diagnostic.CodeSyntax, "1:3", `expected m, the road count, found "-1"`},
	{"roads", "2&nbsp;1&nbsp;0/1&nbsp;2", diagnostic.CodeSyntax, "1:1", "&nbsp; is HTML for a space"},
	{"roads", "2 1 0/&nbsp;1 2", diagnostic.CodeSyntax, "2:1", "&nbsp; is HTML for a space"},
	{"roads", "2 1", diagnostic.CodeSyntax, "1:1", "the input ends early: expected q"},
	{"roads", "2 l 1/2 1 1/1 2/1 2", diagnostic.CodeSyntax, "1:3", `found "l"`},
	{"roads", "n=2 m=1 q=1/1 2/1 2", diagnostic.CodeSyntax, "2:1", "found two numbers; perhaps the first line is missing"},
	{"roads", strings.Repeat("words/", 500) + "1 0 0", diagnostic.CodeSyntax, "1:1", `found "words"`},
	{"roads", strings.Repeat("word ", 2001) + "/1 0 0", diagnostic.CodeSyntax, "1:1", "or a short title"},

	// Limits.
	{"roads", "2000001 0 0", diagnostic.CodeLimitExceeded, "1:1", "exceeds the limit of 2,000,000 cities"},
	{"dominators", "1000001 0 0", diagnostic.CodeLimitExceeded, "1:1", "exceeds the limit of 1,000,000 vertices"},
	{"roads", "2 10000001 0", diagnostic.CodeLimitExceeded, "1:3", "exceeds the limit of 10,000,000 roads"},
	{"sabotage", "2 1 10000001", diagnostic.CodeLimitExceeded, "1:5", "exceeds the limit of 10,000,000 events"},
	{"sabotage", "2 1/1 2/10000001", diagnostic.CodeLimitExceeded, "3:1", "exceeds the limit of 10,000,000 events"},
	{"roads", "2 1 18446744073709551617", diagnostic.CodeLimitExceeded, "1:5", "q = 18446744073709551617 exceeds the limit"},

	// Too few numbers, and too many.
	{"roads", "2 1 1/", diagnostic.CodeSyntax, "1:6", "1 road is missing; the 1 query that should follow is missing too"},
	{"roads", "3 2 2/1 2/", diagnostic.CodeSyntax, "2:4", "1 of the 2 roads is missing; the 2 queries that should follow are missing too"},
	{"roads", "3 2 2/1 2/2 3/", diagnostic.CodeSyntax, "3:4", ": 2 queries are missing"},
	{"roads", "3 2 1/1 2/2 3/1", diagnostic.CodeSyntax, "4:1", "the input ends early, in the middle of query 1 of 1"},
	{"roads", "3 1 1/1 2/2 3/1 3", diagnostic.CodeSyntax, "4:1", "2 extra numbers after the last query; perhaps a count is too small"},
	{"roads", "2 1 1/1 2/1 2/1", diagnostic.CodeSyntax, "4:1", "1 extra number after the last query; perhaps the sample's output"},
	{"roads", "2 1 1/1 2/1 2/Output/1", diagnostic.CodeSyntax, "4:1", `found "Output"; perhaps the sample's output`},
	{"sabotage", "2 1 2/1 2/0", diagnostic.CodeSyntax, "3:2", "1 of the 2 events is missing"},
	{"sabotage", "2 1 1/1 2/2/1 2", diagnostic.CodeSyntax, "4:4", "1 of the 2 reports is missing from event 1"},
	{"sabotage", "2 1/1 2", diagnostic.CodeSyntax, "2:4", "expected q, the event count"},
	{"sabotage", "2 1/1 2/1/2 1", diagnostic.CodeSyntax, "4:4", "1 of the 2 reports is missing from event 1"},

	// Lines that would shift the rest.
	{"roads", "3 2 1/1 2 2/3/1 3", diagnostic.CodeSyntax, "2:5", "expected road 2 of 2, found one number; it is an extra number at the end of its line"},
	{"roads", "3 2 1/1 2 70/2 3 50/1 3", diagnostic.CodeSyntax, "2:5", "perhaps a weight"},
	{"sabotage", "3 2 1/3 1/2/3 1/3 2", diagnostic.CodeSyntax, "3:1", "expected channel 2 of 2, found one number"},
	{"sabotage", "3 2 2/1 2/2 3/1 2 1 1/2 3", diagnostic.CodeSyntax, "4:7", "expected event 2 to start a line"},
	{"sabotage", "3 2/1 2/2 3/1 1 1", diagnostic.CodeSyntax, "4:1", "expected q, the number of events, on a line of its own"},
	{"sabotage", "2 2 1 2 1 2 2 2 1 2 1 2", diagnostic.CodeAmbiguous, "1:1", "this one line is valid in both formats"},
	{"roads", "3 2 1/1 2/Roads:/2 3/1 3", diagnostic.CodeSyntax, "3:1", `expected road 2 of 2, found "Roads:"`},
	{"roads", "3 2 1/1 2/2\x1a3/1 3", diagnostic.CodeSyntax, "3:1", `found "2\x1a3"`},

	// Numbers.
	{"roads", "2 1 0/1 0", diagnostic.CodeSyntax, "2:3", "vertex 0; perhaps the input is 0-based"},
	{"roads", "2 1 0/1 3", diagnostic.CodeSyntax, "2:3", "vertex 3; it exceeds n = 2"},
	{"roads", "2 1 0/1 -2", diagnostic.CodeSyntax, "2:3", "from 1 to 2, found vertex -2"},
	{"roads", "2 1 0/1 4294967298", diagnostic.CodeSyntax, "2:3", "it exceeds n = 2"},
	{"roads", "2 1 0/1 18446744073709551618", diagnostic.CodeSyntax, "2:3", "far too large"},
	{"roads", "2 1 0/1 2.0", diagnostic.CodeSyntax, "2:3", "2.0 is not an integer"},
	{"roads", "1e5 1 0/1 2", diagnostic.CodeSyntax, "1:1", "1e5 is not an integer"},
	{"roads", "2 1 0/1->2", diagnostic.CodeSyntax, "2:1", `found "1->2"`},
	{"roads", "2000 1 0/1,000 2", diagnostic.CodeSyntax, "2:3", "a comma separates numbers here"},
	{"roads", "1,500 1,499 1/1 2", diagnostic.CodeSyntax, "1:9", "a comma separates numbers here"},
	{"roads", "2,1,0/1,500", diagnostic.CodeSyntax, "2:3", "it exceeds n = 2"},
	{"roads", "２　１　０/１\u200b　３", diagnostic.CodeSyntax, "2:4", "it exceeds n = 2"},
	{"sabotage", "2 1 1/1 2/-1", diagnostic.CodeSyntax, "3:1", "expected k, the number of reports in event 1"},
	{"sabotage", "2 1 1/1 2/99999999999999999999/1 2", diagnostic.CodeSyntax, "3:1", "is far too large"},
	{"sabotage", "2 1 1/1 2/2/1 2/0 1", diagnostic.CodeSyntax, "5:1", "or the event has fewer reports than its count says"},
	{"sabotage", "2 1/1 2/1/1 -2", diagnostic.CodeSyntax, "4:3", "a channel number from 1 to 1, or its negative, found -2"},
	{"sabotage", "2 1/1 2/1/1 x", diagnostic.CodeSyntax, "4:3", `expected report 1 of 1 in event 1, found "x"`},
	{"sabotage", "2 1 1 2 1 1 -2", diagnostic.CodeSyntax, "1:13", "a channel number from 1 to 1"},

	// Encodings.
	{"roads", "1\x00 \x000\x00 \x000\x00", diagnostic.CodeEncoding, "1:1", "UTF-16 with no byte-order mark"},
	{"roads", "2 1 0/1\xa02", diagnostic.CodeEncoding, "2:1", "the file is not in UTF-8"},
	{"roads", "2 1 0/1 \x1b[2J", diagnostic.CodeSyntax, "2:3", `found "\x1b[2J"`},

	// Violated constraints.
	{"roads", "2 2 0/1 2/2 2", diagnostic.CodeConstraint, "3:1", "the cycle 2 → 2"},
	{"roads", "3 3 0/1 2/3 1/2 3", diagnostic.CodeConstraint, "3:1", "the cycle 1 → 2 → 3 → 1"},
	{"roads", "3 2 0/1 2/3 2", diagnostic.CodeConstraint, "1:1", "1 does not reach 3"},
	{"roads", "3 3 2/1 2/1 3/3 2/1 2/3 2", diagnostic.CodeConstraint, "6:1", "3 is not an ancestor of 2 in the search tree; the text"},
	{"dominators", "20 0 0", diagnostic.CodeConstraint, "1:1", "1 does not reach 2, 3, 4, 5, 6, 7 and 13 more"},
	{"sabotage", "4 3 0/1 2/2 1/3 4", diagnostic.CodeConstraint, "1:1", "disconnected: 3 and 4 are unreachable from 1"},
	{"sabotage", "3 2 1/1 2/2 3/1/3 1", diagnostic.CodeConstraint, "5:1", "event 1: no channel joins 3 and 1"},
	{"sabotage", "2 2 1/1 2/2 2/1/2 2", diagnostic.CodeConstraint, "5:1", "event 1: 2 reports on itself"},
	{"sabotage", "2 1 2/1 2/0/2/1 2/2 1", diagnostic.CodeConstraint, "6:1", "event 2: 2 is both up and down"},
	{"sabotage", "3 2/1 2/2 3/1/2 2 1", diagnostic.CodeConstraint, "5:5", "event 1: 2 is both up and down"},
	{"sabotage", "4 4 1/1 2/2 3/3 4/4 1/2/1 2/3 4", diagnostic.CodeConstraint, "6:1", "so the report `3 2` is missing"},
	{"sabotage", "4 4 1/1 2/2 3/3 4/4 1/1/1 2", diagnostic.CodeConstraint, "6:1", "missing somewhere on the silent channels 1 – 4 – 3 – 2"},

	// The wrong problem.
	{"roads", "2 2 1/1 2/2 1/1 2", diagnostic.CodeConstraint, "3:1", "; the text is a valid input for dominators: is the right problem selected?"},
	{"dominators", "2 1 1/1 2/1/1 2", diagnostic.CodeSyntax, "3:1", "valid input for sabotage:"},
	{"sabotage", "3 2 1/1 2/2 3/1 3", diagnostic.CodeSyntax, "4:3", "valid input for roads and dominators:"},
}

func TestInvalidInputsHaveCodePositionAndCause(t *testing.T) {
	for _, c := range invalidInputs {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			// With padding, the fast path reaches the invalid token too.
			for _, padding := range []string{"", strings.Repeat(" ", 40)} {
				_, err := solveContest(strings.ReplaceAll(c.input, "/", lineEnd)+padding, app.LoadOptions{Mode: c.problem})
				if !matchesDiagnostic(err, c.code, c.position, c.fragment) {
					t.Errorf("%s %.60q with %q: got %v, expected %s at %s with %q", c.problem, c.input, lineEnd, err, c.code, c.position, c.fragment)
					break
				}
			}
		}
	}
}

func TestConstraintErrorsHighlightVertex(t *testing.T) {
	for _, c := range invalidInputs {
		if c.code != diagnostic.CodeConstraint {
			continue
		}
		inputError, ok := errors.AsType[*problem.InputError](mustLoadContest(t, c.problem, expandLines(c.input)).Validate())
		if !ok || !slices.Contains(inputError.BuildDiagram().Styles, diagram.StyleInvalidVertex) {
			t.Errorf("%s %q: no vertex is highlighted", c.problem, c.input)
		}
	}
}

func TestCaretCountsTerminalCells(t *testing.T) {
	text := "2 1 0\n０１　３"
	_, err := loadContest(text, app.LoadOptions{Mode: "roads"})
	expected := diagnostic.Span{Start: len(text) - len("３"), End: len(text), Line: 2, Column: 4, Excerpt: "０１　３", Caret: 6}
	if !matchesDiagnostic(err, diagnostic.CodeSyntax, "2:4", "found vertex ３") || *diagnostic.FromError(err).Span != expected {
		t.Errorf("got %v, expected the span %+v", err, expected)
	}
}

func TestLongUTF8TokenIsNotEncodingError(t *testing.T) {
	_, err := loadContest("2 1 0\n1 "+strings.Repeat("図", 200), app.LoadOptions{Mode: "roads"})
	if !matchesDiagnostic(err, diagnostic.CodeSyntax, "2:3", `図…"`) {
		t.Error(err)
	}
}

func TestInputWithDeletedLineIsRejected(t *testing.T) {
	for _, name := range app.ProblemNames() {
		for seed := range uint64(40) {
			text, err := app.Generate(app.GenerateOptions{Problem: name, Shape: "local", Size: app.Size{N: 5, M: 6, Q: 3}, Seed: seed, Signed: name == "sabotage" && seed%2 == 0})
			if err != nil {
				t.Fatal(err)
			}
			lines := slices.Collect(strings.Lines(string(text)))
			for i := range lines {
				shortened := strings.Join(lines[:i], "") + strings.Join(lines[i+1:], "")
				if answers, err := solveContest(shortened, app.LoadOptions{Mode: name}); err == nil {
					t.Errorf("%s %q: got the answers %s", name, shortened, answers)
				}
			}
		}
	}
}

func TestErrorPositionAtChunkBoundaries(t *testing.T) {
	const q = 9000
	for _, c := range []struct{ problem, valid, invalid string }{
		{"roads", "1 2/", "2 1/"}, {"roads", "1 2/", "1 3/"}, {"sabotage", "1 1 2/", "1 1 1/"},
	} {
		for _, index := range []int{4095, 4096, 4097, 8192, q - 1} {
			text := fmt.Sprintf("2 1 %d/1 2/", q) + strings.Repeat(c.valid, index) + c.invalid + strings.Repeat(c.valid, q-index-1)
			if _, err := solveContest(expandLines(text), app.LoadOptions{Mode: c.problem}); err == nil || diagnostic.FromError(err).Span.Line != index+3 {
				t.Errorf("%s with %q on line %d: got %v", c.problem, c.invalid, index+3, err)
			}
		}
	}
}
