package analysis

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/labeled"
)

func TestAlignedTableHasExactNames(t *testing.T) {
	r := rankText(t, `digraph { root -> "@a" -> 订单; 订单 [label=Orders] }`, "", labeled.Forward)
	expected := "" +
		"cuts off  vertex  label   dominator\n" +
		"       1  @a              root\n" +
		"       0  订单    Orders  @a\n"
	if actual := readReport(r.NewVertexTable().FormatAligned(diagnostic.Printer{})); actual != expected {
		t.Errorf("got\n%s", actual)
	}
}

func TestChunksAreBoundedWhenALongNameRepeats(t *testing.T) {
	const nameBytes, minBytes = 10_000, 50_000
	r := rankText(t, "digraph { "+strings.Repeat("x", nameBytes)+" -> {a b c d e f g h i j k l m n o p} }", "", labeled.Forward)
	for _, report := range []Report{r.NewVertexTable().FormatTSV(true), r.NewEdgeTable().FormatAligned(diagnostic.Printer{}), r.FormatJSON(JSONOptions{})} {
		if chunk, next := report.AppendChunk(nil, 0, minBytes); next == 0 || len(chunk) > minBytes+2*nameBytes {
			t.Errorf("the first chunk has %d bytes, and next = %d", len(chunk), next)
		}
	}
}

func TestAmbiguousLabelsKeepTheirIDs(t *testing.T) {
	r := rankText(t, `digraph { r -> a -> {b c d e}; a [label=A]; b [label=same]; c [label=same]; d [label=e] }`, "", labeled.Forward)
	const expected = "Removing A cuts off 4 vertices: same (b), same (c), e (d) and e."
	if actual := (diagnostic.Printer{}).Render(r.RemoveVertices([]int32{2}).Summary); !strings.HasPrefix(actual, expected) {
		t.Errorf("got %s", actual)
	}
}

func TestSharedPrefixNeverHidesWhatDiffers(t *testing.T) {
	names := []string{"github.com/a/x/errors", "github.com/a/x/log", "github.com/b/x/errors", "github.com/b/x/net", "fn_1_basic_block_2", "fn_1_basic_block_21", "fmt"}
	var actual []string
	for i, length := range FindSharedPrefixes(names) {
		actual = append(actual, names[i][length:])
	}
	if expected := []string{"a/x/errors", "log", "b/x/errors", "net", "2", "21", "fmt"}; !slices.Equal(actual, expected) {
		t.Errorf("got %q", actual)
	}
}

func TestNamesSortByNumber(t *testing.T) {
	r := rankText(t, "digraph { r -> {v10 V9 v2 a v19} }", "", labeled.Forward)
	if actual := readReport(r.NewListTable(r.SortVertices(SortByName, false)).FormatTSV(false)); actual != "a\nv2\nV9\nv10\nv19\n" {
		t.Errorf("got %q", actual)
	}
}

func TestVisibleRowsAgreeWithReplayingToggles(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 6))
	forEachTestCase(t, func(tc testCase) {
		n, isExpanded := tc.Graph.Input.N, random.IntN(2) == 0
		expanded := slices.Repeat([]bool{isExpanded}, n+1)
		var toggles []int32
		for range 5 {
			v := 1 + random.Int32N(int32(n))
			if random.IntN(2) == 0 {
				toggles, expanded[v] = append(toggles, -v), false
				continue
			}
			toggles = append(toggles, v)
			for _, ancestor := range tc.Tree.Path(1, v) {
				expanded[ancestor] = true
			}
		}
		var expected []int32
		var visitChildren func(parent int32)
		visitChildren = func(parent int32) {
			for _, v := range tc.Order {
				if tc.Tree.Node[v].Parent != parent {
					continue
				}
				if expected = append(expected, v); expanded[v] {
					visitChildren(v)
				}
			}
		}
		visitChildren(1)
		if actual := tc.ListVisible(tc.GroupChildren(tc.Order), isExpanded, toggles); !slices.Equal(actual, expected) {
			t.Fatalf("%stoggles %v: got %v, expected %v", tc.text, toggles, actual, expected)
		}
	})
}

func TestIcicleMergesSmallSiblings(t *testing.T) {
	r := rankText(t, "digraph { r -> {a x y z}; a -> b -> {c d e f} }", "", labeled.Forward)
	actual := r.LayOutIcicle(r.GroupChildren(r.Order), 1, 3, 0.2)
	for i, cell := range actual {
		actual[i].Start, actual[i].Size = math.Round(10*cell.Start), math.Round(10*cell.Size)
	}
	if expected := []IcicleCell{{1, 0, 0, 0, 10}, {2, 0, 1, 0, 6}, {1, 3, 1, 6, 3}, {6, 0, 2, 0, 5}}; !slices.Equal(actual, expected) {
		t.Errorf("got %v", actual)
	}
}
