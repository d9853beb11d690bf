package app_test

import (
	"runtime"
	"testing"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

func TestEachLimitIsInclusive(t *testing.T) {
	text := expandLines("4 3 2/1 2/2 3/3 4/0/2/2 1/2 3/")
	exact := app.Limits{Bytes: len(text), Vertices: 4, Edges: 3, Queries: 2, Reports: 2, Numbers: 15, TotalReports: 2}
	if answers, err := solveContest(text, app.LoadOptions{Mode: "sabotage", Limits: exact}); err != nil || answers != "0 3" {
		t.Fatalf("at the limits: got %q, %v", answers, err)
	}
	for _, c := range []struct {
		lowerLimit   func(*app.Limits)
		expectedID   diagnostic.MessageID
		expectedSpan string // "" if the error has no span
	}{
		{func(l *app.Limits) { l.Bytes-- }, "app.byteLimit", ""},
		{func(l *app.Limits) { l.Vertices-- }, "contest.countLimit", "4"},
		{func(l *app.Limits) { l.Edges-- }, "contest.countLimit", "3"},
		{func(l *app.Limits) { l.Queries-- }, "contest.countLimit", "2"},
		{func(l *app.Limits) { l.Reports-- }, "app.reportLimit", "2/2 1/2 3"},
		{func(l *app.Limits) { l.TotalReports-- }, "contest.totalReportLimit", "2"},
		{func(l *app.Limits) { l.Numbers-- }, "app.numberLimit", ""},
	} {
		limits := exact
		c.lowerLimit(&limits)
		_, err := loadContest(text, app.LoadOptions{Mode: "sabotage", Limits: limits})
		if err == nil {
			t.Fatalf("%+v: no error", limits)
		}
		d, span := diagnostic.FromError(err), ""
		if d.Span != nil {
			span = text[d.Span.Start:d.Span.End]
		}
		if d.Code != diagnostic.CodeLimitExceeded || d.Message.ID != c.expectedID || span != expandLines(c.expectedSpan) {
			t.Errorf("%+v: got %s at %q: %v", limits, d.Code, span, err)
		}
	}
}

func TestOversizedHeaderDoesNotAllocate(t *testing.T) {
	for _, text := range []string{"1000000 10000000 10000000/1 2", "2 1 10000000/1 2/0", "2 1 1/1 2/2000000000/1 2", "2 1/1 2/1/2000000000 1"} {
		for _, name := range app.ProblemNames() {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := loadContest(expandLines(text), app.LoadOptions{Mode: name})
			runtime.ReadMemStats(&after)
			if allocated := after.TotalAlloc - before.TotalAlloc; err == nil || allocated > 1<<18 {
				t.Errorf("%s %q: allocated %d bytes, error %v", name, text, allocated, err)
			}
		}
	}
}
