package sabotage_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/bruteforce"
	"chokepoint/algo/internal/random"
	"chokepoint/algo/problem"
	"chokepoint/algo/sabotage"
)

func containsUndirected(edges []graph.Edge, e graph.Edge) bool {
	return slices.Contains(edges, e) || slices.Contains(edges, e.Reversed())
}

func TestWitnessIsUnreportedPathFromReport(t *testing.T) {
	for in := range bruteforce.GenerateInputs(sabotage.Problem, 10, 1, 14, 6) {
		err := bruteforce.VerifyExplanations(sabotage.Problem, in, func(query int, city int32, down bool, w *problem.Witness) error {
			event, summary := in.Query(query), diagnostic.Printer{}.Render(w.Summary)
			if strings.HasPrefix(summary, fmt.Sprintf("%d is down", city)) != down || (w.Path == nil) != (len(event) == 0) {
				return fmt.Errorf("%q, by %v", summary, w.Path)
			}
			if w.Path == nil {
				return nil
			}
			determinesState := func(r graph.Edge) bool {
				return (down && r.To == w.Path[0] || !down && r.From == w.Path[0]) && strings.Contains(summary, fmt.Sprintf("`%d %d`", r.From, r.To))
			}
			notSilent := func(step graph.Edge) bool {
				return !containsUndirected(in.Edges, step) || containsUndirected(event, step)
			}
			if !slices.ContainsFunc(event, determinesState) || w.Path[len(w.Path)-1] != city || slices.ContainsFunc(graph.PathEdges(w.Path), notSilent) {
				return fmt.Errorf("%v is not a witness for %q", w.Path, summary)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestExplainerAndSolverRejectSameEvents(t *testing.T) {
	rng := random.NewSource(1)
	for in := range bruteforce.GenerateInputs(sabotage.Problem, 6, 2, 12, 1) {
		for _, event := range mutateEvent(in, in.Query(0), rng) {
			if _, err := sabotage.Problem.NewExplainer(in)(event, 0); (err == nil) != verifyEvents(t, in, event) {
				t.Fatalf("%v on %v gets %v", event, in.Edges, err)
			}
		}
	}
}

func TestBuildQueryInvertsQueryVertices(t *testing.T) {
	for in := range bruteforce.GenerateInputs(sabotage.Problem, 2, 1, 6, 0) {
		for mask := range 1 << in.N {
			var selected []int32
			for v := range int32(in.N) {
				if mask>>v&1 == 1 {
					selected = append(selected, v+1)
				}
			}
			event, err := sabotage.Problem.BuildQuery(in, slices.Concat(selected, selected)) // a repeat must not count twice
			if allDown := len(selected) == in.N; allDown != (err != nil) {
				t.Fatalf("%v of %d centers: %v", selected, in.N, err)
			}
			if err == nil && (event == nil || !verifyEvents(t, in, event) || !slices.Equal(sabotage.Problem.QueryVertices(in, event), selected)) {
				t.Fatalf("%v on %v gives the query %v", selected, in.Edges, event)
			}
		}
	}
}
