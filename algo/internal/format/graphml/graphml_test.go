package graphml_test

import (
	"strings"
	"testing"

	"chokepoint/algo/internal/format"
	"chokepoint/algo/internal/format/formattest"
	"chokepoint/algo/problem"
)

func wrapInDirectedGraph(body string) string {
	return `<graphml xmlns="http://graphml.graphdrawing.org/xmlns"><graph edgedefault="directed">` + "\n" + body + "</graph></graphml>"
}

const twoNodes = `<node id="a"/><node id="b"/>`

var cases = []formattest.Case{
	{Name: "directed", Text: wrapInDirectedGraph(twoNodes + `<node id="&lt;c"/><edge source="b" target="a"/>`), Graph: "b>a <c"},
	{Name: "mixed", Text: wrapInDirectedGraph(twoNodes + `<edge source="a" target="b"/><edge source="a" target="b" directed="false"/>`), Graph: "a>b a-b"},
	{Name: "edges first", Text: wrapInDirectedGraph(`<edge source="b" target="a"/>` + twoNodes), Graph: "b>a"},
	{Name: "nested", Text: wrapInDirectedGraph(`<node id="g"><graph edgedefault="undirected">` + twoNodes +
		`<edge source="a" target="b"/><edge source="a" target="b" directed="true"/></graph></node><edge source="g" target="a"/>`), Graph: "a-b a>b g>a"},
	{Name: "foreign nodes", Text: wrapInDirectedGraph(`<node id="a"><data key="d"><node id="x"/></data><port name="p"/></node>`), Graph: "a"},
	{Name: "undeclared", Text: wrapInDirectedGraph(`<node id="a"/><edge source="a" target="b"/>`), Graph: "a>b", Warnings: []string{`"b" on line 2`}},
	{Name: "same id", Text: wrapInDirectedGraph(twoNodes + twoNodes), Graph: "a b", Warnings: []string{"same id"}},
	{Name: "no edgedefault", Text: `<graphml><graph>` + twoNodes + `<edge source="a" target="b"/></graph></graphml>`, Graph: "a>b", Warnings: []string{"edgedefault"}},
	{Name: "two graphs", Text: wrapInDirectedGraph(`<node id="a"/></graph><graph><node id="b"/>`), Graph: "a", Warnings: []string{"first graph"}},
	{Name: "was UTF-16", Text: `<?xml version="1.0" encoding="UTF-16"?>` + wrapInDirectedGraph(`<node id="é"/>`), Graph: "é"},
}

func TestGraphML(t *testing.T) { formattest.CheckGraphs(t, format.GraphML, cases) }

func TestGraphMLLabels(t *testing.T) {
	const keys = `<key id="n" for="node" attr.name="name"/><key id="l" attr.name="Label"/><key id="e" for="edge" attr.name="label"/>`
	const nodeLabel = `<data key="y"><y:ShapeNode><y:NodeLabel>drawn<y:LabelModel> </y:LabelModel></y:NodeLabel><y:NodeLabel>other</y:NodeLabel></y:ShapeNode></data>`
	for data, expected := range map[string]string{
		`<data key="e">x</data>`: "",
		`<data key="l">a</data>`: "",
		nodeLabel:                "drawn",

		"<data key='l'>\n x &amp; <![CDATA[<y>]]>\nz</data>":        "x & <y>",
		`<data key="l">x</data><data key="n">y</data>` + nodeLabel:  "x",
		`<data key="l"/><data key="n">y</data>`:                     "y",
		`<graph><node id="b"><data key="l">x</data></node></graph>`: "",
	} {
		g := formattest.MustParse(t, "<graphml>"+keys+`<graph><node id="a">`+data+"</node></graph></graphml>", format.GraphML)
		if got := g.Label(1); got != expected {
			t.Errorf("%s: label %q, expected %q", data, got, expected)
		}
	}
}

func TestGraphMLErrors(t *testing.T) {
	formattest.CheckErrors(t, format.GraphML, problem.DefaultLimits(), []formattest.ErrorCase{
		{Name: "not XML", Text: "a b", Position: "1:1", Message: "<graphml>"},
		{Name: "other XML", Text: "<gexf/>", Position: "1:1", Message: `"gexf"`},
		{Name: "no vertices", Text: wrapInDirectedGraph(""), Position: "1:1", Message: "no vertices"},
		{Name: "hyperedge", Text: wrapInDirectedGraph("<hyperedge/>"), Position: "2:1", Message: "hyperedge"},
		{Name: "no id", Text: wrapInDirectedGraph(" <node/>"), Position: "2:2", Message: "no id"},
		{Name: "no target", Text: wrapInDirectedGraph(`<edge source="a"/>`), Position: "2:1", Message: "target"},
		{Name: "direction", Text: wrapInDirectedGraph(`<edge source="a" target="b" directed="maybe"/>`), Position: "2:1", Message: `"maybe"`},
		{Name: "edgedefault", Text: `<graphml><graph edgedefault="both"/></graphml>`, Position: "1:10", Message: `"both"`},
		{Name: "unclosed", Text: wrapInDirectedGraph(`<node id="a">`), Position: "2:14", Message: "well-formed"},
		{Name: "truncated", Text: "<graphml><graph>\n<node id=", Position: "2:1", Message: "unexpected EOF"},
		{Name: "entity", Text: `<!DOCTYPE g [<!ENTITY x "y">]>` + wrapInDirectedGraph(`<node id="&x;"/>`), Position: "2:1", Message: "entity"},
		{Name: "undeclared Latin-1", Text: wrapInDirectedGraph("<node id='\xe9'/>"), Position: "2:11", Message: "UTF-8"},
		{Name: "wide", Text: wrapInDirectedGraph("<node" + strings.Repeat(` a=""`, 20_000) + "/>"), Position: "2:1", Message: "10,000 attributes"},
		{Name: "deep", Text: "<graphml>" + strings.Repeat("<a>", 100_000), Position: "1:307", Message: "100 levels"},
	})
}

func FuzzGraphML(f *testing.F) {
	f.Add(wrapInDirectedGraph(`<node id="a"><data key="label">x</data><data key="y"><NodeLabel>y</NodeLabel></data></node>`))
	formattest.Fuzz(f, format.GraphML, cases)
}
