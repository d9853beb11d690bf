package depgraph_test

import (
	"fmt"
	"strings"
	"testing"

	"chokepoint/algo/internal/format"
	"chokepoint/algo/internal/format/formattest"
	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/problem"
)

var esbuildCases = []formattest.Case{
	{Name: "code splitting", Text: `{"inputs": {
		"lazy.js": {"bytes": 30, "imports": [{"path": "main.js", "kind": "import-statement"}]},
		"main.js": {"bytes": 10, "imports": [{"path": "lazy.js", "kind": "dynamic-import"}, {"path": "fs", "external": true}]}},
		"outputs": {"a": {"entryPoint": "lazy.js", "inputs": {"lazy.js": {"bytesInOutput": 3}}}, "b": {"entryPoint": "main.js"}}}`,
		Graph: "lazy.js>main.js main.js>lazy.js", Warnings: []string{"1 external import"}},
	{Name: "two entry points", Text: `{"inputs": {"a": {"bytes": 1, "imports": [{"path": "b"}]}, "b": {"bytes": 2, "imports": []}},
		"outputs": {"a.js": {"entryPoint": "a"}, "b.js": {"entryPoint": "b"}}}`,
		Graph: `a>b "(entry points)">a "(entry points)">b`, Warnings: []string{"join 2"}},
}

var npmCases = []formattest.Case{
	{Name: "nearest node_modules", Text: `{"lockfileVersion": 3, "packages": {
		"": {"name": "app", "dependencies": {"@s/a": "1", "b": "1"}, "devDependencies": {"t": "1"}},
		"node_modules/@s/a": {"version": "1.0.0", "dependencies": {"b": "2"}, "devDependencies": {"t": "1"}, "optionalDependencies": {"absent": "1"}},
		"node_modules/@s/a/node_modules/b": {"version": "2.0.0", "dependencies": {"c": "1"}, "peerDependencies": {"t": "1", "p": "1"}, "peerDependenciesMeta": {"p": {"optional": true}}},
		"node_modules/@s/a/node_modules/c": {}, "node_modules/b": {"dependencies": {"c": "1"}}, "node_modules/c": {}, "node_modules/t": {}}}`,
		Graph: "app>@s/a app>b app>t @s/a>@s/a/node_modules/b @s/a/node_modules/b>@s/a/node_modules/c @s/a/node_modules/b>t b>c"},
	{Name: "workspaces", Text: `{"lockfileVersion": 3, "packages": {
		"": {"name": "x", "workspaces": ["packages/*"]}, "node_modules/ui": {"link": true, "resolved": "packages/ui"},
		"node_modules/x": {}, "packages/ui": {"dependencies": {"x": "1", "absent": "1"}, "devDependencies": {"y": "1"}}, "packages/ui/node_modules/y": {}}}`,
		Graph: "./>packages/ui packages/ui>x packages/ui>packages/ui/node_modules/y", Warnings: []string{`"packages/ui" requires "absent"`}},
}

var goListCases = []formattest.Case{
	{Name: "command", Text: `{"ImportPath": "runtime", "Standard": true, "DepOnly": true}
		{"ImportPath": "m/lib", "Imports": ["C"]} {"ImportPath": "m", "Name": "main", "Imports": ["m/lib"]}`,
		Graph: "m>m/lib m>runtime"},
	{Name: "without -deps", Text: `{"ImportPath": "a", "Imports": ["fmt"]} {"ImportPath": "b"}`,
		Graph: "a>fmt (packages)>a (packages)>b", Warnings: []string{"pass -deps", "join 2"}},
}

func TestGraphs(t *testing.T) {
	for name, cases := range map[string][]formattest.Case{format.Esbuild: esbuildCases, format.NPM: npmCases, format.GoList: goListCases} {
		for _, c := range cases {
			g, err := format.OpenGraph(format.File{Bytes: []byte(c.Text), Name: "file.json"}, nil, nil)
			if err != nil {
				t.Fatalf("%s: %v", c.Name, err)
			}
			if actual := formattest.DescribeGraph(g); g.Format != name || actual != c.Graph || len(g.Warnings) != len(c.Warnings) {
				t.Fatalf("%s: got %s in %s, with the warnings %q", c.Name, actual, g.Format, g.Warnings)
			}
			for i, expected := range c.Warnings {
				if !strings.Contains(g.Warnings[i].Error(), expected) {
					t.Errorf("%s: the warning %q lacks %q", c.Name, g.Warnings[i], expected)
				}
			}
		}
	}
}

func TestNaturalRootsAndAttributes(t *testing.T) {
	for _, c := range []struct {
		text     string
		options  source.Options
		expected string // the root, the weights and the number of edges
	}{
		{esbuildCases[0].Text, source.Options{}, "main.js [NaN 30 10] 2"},
		{esbuildCases[0].Text, source.Options{Weight: "bytesInOutput", ExcludeEdges: []string{"kind=dynamic-import"}}, "main.js [NaN 3 0] 1"},
		{esbuildCases[0].Text, source.Options{Weight: "none"}, "main.js [] 2"},
		{npmCases[0].Text, source.Options{ExcludeEdges: []string{"type=dev", "type=peer"}}, "app [] 5"},
		{goListCases[0].Text, source.Options{ExcludeEdges: []string{"standard=true"}}, "m [] 1"},
	} {
		g, err := format.OpenGraph(format.File{Bytes: []byte(c.text), Options: c.options}, nil, nil)
		if err != nil {
			t.Fatal(err)
		}
		if actual := fmt.Sprint(g.Name(g.NaturalRoot), " ", g.Weights, len(g.Edges)); actual != c.expected {
			t.Errorf("%+v: got %s, expected %s", c.options, actual, c.expected)
		}
	}
}

func TestErrors(t *testing.T) {
	limits := problem.DefaultLimits()
	formattest.CheckErrors(t, format.NPM, limits, []formattest.ErrorCase{
		{Name: "version 1", Text: `{"lockfileVersion": 1, "dependencies": {}}`, Position: "1:1", Message: "npm 7"},
		{Name: "merge conflict", Text: "{\"packages\": {\n<<<<<<< HEAD\n", Position: "2:1", Message: "malformed JSON"},
	})
	formattest.CheckErrors(t, format.Esbuild, limits, []formattest.ErrorCase{
		{Name: "negative size", Text: `{"inputs": {"a": {"bytes": -1}}}`, Position: "1:29", Message: "number -1"},
	})
	formattest.CheckErrors(t, format.GoList, limits, []formattest.ErrorCase{
		{Name: "second object", Text: "{\"ImportPath\": \"a\"}\n{\"ImportPath\": x}", Position: "2:16", Message: "malformed JSON"},
		{Name: "truncated", Text: "{\"ImportPath\": \"a\"}\n{", Position: "2:2", Message: "malformed JSON"},
		{Name: "module", Text: `{"Path": "m"}`, Position: "1:13", Message: "no ImportPath"},
	})
}

func FuzzEsbuild(f *testing.F) { formattest.Fuzz(f, format.Esbuild, esbuildCases) }
func FuzzNPM(f *testing.F)     { formattest.Fuzz(f, format.NPM, npmCases) }
func FuzzGoList(f *testing.F)  { formattest.Fuzz(f, format.GoList, goListCases) }
