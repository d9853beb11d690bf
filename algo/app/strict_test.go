package app_test

import (
	"strings"
	"testing"

	"chokepoint/algo/app"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
)

// checkStrictly returns the text of the strict-mode error for a well-formed input, or "".
func checkStrictly(t *testing.T, problemName, text string) string {
	t.Helper()
	_, err := loadContest(text, app.LoadOptions{Mode: problemName, Strict: true})
	if err == nil {
		return ""
	}
	if d := diagnostic.FromError(err); d.Code != diagnostic.CodeStrict || d.Span == nil {
		t.Fatalf("got the code %s, expected a strict-mode error with a span: %v", d.Code, err)
	}
	return err.Error()
}

func TestStrictChecking(t *testing.T) {
	for _, c := range []struct{ problem, input, expected string }{
		{"roads", "2 1 1/1 2/1 2/", ""},
		{"roads", "2 1 1/1 2/1 2", "3:4: missing final line end"},
		{"roads", "2 1 1/1 2/1 2//", "4:1: empty line"},
		{"roads", "2 1 1\r/1 2/1 2/", "1:6: carriage return"},
		{"roads", "2 1 1/1 2 /1 2/", "2:4: trailing space"},
		{"roads", "2 1 1/1  2/1 2/", `2:3: repeated space`},
		{"roads", "2 1 1/1\t2/1 2/", "2:2: tab"},
		{"roads", "2 1 1/1\u00a02/1 2/", "2:2: non-ASCII character U+00A0"},
		{"roads", "2 1 1/01 2/1 2/", `2:1: leading zero`},
		{"roads", "2 1 1/+1 2/1 2/", `2:1: plus sign`},
		{"roads", "\ufeff2 1 1/1 2/1 2/", `1:1: byte-order mark`},
		{"roads", "2 1 00/1 2/", "1:5: leading zero"},
		{"roads", "2 1 -0/1 2/", "1:5: negative zero"},
		{"roads", "2 1 0/ 1 2/", "2:1: leading space"},
		{"roads", "2 1 0/1,2/", `2:2: extra character ","`},
		{"roads", "输入 #1/2 1 0/1 2/", "1:1: title line"},
		{"roads", "2 2 0/1 2/1 2/", "3:1: 1 → 2 repeats road 1, and the contest forbids parallel edges"},
		{"dominators", "2 2 0/1 2/2 1/", ""},
		{"dominators", "2 2 0/1 2/2 2/", "3:1: 2 → 2 is a self-loop"},
		{"dominators", "4 9 0/1 2/1 3/1 4/2 1/2 3/2 4/3 1/3 2/3 4/", "1:3: m = 9, but the contest allows 0 to 8"},
		{"sabotage", "2 3 1/1 2/1 2/2 2/1/1 2/", ""},
		{"sabotage", "1 0 0/", "1:1: n = 1, but the contest allows 2 to 100,000"},
		{"sabotage", "2 1 1/1 2/2/1 2/1 2/", "3:1: k = 2, but the contest allows at most m = 1"},
		{"sabotage", "2 1 1/1 2/1 1 2/", "3:2: missing line end"},
		{"sabotage", "2 2/1 2/2 1/2/2 1 -2/0/", ""},
		{"sabotage", "2 1/1 2/1/1/1/", "4:2: early line end"},
	} {
		if actual := checkStrictly(t, c.problem, expandLines(c.input)); !strings.HasPrefix(actual, c.expected) || (actual == "") != (c.expected == "") {
			t.Errorf("%s %q gives %q, not %q", c.problem, c.input, actual, c.expected)
		}
	}
}

func TestStrictModeRejectsEveryVariant(t *testing.T) {
	for _, p := range registry.Problems {
		if actual := checkStrictly(t, p.Name, p.Sample); actual != "" {
			t.Errorf("the sample of %s: %s", p.Name, actual)
		}
		for name, transform := range acceptedVariants {
			if checkStrictly(t, p.Name, transform(p.Sample)) == "" {
				t.Errorf("%s, %s: accepted", p.Name, name)
			}
		}
	}
}

func TestStrictModeRejectsOnePastEachContestLimit(t *testing.T) {
	for _, p := range registry.Problems {
		maxSize := p.Contest.Max
		for name, size := range map[string]problem.Size{
			"n": {N: maxSize.N + 1, M: maxSize.N}, "m": {N: maxSize.N, M: maxSize.M + 1}, "q": {N: 2, M: 1, Q: maxSize.Q + 1},
		} {
			text, err := generate.Text(p, generate.Options{Shape: "random", Size: size})
			if err != nil {
				t.Fatal(err)
			}
			if actual := checkStrictly(t, p.Name, string(text)); !strings.Contains(actual, ": "+name+" = ") {
				t.Errorf("%s of size %v gives %q", p.Name, size, actual)
			}
		}
	}
}
