package app_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

func measureAllocatedBytes(run func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

// repeatNumbered formats template with each number below count.
func repeatNumbered(template string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, template, i)
	}
	return text.String()
}

func TestDuplicateReportsTakeNoSolverMemory(t *testing.T) {
	const k = 100_000
	for name, c := range map[string]struct {
		text       string
		isPossible bool
	}{
		"pairs":       {fmt.Sprintf("2 1 1/1 2/%d/%s", k, strings.Repeat("1 2/", k)), true},
		"signed":      {fmt.Sprintf("2 1/1 2/1/%d %s", k, strings.Repeat("1 ", k)), true},
		"one line":    {fmt.Sprintf("2 1 1 2 1 %d %s", k, strings.Repeat("-1 ", k)), true},
		"many events": {"2 1/1 2/10/" + strings.Repeat(fmt.Sprintf("%d %s/", k/10, strings.Repeat("1 ", k/10)), 10), true},
		"both states": {fmt.Sprintf("2 1/1 2/1/%d %s", k, strings.Repeat("1 -1 ", k/2)), false},
		"no channel":  {fmt.Sprintf("3 2 1/1 2/2 3/%d/%s", k, strings.Repeat("1 3/", k)), false},
	} {
		document := mustLoadContest(t, "sabotage", expandLines(c.text))
		var err error
		if allocated := measureAllocatedBytes(func() { err = document.Validate() }); allocated > 2*k || (err == nil) != c.isPossible {
			t.Errorf("%s: allocated %d bytes for %d reports, error %v", name, allocated, k, err)
		}
	}
}

func TestOneLineInputHasHalfTheReportLimit(t *testing.T) {
	options := app.LoadOptions{Mode: "sabotage", Limits: app.DefaultLimits()}
	options.Limits.TotalReports = 6
	const text = "2 1/1 2/2/2 -1 -1/2 -1 -1"
	if answers, err := solveContest(expandLines(text), options); err != nil || answers != "1 1" {
		t.Errorf("on several lines: got %q, %v", answers, err)
	}
	if _, err := loadContest(strings.ReplaceAll(text, "/", " "), options); err == nil || diagnostic.FromError(err).Message.ID != "contest.totalReportLimit" {
		t.Errorf("on one line: got %v, expected contest.totalReportLimit", err)
	}
}

func TestLongTextIsNotParsedForASuggestion(t *testing.T) {
	const k = 11 << 20
	source := app.Source{Bytes: fmt.Appendf(nil, "2 1\n1 2\n1\n%d %s", k, strings.Repeat("1 ", k))}
	var err error
	if allocated := measureAllocatedBytes(func() { _, err = app.Load(source, app.LoadOptions{Mode: "roads"}) }); err == nil || allocated > len(source.Bytes) {
		t.Errorf("allocated %d bytes, error %v", allocated, err)
	}
}

func TestDOTExpansionsAreBounded(t *testing.T) {
	const count = 1000
	longName := strings.Repeat("x ", 100)
	for name, c := range map[string]struct{ body, root string }{
		"graph names":    {body: repeatNumbered(`v%d [label="`+strings.Repeat(`\G`, 300)+`"];`, count)},
		"vertex names":   {body: `node [label="` + strings.Repeat(`\N`, 200) + `"];` + repeatNumbered(`"%d`+longName+`";`, count), root: "unknown"},
		"default weight": {body: `node [size="` + strings.Repeat("0\\\n", 20*count) + `"];` + repeatNumbered("a%[1]d; b%[1]d [size=1];", count)},
	} {
		source := app.Source{Bytes: fmt.Appendf(nil, `digraph "%s" {%s}`, longName, c.body)}
		options := app.LoadOptions{Mode: app.ModeChokepoints, Root: c.root}
		if strings.Contains(c.body, "size") {
			options.Weight = "size"
		}
		var err error
		if allocated := measureAllocatedBytes(func() { _, err = app.Load(source, options) }); allocated > 50*len(source.Bytes) || (err == nil) != (c.root == "") {
			t.Errorf("%s: allocated %d bytes for a text of %d, error %v", name, allocated, len(source.Bytes), err)
		}
	}
}

func TestGraphNameLimit(t *testing.T) {
	text := fmt.Appendf(nil, `digraph "%s" {%s}`, strings.Repeat("😀", 200), repeatNumbered(`%d [label="\G\G"];`, 45_000))
	if _, err := app.Load(app.Source{Bytes: text}, app.LoadOptions{Mode: app.ModeChokepoints}); err == nil || diagnostic.FromError(err).Message.ID != "dot.graphNameLimit" {
		t.Errorf("got %v, expected dot.graphNameLimit", err)
	}
}
