package diagram_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/graph/formats/dot"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/judge/shape"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
)

var firstPanelNode = regexp.MustCompile(`(?m)^p0n\d+ \[label="([\d,]+)( more)?(?:\\n([\d,]+) counted)?".* class="(\w+)`)

func parseCount(text string) int {
	n, _ := strconv.Atoi(strings.ReplaceAll(text, ",", ""))
	return n
}

// The vertex counts of the nodes must sum to n, and those marked as counted to the answer.
func TestCollapsingBoundsNodesAndPreservesVertexCount(t *testing.T) {
	for _, p := range registry.Problems {
		for _, name := range shape.Names() {
			for _, n := range []int{12, 100, 101, 2500} {
				in, err := generate.Input(p, generate.Options{Shape: name, Size: problem.Size{N: n, M: 2 * n, Q: 3}, Seed: 5})
				if err != nil {
					t.Fatal(err)
				}
				explain := p.NewExplainer(in)
				for i := range 3 {
					e, err := explain(in.Query(i), int32(i*n/3))
					if err != nil {
						t.Fatal(err)
					}
					rendering := diagram.Render(e.BuildDiagram(), constantName("1"), diagnostic.Printer{})
					if _, err := dot.ParseString(rendering.DOT); err != nil {
						t.Fatal(p.Name, name, n, err)
					}
					if fresh, _ := p.NewExplainer(in)(in.Query(i), int32(i*n/3)); diagram.Render(fresh.BuildDiagram(), constantName("1"), diagnostic.Printer{}).DOT != rendering.DOT {
						t.Errorf("%s %s, n = %d: earlier queries changed the diagram", p.Name, name, n)
					}
					nodes, vertices, counted := countNodes(rendering.DOT)
					if nodes > 100 || vertices != n || counted != len(e.Vertices) || (n <= 100) != (nodes == n) {
						t.Errorf("%s %s, n = %d, answer %d: %d nodes represent %d vertices, %d counted",
							p.Name, name, n, len(e.Vertices), nodes, vertices, counted)
					}
				}
			}
		}
	}
}

func countNodes(text string) (nodes, vertices, counted int) {
	for _, node := range firstPanelNode.FindAllStringSubmatch(text, -1) {
		size := 1
		if node[2] != "" {
			size = parseCount(node[1])
		}
		nodes, vertices, counted = nodes+1, vertices+size, counted+parseCount(node[3])
		if node[4] == "counted" {
			counted += size
		}
	}
	return nodes, vertices, counted
}

type constantName string

func (n constantName) ID(int32) any       { return string(n) }
func (n constantName) Label(int32) string { return "" }

func TestVertexNamesAreEscaped(t *testing.T) {
	rendering := diagram.Render(diagram.FromGraph(1, nil, false), constantName(`",URL="\N&lt;\`), diagnostic.Printer{})
	if expected := `label="\",URL=\"\\N&amp;lt;\\",`; !strings.Contains(rendering.DOT, expected) {
		t.Errorf("no %s in\n%s", expected, rendering.DOT)
	}
}

var collapsedNodeID = regexp.MustCompile(`id="c0((?:-\d+)+)"`)

// Expanding a collapsed node must reveal its vertices and hide none, until the whole graph is drawn.
func TestBudgetIsRespectedAndExpansionRevealsEveryVertex(t *testing.T) {
	const n, budget = 90, 24
	for _, p := range registry.Problems {
		for _, name := range shape.Names() {
			in, err := generate.Input(p, generate.Options{Shape: name, Size: problem.Size{N: n, M: 2 * n, Q: 1}, Seed: 5})
			if err != nil {
				t.Fatal(err)
			}
			e, err := p.NewExplainer(in)(in.Query(0), 0)
			if err != nil {
				t.Fatal(err)
			}
			model, options := e.BuildDiagram(), diagram.RenderOptions{MaxNodes: budget, Panel: 1}
			for previousCount := 0; previousCount < n; {
				rendering := diagram.RenderPart(model, options, constantName("1"), diagnostic.Printer{})
				_, vertices, counted := countNodes(rendering.Layout)
				drawnCount := strings.Count(rendering.Layout, `id="v`)
				if vertices != n || counted != len(e.Vertices) || drawnCount <= previousCount || previousCount == 0 && rendering.NodeCount > budget {
					t.Fatalf("%s %s, expanded %v: %d nodes represent %d vertices, %d counted; %d drawn, previously %d",
						p.Name, name, options.Expanded, rendering.NodeCount, vertices, counted, drawnCount, previousCount)
				}
				previousCount = drawnCount
				if match := collapsedNodeID.FindStringSubmatch(rendering.Layout); match != nil {
					for vertex := range strings.SplitSeq(match[1][1:], "-") {
						options.Expanded = append(options.Expanded, int32(parseCount(vertex)))
					}
				}
			}
		}
	}
}

func TestCaptionIsEscaped(t *testing.T) {
	model := diagram.FromGraph(1, nil, false)
	model.Caption = `</b><img src="x"/>&\G`
	rendering := diagram.Render(model, constantName("1"), diagnostic.Printer{})
	if expected := `<b>&lt;/b&gt;&lt;img src="x"/&gt;&amp;\\G</b>`; !strings.Contains(rendering.DOT, expected) {
		t.Errorf("no %s in\n%s", expected, rendering.DOT)
	}
}
