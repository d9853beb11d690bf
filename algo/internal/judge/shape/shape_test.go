package shape_test

import (
	"testing"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/judge/shape"
	"chokepoint/algo/internal/random"
)

func TestEveryShapeAtEverySmallSize(t *testing.T) {
	for _, graphShape := range shape.All {
		for _, kind := range []graph.Kind{graph.KindDirected, graph.KindAcyclic, graph.KindUndirected} {
			for n := 1; n <= 12; n++ {
				for m := n - 1; m <= kind.MaxEdges(n); m++ {
					edges := graphShape.Build(kind, n, m, random.NewSource(uint64(m)))
					if violation := findViolation(kind, n, edges); violation != "" || len(edges) != m {
						t.Fatalf("%s of kind %d, n = %d, m = %d: %s in %v", graphShape.Name, kind, n, m, violation, edges)
					}
				}
			}
		}
	}
}

func findViolation(kind graph.Kind, n int, edges []graph.Edge) string {
	adjacency := graph.Successors(n, edges)
	if kind == graph.KindUndirected {
		adjacency = graph.Neighbors(n, edges)
	}
	tree, _ := graph.DepthFirstSearch(adjacency, 1)
	if tree.MissingVertices() != nil {
		return "a vertex not reached"
	}
	seen := map[graph.Edge]bool{}
	for _, e := range edges {
		switch {
		case e.From == e.To:
			return "a self-loop"
		case seen[e] || kind == graph.KindUndirected && seen[e.Reversed()]:
			return "parallel edges"
		case kind == graph.KindAcyclic && tree.Contains(e.To, e.From):
			return "a cycle"
		}
		seen[e] = true
	}
	return ""
}

func TestRandIsSplitMix64(t *testing.T) {
	rng := random.NewSource(0)
	for _, expected := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if actual := rng.Uint64(); actual != expected {
			t.Errorf("%#x, not %#x", actual, expected)
		}
	}
}
