package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/registry"
)

func runSession(request app.RunRequest, text string) (*app.Session, app.RunResult) {
	timer := new(app.PhaseTimer)
	session := app.Run(request, []byte(text), timer)
	return session, session.Describe(timer, diagnostic.Printer{})
}

func buildChainInput(n int, queries ...string) string {
	var text strings.Builder
	fmt.Fprintln(&text, n, n-1, len(queries))
	for v := 1; v < n; v++ {
		fmt.Fprintln(&text, v, v+1)
	}
	return text.String() + strings.Join(queries, "\n") + "\n"
}

// Selections come from JavaScript, so any numbers may be in them.
func TestEverySelectionHasDiagramInEveryMode(t *testing.T) {
	allModes, printer := append(registry.Names(), app.ModeChokepoints), diagnostic.Printer{}
	for input, validModes := range map[string][]string{
		"a -> b\nb -> c\na -> d\n":  allModes,
		"graph { a -- b -- c }":     {"dominators", "sabotage", "chokepoints"},
		"digraph { a }":             allModes,
		"1 0 0\n":                   allModes,
		buildChainInput(300):        allModes,
		registry.Problems[0].Sample: {"roads", "dominators", "chokepoints"},
		registry.Problems[1].Sample: {"dominators", "chokepoints"},
		registry.Problems[2].Sample: {"sabotage", "chokepoints"},
	} {
		for _, mode := range allModes {
			session, result := runSession(app.RunRequest{Mode: mode}, input)
			isValid := slices.Contains(validModes, mode)
			if isValid != (result.Diagnostic == nil) {
				t.Fatalf("%s, %.40q: diagnostic = %+v, expected valid = %v", mode, input, result.Diagnostic, isValid)
			}
			for _, vertices := range [][]int32{nil, {1}, {2}, {1, 2}, {3, 1}, {2, 2}, {1, 2, 3}, {0, -1, 1 << 30}} {
				for _, selection := range []app.Selection{{}, {Row: 1}, {Row: 1, IsNewQuery: true}, {Row: 1 << 30}} {
					selection.Vertices = vertices
					info, diagram := session.Explain(selection, printer), session.RenderDiagram(selection, app.DiagramOptions{}, printer)
					if isValid && (diagram == nil || info.Title == "") {
						t.Fatalf("%s, %.40q, %v: no diagram: %s", mode, input, selection, info.Error)
					}
					if _, err := session.Document.AppendQuery(vertices); info.CanAppend && err != nil {
						t.Fatalf("%s, %.40q, %v: CanAppend is set, but AppendQuery returns %v", mode, input, selection, err)
					}
				}
			}
		}
	}
}

func TestDiagramDoesNotDependOnEarlierCalls(t *testing.T) {
	request, sample, printer := app.RunRequest{Mode: "roads"}, registry.Problems[0].Sample, diagnostic.Printer{}
	fresh, _ := runSession(request, sample)
	used, _ := runSession(request, sample)
	other := used.RenderDiagram(app.Selection{Row: 1}, app.DiagramOptions{}, printer).DOT
	expected := fresh.RenderDiagram(app.Selection{Row: 2}, app.DiagramOptions{}, printer).DOT
	if actual := used.RenderDiagram(app.Selection{Row: 2}, app.DiagramOptions{}, printer).DOT; actual != expected || actual == other {
		t.Errorf("got\n%s\nexpected\n%s", actual, expected)
	}
}

func TestAppendedQueryGetsTheAnswerThatWasShown(t *testing.T) {
	for _, p := range registry.Problems {
		before, _ := runSession(app.RunRequest{Mode: p.Name}, p.Sample)
		selection := before.SelectClicked(before.SelectClicked(app.Selection{IsNewQuery: true}, []int32{1}), []int32{4})
		info := before.Explain(selection, diagnostic.Printer{})
		text, err := before.Document.AppendQuery(selection.Vertices)
		if err != nil || !info.CanAppend {
			t.Fatal(p.Name, err, info.Error)
		}
		after, _ := runSession(app.RunRequest{Mode: p.Name}, string(text))
		answer := strings.TrimSpace(strings.TrimPrefix(string(after.Solution.Output()), string(before.Solution.Output())))
		if answer == "" || !strings.HasSuffix(info.Title, "is "+answer) {
			t.Errorf("%s: shown %q, then answered %q", p.Name, info.Title, answer)
		}
	}
}

