package dominators

import (
	"math/rand/v2"
	"slices"
	"testing"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/bruteforce"
	"chokepoint/algo/internal/diagram"
	"chokepoint/algo/problem"
)

func TestUndirectedInsertionAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 1))
	for range 300 {
		n := 2 + random.Int32N(12)
		in := &problem.Input{N: int(n), IsUndirected: true}
		pickEdge := func() graph.Edge { return graph.Edge{From: 1 + random.Int32N(n), To: 1 + random.Int32N(n)} }
		for v := int32(2); v <= n; v++ {
			in.Edges = append(in.Edges, graph.Edge{From: 1 + random.Int32N(v-1), To: v})
		}
		for range random.IntN(4) {
			in.Edges = append(in.Edges, pickEdge())
		}
		in.Edges = append(in.Edges, graph.Reverse(in.Edges)...)
		for range 8 {
			in.Pairs = append(in.Pairs, pickEdge())
		}
		answers, err := Problem.Solve(in, nil)
		if err != nil {
			t.Fatal(err)
		}
		before, explain := bruteforce.FindDominators(in.N, in.Edges), Problem.NewExplainer(in)
		for i, query := range in.Pairs {
			after := bruteforce.FindDominators(in.N, append(slices.Clip(in.Edges), query, query.Reversed()))
			var expected, drawn []int32
			e, _ := explain(in.Query(i), query.From)
			styles := e.BuildDiagram().Styles
			for v := int32(1); v <= n; v++ {
				if !slices.Equal(before[v], after[v]) {
					expected = append(expected, v)
				}
				if styles[v] == diagram.StyleCounted {
					drawn = append(drawn, v)
				}
			}
			if int(answers[i]) != len(expected) || !slices.Equal(e.Vertices, expected) || !slices.Equal(drawn, expected) ||
				!slices.Equal(slices.Sorted(slices.Values(e.Witness.After)), after[query.From]) {
				t.Fatalf("%v + %v: answer %d, explained %v, drawn %v, expected %v", in.Edges, query, answers[i], e.Vertices, drawn, expected)
			}
		}
	}
}
