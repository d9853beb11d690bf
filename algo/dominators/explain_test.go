package dominators_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/dominators"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/bruteforce"
	"chokepoint/algo/problem"
)

func TestWitnessesAvoidALostDominator(t *testing.T) {
	for in := range bruteforce.GenerateInputs(dominators.Problem, 10, 1, 14, 6) {
		before := bruteforce.FindDominators(in.N, in.Edges)
		err := bruteforce.VerifyExplanations(dominators.Problem, in, func(query int, v int32, counted bool, w *problem.Witness) error {
			edges := append(slices.Clip(in.Edges), in.Pairs[query])
			if !isDominatorPath(w.Before, before, v) || !isDominatorPath(w.After, bruteforce.FindDominators(in.N, edges), v) {
				return fmt.Errorf("the dominators are given as %v, then %v", w.Before, w.After)
			}
			if counted != (w.Path != nil) {
				return fmt.Errorf("the path is %v", w.Path)
			}
			if !counted {
				return nil
			}
			return checkPath(w, edges, v)
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// isDominatorPath reports whether list holds v's dominators, in order of depth.
func isDominatorPath(list []int32, dominatorSets [][]int32, v int32) bool {
	for i, u := range list {
		if len(dominatorSets[u]) != i+1 {
			return false
		}
	}
	return slices.Equal(slices.Sorted(slices.Values(list)), dominatorSets[v])
}

func checkPath(w *problem.Witness, edges []graph.Edge, v int32) error {
	isMissing := func(step graph.Edge) bool { return !slices.Contains(edges, step) }
	if w.Path[0] != 1 || w.Path[len(w.Path)-1] != v || slices.ContainsFunc(graph.PathEdges(w.Path), isMissing) {
		return fmt.Errorf("%v is not a path from the root", w.Path)
	}
	text := diagnostic.Printer{}.Render(w.Summary)
	for _, u := range w.Before {
		if !slices.Contains(w.Path, u) && strings.HasSuffix(text, fmt.Sprintf("avoids %d.", u)) {
			return nil
		}
	}
	return fmt.Errorf("%q names no old dominator that %v avoids", text, w.Path)
}

func TestQueryVerticesInvertsBuildQuery(t *testing.T) {
	in := bruteforce.NewPathGraph(4)
	if query, err := dominators.Problem.BuildQuery(in, []int32{2}); query != nil || err != nil {
		t.Errorf("one vertex gave the query %v, %v", query, err)
	}
	for _, pair := range bruteforce.ListPairs(in.N, nil) {
		vertices := []int32{pair.From, pair.To}
		query, err := dominators.Problem.BuildQuery(in, vertices)
		if err != nil || !slices.Equal(query, []graph.Edge{pair}) || !slices.Equal(dominators.Problem.QueryVertices(in, query), vertices) {
			t.Fatalf("%v gave the query %v, %v", vertices, query, err)
		}
	}
}
