package app_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/problem"
)

// simulatedProgram solves dominators, whose tests are the smallest, and then lets alter change the run's result.
type simulatedProgram func(in *problem.Input, result *app.ProgramResult)

func (alter simulatedProgram) Run(ctx context.Context, stdin []byte, limits app.RunLimits) (app.ProgramResult, error) {
	document, _ := app.Load(app.Source{Bytes: stdin}, app.LoadOptions{Mode: "dominators", Kind: app.InputContest})
	solution, err := document.Solve(nil)
	if err != nil {
		return app.ProgramResult{}, err
	}
	result := app.ProgramResult{Stdout: solution.Output()}
	if alter(document.Input(), &result); result.Duration > limits.Time {
		result = app.ProgramResult{Verdict: app.VerdictTimeLimitExceeded, Duration: limits.Time}
	}
	return result, ctx.Err()
}

var loadDominatorsTestSet = sync.OnceValues(func() (*app.TestSet, error) { return app.NewTestSet("dominators", 1) })

// gradeProgram returns the report, and the rendered text of its summary and its failure.
func gradeProgram(t *testing.T, program simulatedProgram, options app.JudgeOptions, gradeOptions app.GradeOptions) (*app.Report, string) {
	t.Helper()
	options.Problem, gradeOptions.ShrinkTimeout = "dominators", time.Hour
	judge, err := app.NewJudge(program, options)
	if err != nil {
		t.Fatal(err)
	}
	if gradeOptions.TestSet, err = loadDominatorsTestSet(); err != nil {
		t.Fatal(err)
	}
	report, err := judge.Grade(t.Context(), gradeOptions)
	if err != nil {
		t.Fatal(err)
	}
	text := report.Describe(diagnostic.Printer{}).Summary
	if report.Failure != nil {
		info, err := report.Failure.Describe(diagnostic.Printer{})
		if err != nil {
			t.Fatal(err)
		}
		text += " " + strings.Join(info.Details, " ")
	}
	return report, text
}

func TestGradeVerdicts(t *testing.T) {
	type (
		input  = *problem.Input
		result = *app.ProgramResult
	)
	hasFailed := false
	for name, c := range map[string]struct {
		program simulatedProgram
		verdict app.Verdict
		score   float64
		text    string
	}{
		"right": {func(input, result) {}, app.VerdictAccepted, 100, "passed 37 tests"},
		"quadratic": {func(in input, r result) { r.Duration = time.Duration(in.N*in.Size().Q) * time.Microsecond },
			app.VerdictTimeLimitExceeded, 20, "slow, not stuck"},
		"hang": {func(in input, r result) { r.Duration = time.Duration(in.N/5) * time.Hour },
			app.VerdictTimeLimitExceeded, 0, "It hangs"},
		"hang at one size": {func(in input, r result) { r.Duration = time.Duration(in.N/200) * time.Hour },
			app.VerdictTimeLimitExceeded, 0, "probably hangs"},
		"within the allowance": {func(in input, r result) { r.Duration = time.Duration(len(in.Edges)/6000) * 3 * time.Second },
			app.VerdictInconclusive, 50, "took 3.00 s against a limit of 2.00 s"},
		"deep recursion": {func(in input, r result) {
			if in.N > 2000 {
				*r = app.WasmRun{Outcome: "call-stack-exhausted"}.ToProgramResult(nil, nil)
			}
		}, app.VerdictInconclusive, 40, "call stack"},
		"short array": {func(in input, r result) {
			if len(in.Edges) > 400 {
				r.Stdout = []byte("-1\n")
			}
		}, app.VerdictWrongAnswer, 20, "The size is the clue"},
		"nondeterministic": {func(_ input, r result) {
			if !hasFailed {
				r.Stdout, hasFailed = []byte("-1\n"), true
			}
		}, app.VerdictWrongAnswer, 80, "nondeterministic"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report, text := gradeProgram(t, c.program, app.JudgeOptions{TimeAllowance: app.WasmTimeAllowance}, app.GradeOptions{})
			if report.Verdict != c.verdict || report.Score != c.score || !strings.Contains(text, c.text) {
				t.Errorf("verdict %d, score %v: %s", report.Verdict, report.Score, text)
			}
		})
	}
}

