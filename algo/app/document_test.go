package app_test

import (
	"slices"
	"testing"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/roads"
)

func TestTimerReportsPhasesAndProgress(t *testing.T) {
	for _, name := range app.ProblemNames() {
		text, err := app.Generate(app.GenerateOptions{Problem: name, Shape: "siblings", Size: app.Size{N: 3000, M: 6000, Q: 70_000}})
		if err != nil {
			t.Fatal(err)
		}
		progress := map[string]float64{}
		timer := &app.PhaseTimer{OnProgress: func(phase string, fraction float64) {
			if fraction < progress[phase] || fraction > 1 {
				t.Errorf("%s: %s goes from %v to %v", name, phase, progress[phase], fraction)
			}
			progress[phase] = fraction
		}}
		document, _ := loadContest(string(text), app.LoadOptions{Mode: name, Timer: timer}) // Solve returns the error
		solution, err := document.Solve(timer)
		if err != nil {
			t.Fatal(err)
		}
		var phases []string
		result := solution.ToJSON(timer)
		for _, timing := range result.Timings {
			phases = append(phases, timing.Name)
		}
		if !slices.Equal(phases, []string{"read", "build", "answer"}) || progress["read"] == 0 || progress["answer"] == 0 || len(result.Answers) != 70_000 {
			t.Errorf("%s: got the phases %v, with progress %v", name, phases, progress)
		}
	}
}

func TestQueriesAndVerticesAreNumberedFromOne(t *testing.T) {
	document := mustLoadContest(t, "roads", roads.Problem.Sample)
	if actual := (diagnostic.Printer{}).Render(document.Summary()); actual != "6 cities, 7 roads, 3 queries" {
		t.Errorf("got the summary %q", actual)
	}
	for number, exists := range []bool{false, true, true, true, false} {
		if _, err := document.ExplainQuery(number, 0); exists != (err == nil) {
			t.Errorf("query %d: got the error %v", number, err)
		}
	}
	for name, exists := range map[string]bool{"1": true, "6": true, "0": false, "7": false, "x": false, "": false} {
		if found, err := document.FindVertices(name); exists != (err == nil) || exists && document.VertexName(found[0]) != name {
			t.Errorf("vertex %q: got %v, %v", name, found, err)
		}
	}
}

func TestAppendQueryRejectsInvalidVertices(t *testing.T) {
	document := mustLoadContest(t, "roads", roads.Problem.Sample)
	for code, vertices := range map[diagnostic.Code][]int32{diagnostic.CodeInvalidArgument: {4}, diagnostic.CodeConstraint: {4, 5}} {
		if _, err := document.AppendQuery(vertices); err == nil || diagnostic.FromError(err).Code != code {
			t.Errorf("%v: got %v, expected the code %s", vertices, err, code)
		}
	}
}

// The first three inputs are well formed in both event formats, and the others in only one.
func TestAppendQueryPreservesOneLineEventFormat(t *testing.T) {
	for _, c := range []struct {
		text     string
		down     []int32
		expected string
	}{
		{"2 2 1 2 1 2 2 2 1 1 1 2", []int32{2}, "1 1 1"},
		{"2 2 1 2 1 2 2 2 1 1 1 2", []int32{1}, "1 1 1"},
		{"1 0 0", nil, "0"},
		{"2 2 1 2 1 2 2 0", []int32{1}, "0 1"},
		{"2 1 1 2 1 1 -1", []int32{2}, "1 1"},
	} {
		text, err := mustLoadContest(t, "sabotage", c.text).AppendQuery(c.down)
		if err != nil {
			t.Fatalf("%q: %v", c.text, err)
		}
		if actual, err := solveContest(string(text), app.LoadOptions{Mode: "sabotage"}); err != nil || actual != c.expected {
			t.Errorf("%q becomes %q: got %q, %v; expected %q", c.text, text, actual, err, c.expected)
		}
	}
}

func TestRowsAbbreviateLongEvents(t *testing.T) {
	text := expandLines("7 6 3/1 2/1 3/1 4/1 5/1 6/1 7/0/2/1 2/1 3/6/1 2/1 3/1 4/1 5/1 6/1 7")
	var actual []string
	for _, row := range app.Run(app.RunRequest{Mode: "sabotage"}, []byte(text), nil).ListRows(app.RowRange{Count: 3}, nil, diagnostic.Printer{}) {
		actual = append(actual, row.Query)
	}
	if expected := []string{"no reports", "1 2, 1 3", "1 2, 1 3, 1 4, 1 5, 2 more"}; !slices.Equal(actual, expected) {
		t.Errorf("got %q, expected %q", actual, expected)
	}
}
