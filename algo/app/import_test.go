package app_test

import (
	"reflect"
	"strings"
	"testing"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

func describeRun(mode string, options app.InputOptions, text string) app.RunResult {
	timer := new(app.PhaseTimer)
	return app.Run(app.RunRequest{Mode: mode, Options: options}, []byte(expandLines(text)), timer).Describe(timer, diagnostic.Printer{})
}

func TestBrokenContestInputIsNeverGraph(t *testing.T) {
	for _, c := range []struct {
		text                     string
		isStrict, offersEdgeList bool
		fragment                 string
	}{
		{"1 2/2 3/1 3", false, true, "first line is missing"},
		{"1 2/2 3/1 3", true, false, "first line is missing"},
		{"2&nbsp;1&nbsp;0/1&nbsp;2", false, false, "&nbsp;"},
		{"3 2 1/1 2/2", false, false, "ends early"},
		{"a b/b c", true, false, "Strict reads every text as a contest input"},
		{"", false, false, "no numbers"},
	} {
		result := describeRun("roads", app.InputOptions{Strict: c.isStrict}, c.text)
		if result.Diagnostic == nil || !strings.Contains(result.Diagnostic.Message, c.fragment) || result.Import.OffersEdgeList != c.offersEdgeList {
			t.Errorf("%q: got %+v, %+v", c.text, result.Diagnostic, result.Import)
		}
	}
}

func TestImportInfoDescribesTable(t *testing.T) {
	const text = "序号,终点,起点/1,b,a"
	expected := &app.TableInfo{
		HasHeader: true, ColumnNames: []string{"序号", "终点", "起点"}, SourceColumn: 3, TargetColumn: 2, FirstEdges: []app.EdgePreview{{From: "a", To: "b"}},
	}
	if actual := describeRun("roads", app.InputOptions{}, text).Import.Table; !reflect.DeepEqual(actual, expected) {
		t.Errorf("got %+v", actual)
	}
	expected.FirstEdges = []app.EdgePreview{}
	if actual := describeRun("roads", app.InputOptions{Columns: "1,9"}, text).Import.Table; !reflect.DeepEqual(actual, expected) {
		t.Errorf("with invalid columns: got %+v", actual)
	}
}

func TestEncodeTextLosesNoCharacter(t *testing.T) {
	for text, expected := range map[string]string{"Köln": "K\xf6ln", "Köln 北京": "\ufeffKöln 北京"} {
		if actual := string(app.EncodeText([]byte(text), "windows-1252")); actual != expected {
			t.Errorf("%q: got %q", text, actual)
		}
	}
}
