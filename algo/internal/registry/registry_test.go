package registry_test

import (
	"slices"
	"strings"
	"testing"

	"chokepoint/algo/internal/bruteforce"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
)

func TestSamplesAreValid(t *testing.T) {
	for _, name := range registry.Names() {
		p, err := registry.Find(name)
		if err != nil || p.Name != name {
			t.Fatalf("Find(%q) = %v, %v", name, p, err)
		}
		source, err := contest.Read(p, []byte(p.Sample), problem.DefaultLimits(), nil)
		if err != nil {
			t.Fatal(err)
		}
		if isValid, err := bruteforce.Verify(p, source.Input); !isValid || err != nil {
			t.Errorf("sample of %s: isValid = %t, err = %v", name, isValid, err)
		}
	}
}

func TestUnknownNameErrorListsProblems(t *testing.T) {
	if _, err := registry.Find("road"); err == nil || !strings.HasSuffix(err.Error(), "roads, dominators and sabotage") {
		t.Errorf("actual %v", err)
	}
}

// Vertex coordinates are stable across queries only if the edges that determine the layout are.
func TestDiagramsHaveStableLayoutAndCompleteLegend(t *testing.T) {
	for _, p := range registry.Problems {
		for in := range bruteforce.GenerateInputs(p, 4, 1, 12, 4) {
			baseDiagram := p.BuildDiagram(in)
			for i := range in.Size().Q {
				for selectedVertex := range int32(in.N + 1) {
					e, err := p.NewExplainer(in)(in.Query(i), selectedVertex)
					if err != nil {
						t.Fatal(err)
					}
					d := e.BuildDiagram()
					if !slices.EqualFunc(baseDiagram.Panels, d.Panels, hasSameLayout) || !hasCompleteLegend(d) {
						t.Fatalf("%s, query %d, vertex %d of %+v is drawn as %+v", p.Name, i, selectedVertex, in, d)
					}
					for _, v := range e.Vertices {
						if d.Styles[v] != diagram.StyleCounted {
							t.Fatalf("%s, query %d of %+v: %d is not marked", p.Name, i, in, v)
						}
					}
				}
			}
		}
	}
}

func hasSameLayout(a, b diagram.Panel) bool {
	return slices.EqualFunc(a.Edges, b.Edges, func(x, y diagram.StyledEdge) bool {
		return x.IsTreeEdge == y.IsTreeEdge && (x.Edge == y.Edge || a.Undirected && x.Edge == y.Reversed())
	})
}

func hasCompleteLegend(d *diagram.Diagram) bool {
	styles := slices.Clone(d.Styles)
	for _, panel := range d.Panels {
		for _, e := range slices.Concat(panel.Edges, panel.OverlayEdges) {
			styles = append(styles, e.Style)
		}
	}
	return !slices.ContainsFunc(styles, func(style diagram.Style) bool {
		return style != diagram.StylePlain && !slices.ContainsFunc(d.Legend, func(k diagram.LegendEntry) bool { return k.Style == style })
	})
}
