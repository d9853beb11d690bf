package format_test

import (
	"fmt"
	"strings"
	"testing"

	"chokepoint/algo/internal/format"
	"chokepoint/algo/internal/format/formattest"
	"chokepoint/algo/internal/format/source"
)

func TestWeightsAndEdgeFilters(t *testing.T) {
	const graphML = `<graphml><key id="k" for="node" attr.name="size"><default>2</default></key>
		<key id="t" for="edge" attr.name="type"><default>dev</default></key><graph edgedefault="undirected">
		<node id="a"><data key="k"> 5 </data></node><node id="b"/><node id="c"/>
		<edge source="a" target="b"><data key="t">prod</data><data key="k">7</data></edge><edge source="b" target="c"/></graph></graphml>`
	for _, c := range []struct{ name, text, expected string }{
		{"DOT defaults", `digraph { a [size=5, width=1]; node [size="2"]; edge [type=dev]; a -> b [type=prod, size=7]; b -> c }`, "a>b c [5 2 2] [size] [type=dev type=prod size=7]"},
		{"strict DOT", `strict digraph { a -> b [type=dev]; a -> b [type=prod]; b -> c; b -> c [type=dev]; b -> c [style=bold] }`, "a>b c [] [] [type=dev type=prod style=bold]"},
		{"GraphML defaults", graphML, "a-b c [5 2 2] [size] [type=dev type=prod size=7]"},
		{"target weights", "source,target,size,type\na,b,1,prod\na,c,2.5,dev\n", "a>b c [NaN 1 2.5] [size] [size=1 size=2.5 type=prod type=dev]"},
		{"source weights", "source,target,size\nb,a,1\nc,a,2\na,,3\n", "b>a c>a [1 3 2] [size] [size=1 size=2]"},
		{"edge weights", "source,target,size\na,b,1\na,c,2\nb,c,3\n", `4:1: the column "size" is not a vertex weight`},
		{"unit", `digraph { a [size="88 MB"] }`, `1:19: invalid weight "size" = "88 MB"`},
		{"negative", "source,target,size\na,b,-1\n", "2:1: invalid weight"},
		{"not a number", strings.Replace(graphML, " 5 ", "NaN", 1), "3:16: invalid weight"},
	} {
		options := source.Options{Weight: "size", ExcludeEdges: []string{"type=dev"}}
		g, err := format.OpenGraph(format.File{Bytes: []byte(c.text), Options: options}, nil, nil)
		actual := fmt.Sprint(err)
		if err == nil {
			actual = fmt.Sprintln(formattest.DescribeGraph(g), g.Weights[min(1, len(g.Weights)):], g.WeightNames, g.EdgeFilters)
		}
		if !strings.HasPrefix(actual, c.expected) {
			t.Errorf("%s: got %s, expected %s", c.name, actual, c.expected)
		}
	}
}
