package roads_test

import (
	"fmt"
	"slices"
	"testing"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/bruteforce"
	"chokepoint/algo/problem"
	"chokepoint/algo/roads"
)

func TestWitnessPathsUseRemainingEdges(t *testing.T) {
	for in := range bruteforce.GenerateInputs(roads.Problem, 10, 1, 14, 6) {
		err := bruteforce.VerifyExplanations(roads.Problem, in, func(query int, v int32, counted bool, w *problem.Witness) error {
			successors := bruteforce.ListOpenRoads(in, in.Pairs[query])
			if (w.Path != nil) != bruteforce.MarkReachable(successors, 0, 1)[v] || counted && w.Path != nil {
				return fmt.Errorf("the path is %v", w.Path)
			}
			if w.Path != nil && (w.Path[0] != 1 || w.Path[len(w.Path)-1] != v) {
				return fmt.Errorf("the path %v has the wrong endpoints", w.Path)
			}
			for _, edge := range graph.PathEdges(w.Path) {
				if !slices.Contains(successors[edge.From], edge.To) {
					return fmt.Errorf("%v is not a remaining edge", edge)
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestBuildQueryAcceptsEitherOrder(t *testing.T) {
	for in := range bruteforce.GenerateInputs(roads.Problem, 2, 1, 10, 0) {
		validQueries := setAllQueries(in).Pairs
		for _, pair := range bruteforce.ListPairs(in.N, nil) {
			query, err := roads.Problem.BuildQuery(in, []int32{pair.From, pair.To})
			if slices.Contains(validQueries, pair.Reversed()) {
				pair = pair.Reversed()
			}
			if !slices.Contains(validQueries, pair) {
				if _, explainErr := roads.Problem.NewExplainer(in)([]graph.Edge{pair}, 0); err == nil || explainErr == nil {
					t.Fatalf("%v is not rejected in %+v", pair, in)
				}
			} else if err != nil || !slices.Equal(roads.Problem.QueryVertices(in, query), []int32{pair.From, pair.To}) {
				t.Fatalf("%v gave the query %v, %v", pair, query, err)
			}
		}
	}
}