func TestReversedRemovalTakesEdgeAsTheFileHasIt(t *testing.T) {
	request := app.RunRequest{Mode: app.ModeChokepoints, Options: app.InputOptions{Reverse: true, Root: "exit"}}
	session, _ := runSession(request, "a -> b\nb -> a\nb -> exit\n")
	typed, err := session.SelectTyped(app.Selection{}, "a b")
	if err != nil {
		t.Fatal(err)
	}
	// The diagram draws the file's edge a → b as b → a.
	clicked := session.SelectClicked(app.Selection{}, []int32{typed.Vertices[1], typed.Vertices[0]})
	for _, selection := range []app.Selection{typed, clicked} {
		if summary := session.Explain(selection, diagnostic.Printer{}).Summary; !strings.Contains(summary, "a → b cuts off 1 vertex: a.") {
			t.Errorf("%v: %s", selection, summary)
		}
	}
}

func TestDiagnosticSpanIsInUTF16Units(t *testing.T) {
	_, result := runSession(app.RunRequest{Mode: "dominators", Queries: "😀 b\r\n😀 x"}, "😀 -> b\n")
	expected := app.EditorSpan{InQueries: true, From: app.EditorPosition{Line: 2, Offset: 3}, To: app.EditorPosition{Line: 2, Offset: 4}, FirstLine: 1}
	if actual := *result.Diagnostic.Span; actual != expected {
		t.Errorf("span = %+v, expected %+v", actual, expected)
	}
}

func TestSpanInLargeInputCarriesExcerpt(t *testing.T) {
	for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
		text := strings.ReplaceAll(strings.Replace(buildChainInput(9000, "1 2"), "\n5000 5001\n", "\n5000 0\n", 1), "\n", lineEnd)
		_, result := runSession(app.RunRequest{Mode: "roads", InputIsExcerpt: true}, text)
		span := result.Diagnostic.Span
		line := strings.Split(span.Excerpt, lineEnd)[span.From.Line-1]
		if line != "5000 0" || span.FirstLine+span.From.Line-1 != 5001 || span.From.Offset != 5 || len(span.Excerpt) > 7000 {
			t.Errorf("%q: line %q at %+v from line %d", lineEnd, line, span.From, span.FirstLine)
		}
	}
}

func TestOnlyMismatchesListsWrongRows(t *testing.T) {
	session, _ := runSession(app.RunRequest{Mode: "roads"}, buildChainInput(4, "1 2", "1 3", "1 4"))
	comparison, printer := session.Solution.Compare([]byte("3 5 1"), false), diagnostic.Printer{}
	if info := comparison.Describe(printer); info.MismatchCount != 1 || info.FirstMismatch != 2 {
		t.Errorf("comparison = %+v", info)
	}
	expected := []app.Row{{Number: 2, Query: "1 3", Answer: 2, Actual: "5", IsMismatch: true}}
	if actual := session.ListRows(app.RowRange{Count: 9, OnlyMismatches: true}, comparison, printer); !slices.Equal(actual, expected) {
		t.Errorf("rows = %v, expected %v", actual, expected)
	}
	if rows := session.ListRows(app.RowRange{First: 1, Count: 9}, nil, printer); len(rows) != 2 || rows[0].IsMismatch {
		t.Errorf("rows without a comparison = %v", rows)
	}
}

func TestRootMayBeQuotedAndUnknownRootKeepsCandidates(t *testing.T) {
	const graph = `digraph { "a b" -> c; d -> c }`
	request := app.RunRequest{Mode: app.ModeChokepoints, Options: app.InputOptions{Root: `"a b"`}}
	if _, result := runSession(request, graph); result.Diagnostic != nil || result.Graph.Root != "a b" {
		t.Errorf("quoted root: %+v", result)
	}
	request.Options.Root = "e"
	if _, result := runSession(request, graph); result.Diagnostic == nil || len(result.Graph.RootCandidates) != 2 {
		t.Errorf("unknown root: %+v", result)
	}
}
