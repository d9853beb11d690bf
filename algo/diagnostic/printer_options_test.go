package diagnostic_test

import (
	"slices"
	"testing"

	"chokepoint/algo/diagnostic"
)

func TestWithQuotedCodeKeepsBackticksInArguments(t *testing.T) {
	printer := diagnostic.Printer{}.WithQuotedCode()
	if actual, expected := printer.Sprint("sabotage.report", diagnostic.Literal("`a`"), diagnostic.Vertex(2)), "“`a` 2”"; actual != expected {
		t.Errorf("got %q, expected %q", actual, expected)
	}
}

func TestListAbbreviationsSkipsCompleteSets(t *testing.T) {
	abbreviations := diagnostic.Printer{}.ListAbbreviations(func(p diagnostic.Printer) {
		p.Sprint("sabotage.report", diagnostic.VertexSet{1, 2}, diagnostic.VertexSet{1, 2, 3, 4, 5, 6, 7, 8})
	})
	expected := []string{"1", "2", "3", "4", "5", "6", "7", "8"}
	if len(abbreviations) != 1 || !slices.Equal(abbreviations[0].ListNames(), expected) {
		t.Errorf("got %v, expected one abbreviation of %v", abbreviations, expected)
	}
}