func TestCheckedBuildRunsOnlyAfterShrunkFailure(t *testing.T) {
	var events []string
	options := app.JudgeOptions{BuildChecked: func(context.Context) (app.Runner, error) {
		events = append(events, "build")
		return simulatedProgram(func(_ *problem.Input, r *app.ProgramResult) {
			r.Verdict, r.Stderr = app.VerdictRuntimeError, []byte("solution.cpp:16:9: runtime error: index 5 out of bounds for type 'int[5]'\n")
		}), nil
	}}
	if report, _ := gradeProgram(t, func(*problem.Input, *app.ProgramResult) {}, options, app.GradeOptions{}); report.Verdict != app.VerdictAccepted || events != nil {
		t.Errorf("a right program has verdict %d after %v", report.Verdict, events)
	}
	report, text := gradeProgram(t, func(_ *problem.Input, r *app.ProgramResult) { r.Stdout = []byte("-1\n") }, options, app.GradeOptions{
		OnFailure: func(f *app.Failure) {
			events = append(events, fmt.Sprint(f.Verdict, bytes.Count(f.Input, []byte("\n"))))
		},
		OnTest: func(int, app.TestReport) { events = append(events, "test") },
	})
	expected := []string{fmt.Sprint(app.VerdictWrongAnswer, 3), "build", fmt.Sprint(app.VerdictRuntimeError, 3), "test"}
	if !slices.Equal(events[:len(expected)], expected) || report.Verdict != app.VerdictRuntimeError || !strings.HasPrefix(text, "line 16: index 5 out of bounds for int[5]") {
		t.Errorf("events %q, verdict %d: %s", events, report.Verdict, text)
	}
}

func TestCanceledGradeIsNotAccepted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	set, setErr := loadDominatorsTestSet()
	judge, err := app.NewJudge(simulatedProgram(func(*problem.Input, *app.ProgramResult) {}), app.JudgeOptions{Problem: "dominators"})
	if err := errors.Join(setErr, err); err != nil {
		t.Fatal(err)
	}
	report, err := judge.Grade(ctx, app.GradeOptions{TestSet: set, OnTest: func(int, app.TestReport) { cancel() }})
	if !errors.Is(err, context.Canceled) || report.Verdict != app.VerdictInconclusive || report.Score != 0 || report.Tests[1].Verdict != app.VerdictSkipped {
		t.Errorf("verdict %d, score %v, error %v", report.Verdict, report.Score, err)
	}
}

func TestRunOnInputUsesContestLayout(t *testing.T) {
	document, _ := app.Load(app.Source{Bytes: []byte("\ufeff2 2 1\r\n1 2\r\n1 2\r\n1 2")}, app.LoadOptions{Mode: "dominators"})
	for expected, program := range map[app.Verdict]simulatedProgram{
		app.VerdictAccepted:    func(*problem.Input, *app.ProgramResult) {},
		app.VerdictWrongAnswer: func(_ *problem.Input, r *app.ProgramResult) { r.Stdout = []byte("7\n") },
	} {
		judge, err := app.NewJudge(program, app.JudgeOptions{Problem: "dominators"})
		if err != nil {
			t.Fatal(err)
		}
		run, err := judge.RunOnInput(t.Context(), document)
		if err != nil {
			t.Fatal(err)
		}
		info, err := run.Describe(diagnostic.Printer{})
		hasCaveat := strings.Contains(strings.Join(info.Details, " "), "need not handle")
		if err != nil || run.Verdict != expected || string(run.Input) != "2 2 1\n1 2\n1 2\n1 2\n" || hasCaveat != (expected != app.VerdictAccepted) {
			t.Errorf("input %q: %+v, error %v", run.Input, info, err)
		}
	}
}
