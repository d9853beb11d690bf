package mutants_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/mutants"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
)

type counterexample struct{ Name, Input, ExpectedOutput, WrongOutput string }

func readLessonFile(t *testing.T, p *problem.Problem, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../../../web/src/features/learn/content", p.Name, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func readCounterexamples(t *testing.T, p *problem.Problem) (counterexamples []counterexample) {
	t.Helper()
	if err := json.Unmarshal([]byte(readLessonFile(t, p, "mistakes.json")), &counterexamples); err != nil || len(counterexamples) == 0 {
		t.Fatalf("%s has no counterexamples: %v", p.Name, err)
	}
	return counterexamples
}

// solveStrictly requires that text follows the contest's rules.
func solveStrictly(t *testing.T, p *problem.Problem, text string) *app.Solution {
	t.Helper()
	document, _ := app.Load(app.Source{Bytes: []byte(text)}, app.LoadOptions{Mode: p.Name, Strict: true}) // Solve returns the error
	solution, err := document.Solve(nil)
	if err != nil {
		t.Fatalf("%s, input %q: %v", p.Name, text, err)
	}
	return solution
}

func TestLessonCounterexamplesBreakTheirMutants(t *testing.T) {
	all := mutants.All()
	for _, p := range registry.Problems {
		for _, example := range readCounterexamples(t, p) {
			index := slices.IndexFunc(all, func(m mutants.Mutant) bool { return m.Problem == p && m.Name == example.Name })
			if index < 0 {
				t.Fatalf("%s has no mutant %q", p.Name, example.Name)
			}
			solution := solveStrictly(t, p, example.Input)
			in := solution.Document.Input()
			correct, wrong := string(solution.Output()), string(scan.FormatLines(all[index].Solve(in), 2*in.N))
			if correct != example.ExpectedOutput || wrong != example.WrongOutput || correct == wrong {
				t.Errorf("%s: the solver prints %q and the mutant %q, but the lesson has %+v", p.Name, correct, wrong, example)
			}
		}
	}
}

func TestLessonsHaveEverySectionAndTheSample(t *testing.T) {
	markerPattern := regexp.MustCompile(`(?m)^<!-- (.*) -->$`)
	for _, p := range registry.Problems {
		expected := []string{"statement", "hint", "hint", "hint", "hint", "editorial"}
		for _, example := range readCounterexamples(t, p) {
			expected = append(expected, "mistake "+example.Name)
		}
		expected = append(expected, "comparison")
		for _, fileName := range []string{"en.md", "zh.md"} {
			text := readLessonFile(t, p, fileName)
			var markers []string
			for _, match := range markerPattern.FindAllStringSubmatch(text, -1) {
				markers = append(markers, match[1])
			}
			if !slices.Equal(markers, expected) {
				t.Errorf("%s/%s has the sections %q, expected %q", p.Name, fileName, markers, expected)
			}
			for _, block := range []string{p.Sample, string(solveStrictly(t, p, p.Sample).Output())} {
				if !strings.Contains(text, "```\n"+block+"```") {
					t.Errorf("%s/%s has no code block %q", p.Name, fileName, block)
				}
			}
		}
	}
}

func TestLessonsListTheTestSetSubtasks(t *testing.T) {
	rowPattern := regexp.MustCompile("(?m)^\\| `.*")
	for _, p := range registry.Problems {
		maxVertexCounts := map[string]int{}
		for _, test := range generate.ListTests(p, 1, false) {
			maxVertexCounts[test.Subtask] = max(maxVertexCounts[test.Subtask], test.N)
		}
		for _, fileName := range []string{"en.md", "zh.md"} {
			rows, subtasks := rowPattern.FindAllString(readLessonFile(t, p, fileName), -1), generate.ListSubtasks(p)
			if len(rows) != len(subtasks) {
				t.Errorf("%s/%s lists %d subtasks, expected %d", p.Name, fileName, len(rows), len(subtasks))
			}
			for _, subtask := range subtasks {
				prefix, bound := fmt.Sprintf("| `%s` | %d |", subtask.Name, subtask.Points), ""
				if n := maxVertexCounts[subtask.Name]; n < p.Contest.Max.N {
					bound = "≤ " + diagnostic.FormatInteger(n) + "`"
				}
				if !slices.ContainsFunc(rows, func(row string) bool {
					return strings.HasPrefix(strings.Join(strings.Fields(row), " "), prefix) && strings.Contains(row, bound)
				}) {
					t.Errorf("%s/%s has no row %q with the bound %q", p.Name, fileName, prefix, bound)
				}
			}
		}
	}
}
