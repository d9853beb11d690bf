package diagram

import (
	"math/rand/v2"
	"testing"

	"chokepoint/algo/graph"
)

func TestCountNodesAroundMatchesCollapseAround(t *testing.T) {
	const vertexCount = 60
	random := rand.New(rand.NewPCG(1, 2))
	for iteration := range 500 {
		var edges []graph.Edge
		for v := int32(2); v <= vertexCount-4; v++ { // the last 4 vertices are outside the tree
			edges = append(edges, graph.Edge{From: max(1, v-1-random.Int32N(6)), To: v})
		}
		d := FromGraph(vertexCount, edges, false)
		for v := 1; v <= vertexCount; v++ {
			d.Styles[v] = Style(random.IntN(3))
		}
		focus := []int32{1}
		for range 12 {
			focus = append(focus, 1+random.Int32N(vertexCount))
		}
		collapsePrefix := func(length int) *collapsedGraph {
			kept := make([]bool, vertexCount+1)
			for _, v := range focus[:length] {
				kept[v] = true
			}
			return collapseAround(d, kept)
		}
		finest := collapsePrefix(len(focus))
		for length := 1; length <= len(focus); length++ {
			if actual, expected := finest.countNodesAround(focus[:length]), len(collapsePrefix(length).nodes); actual != expected {
				t.Fatalf("iteration %d: countNodesAround(%v) = %d, expected %d", iteration, focus[:length], actual, expected)
			}
		}
	}
}
