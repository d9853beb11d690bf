package app_test

import (
	"bytes"
	"slices"
	"testing"

	"chokepoint/algo/app"
)

// Requests come from JavaScript, so any values may be in them.
func TestRankingViewsAcceptAnyRequest(t *testing.T) {
	for _, input := range []string{"digraph { a }", "a -- b -- c\nd -- e -- f\n", "a -> b -> c\na -> d\n", "digraph {"} {
		for _, isReversed := range []bool{false, true} {
			session, result := runSession(app.RunRequest{Mode: app.ModeChokepoints, Options: app.InputOptions{Reverse: isReversed}}, input)
			for _, vertices := range [][]int32{nil, {1}, {3, 1}, {1, 2, 3}, {0, -1, 1 << 30, -1 << 31}} {
				for _, selection := range []app.Selection{{Row: 1, Vertices: vertices}, {Row: 1 << 30, IsNewQuery: true, Vertices: vertices}} {
					for _, view := range []string{"tree", "list", "edges", "cutVertices", "bridges", "disconnected"} {
						page := session.ListRankingRows(app.RankingQuery{View: view, Sort: "name", Toggles: vertices}, selection, -5, 1<<30)
						if len(page.Rows) != page.RowCount || page.SelectedIndex >= page.RowCount || view == "list" && page.RowCount != result.RowCount {
							t.Fatalf("%q, %s, %v: %+v", input, view, selection, page)
						}
						if text, next := session.ReadReport(view, selection, false, 0); next != 0 || view != "tree" && bytes.Count(text, []byte("\n")) != page.RowCount {
							t.Fatalf("%q, %s, %v: the report of %d rows is %q", input, view, selection, page.RowCount, text)
						}
					}
					if (len(session.DescribeRemoval(selection).Selected) > 0) != (result.Diagnostic == nil) ||
						(len(session.BuildChart(append(vertices, 0)[0], 0).Cells) > 0) != (result.Diagnostic == nil) {
						t.Fatalf("%q, %v: expected a selection and a chart exactly if the input is valid", input, selection)
					}
				}
			}
		}
	}
}

func TestClicksInDiagramAddToRemovedSet(t *testing.T) {
	session, _ := runSession(app.RunRequest{Mode: app.ModeChokepoints}, "a -> b -> c\na -> d\n")
	selection := session.SelectClicked(app.Selection{IsNewQuery: true, Vertices: []int32{2, 3}}, []int32{4})
	if !selection.IsNewQuery || !slices.Equal(selection.Vertices, []int32{2, 3, 4}) {
		t.Errorf("after a click on a vertex: %+v", selection)
	}
	if selection = session.SelectClicked(selection, []int32{1, 2}); selection.IsNewQuery || !slices.Equal(selection.Vertices, []int32{1, 2}) {
		t.Errorf("after a click on an edge: %+v", selection)
	}
}
