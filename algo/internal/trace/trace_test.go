package trace_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/bruteforce"
	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/internal/trace"
	"chokepoint/algo/problem"
)

func formatVertex(vertex int32) string { return strconv.Itoa(int(vertex)) }

func parseExample(t *testing.T, p *problem.Problem) *problem.Input {
	t.Helper()
	source, err := contest.ReadAhead(p, []byte(trace.Example(p)), problem.DefaultLimits(), nil, nil)
	if err == nil {
		err = p.Validate(source.Input)
	}
	if err != nil {
		t.Fatalf("%s: %v", p.Name, err)
	}
	return source.Input
}

func TestLastStepMatchesSolver(t *testing.T) {
	for _, p := range registry.Problems {
		inputs := slices.Concat([]*problem.Input{parseExample(t, p)},
			slices.Collect(bruteforce.GenerateInputs(p, 8, 1, 9, 5)), slices.Collect(bruteforce.GenerateInputs(p, 2, 10, trace.MaxVertices, 4)))
		for _, in := range inputs {
			answers, err := p.Solve(in, nil)
			if err != nil {
				t.Fatal(err)
			}
			expectedSets, _ := bruteforce.FindCountedVertices(p, in)
			for i, answer := range answers {
				traced := trace.New(p, in, i+1, formatVertex)
				last := traced.ComputeStep(traced.StepCount - 1)
				var counted []int32
				for index, style := range last.VertexStyles[:in.N] {
					if style == trace.StyleCounted {
						counted = append(counted, int32(index+1))
					}
				}
				result := last.Variables[len(last.Variables)-1]
				if result.Name != "answer" || result.Cell.Text != fmt.Sprint(answer) || !slices.Equal(counted, expectedSets[i]) {
					t.Fatalf("%s, query %d of %+v: got %v and vertices %v, expected %d and %v", p.Name, i+1, *in, result, counted, answer, expectedSets[i])
				}
			}
		}
	}
}

func TestStepsMarkExactlyTheChangedCells(t *testing.T) {
	for _, p := range registry.Problems {
		traced := trace.New(p, parseExample(t, p), 1, formatVertex)
		previousTexts := map[string]string{}
		for index := range traced.StepCount {
			for _, array := range traced.ComputeStep(index).Arrays {
				for i, cell := range array.Cells {
					key := fmt.Sprintf("%s[%d]", array.Name, i+1)
					if cell.HasChanged != (cell.Text != previousTexts[key]) {
						t.Errorf("%s, step %d: %s is %+v after %q", p.Name, index, key, cell, previousTexts[key])
					}
					previousTexts[key] = cell.Text
				}
			}
		}
	}
}

func TestStepsHaveSentencesAndPseudocode(t *testing.T) {
	var printer diagnostic.Printer
	for _, p := range registry.Problems {
		traced := trace.New(p, parseExample(t, p), 1, formatVertex)
		pseudocode := traced.ListPseudocode()
		for index := 1; index < traced.StepCount; index++ {
			step := traced.ComputeStep(index)
			if step.Line < 1 || step.Line > len(pseudocode) {
				t.Fatalf("%s, step %d: line %d is out of range", p.Name, index, step.Line)
			}
			if text := printer.Render(step.Sentence) + printer.Render(pseudocode[step.Line-1]); strings.Contains(text, "trace.") {
				t.Errorf("%s, step %d: %q has a missing message", p.Name, index, text)
			}
		}
	}
}

func TestLayoutDoesNotDependOnQuery(t *testing.T) {
	for _, p := range registry.Problems {
		in := parseExample(t, p)
		expected, _ := trace.New(p, in, 0, formatVertex).RenderDOT(diagnostic.Printer{})
		for number := 1; number <= in.Size().Q; number++ {
			if layout, _ := trace.New(p, in, number, formatVertex).RenderDOT(diagnostic.Printer{}); layout != expected {
				t.Errorf("%s, query %d: got layout\n%s\nexpected\n%s", p.Name, number, layout, expected)
			}
		}
	}
}
