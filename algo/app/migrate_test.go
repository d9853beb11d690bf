package app_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

// The expected outputs are those of the first release, with a space for each tab and a slash for each line break.
func TestVersion1InputsKeepTheirResults(t *testing.T) {
	type options = app.InputOptions
	for _, c := range []struct {
		mode, text, queries string
		before, after       options
		expected            string
	}{
		{"chokepoints", "a b/b c", "", options{}, options{}, "b a 1/c b 0"},
		{"chokepoints", "x y/a b/b c", "", options{}, options{Root: "x"}, "y x 0"},
		{"chokepoints", "x y/a b/b c", "", options{Root: "b"}, options{Root: "b"}, "c b 0"},
		{"chokepoints", "digraph { legend; a -> b }", "", options{}, options{Root: "legend"}, ""},
		{"chokepoints", "graph { a -- b; c -- d -- e }", "", options{}, options{Root: "a"}, "b a 0"},
		{"chokepoints", "a b/a c/c d", "", options{Reverse: true}, options{Reverse: true, Root: "b"}, "a b 0"},
		{"chokepoints", "a b/b c", "", options{Reverse: true}, options{Reverse: true}, "b c 1/a b 0"},
		{"chokepoints", "3 1 0/2 3", "", options{}, options{Root: "1"}, ""},
		{"chokepoints", "package,needs/a,b/b,c", "", options{}, options{Header: "yes"}, "b a 1/c b 0"},
		{"chokepoints", "Road,From city,To city,km/A1,Leeds,York,40/A2,York,Hull,60", "", options{}, options{Columns: "1,2"}, "Leeds A1 0"},
		{"chokepoints", "3 2/1 2/2 3", "", options{FileName: "g.edges"}, options{FileName: "g.edges", Header: "no"}, "2 1 1/3 2 0"},
		{"chokepoints", "a b c/b c d/c d a", "", options{Format: "edges"}, options{Format: "edges"}, "b a 2/c b 1/d c 0"},
		{"chokepoints", "% bip unweighted/1 2/2 3", "", options{}, options{Format: "edges"}, "2 1 1/3 2 0"},
		{"chokepoints", "digraph { r -> caf\xe9 }", "", options{}, options{Encoding: "windows-1252"}, "café r 0"},
		{"dominators", "1 2/2 3/3 4", "1 3", options{Strict: true}, options{Format: "edges"}, "2"},
		{"dominators", "3 2 1/1 2/2 3/1 3/", "", options{Strict: true}, options{Strict: true}, "1"},
		{"dominators", "3 2 1/1 2/2 3", "", options{}, options{}, "error"},
		{"dominators", "3 2/1 2/2 3", "", options{}, options{}, "error"},
	} {
		input := []byte(expandLines(c.text))
		migrated := app.MigrateVersion1(c.mode, c.before, input)
		session := app.Run(app.RunRequest{Mode: c.mode, Options: migrated, Queries: c.queries}, input, new(app.PhaseTimer))
		output := new(bytes.Buffer)
		if session.Solution != nil {
			output.Write(session.Solution.Output())
		}
		if session.Ranking != nil {
			if err := session.Ranking.WriteReport(output, app.ReportOptions{}, diagnostic.Printer{}); err != nil {
				t.Fatal(err)
			}
		}
		actual := strings.NewReplacer("\t", " ", "\n", "/").Replace(strings.TrimSpace(output.String()))
		if session.Describe(new(app.PhaseTimer), diagnostic.Printer{}).Diagnostic != nil {
			actual = "error"
		}
		if !reflect.DeepEqual(migrated, c.after) || actual != c.expected {
			t.Errorf("%s %q: got %+v and %q", c.mode, c.text, migrated, actual)
		}
	}
}
