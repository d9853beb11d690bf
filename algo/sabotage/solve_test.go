package sabotage_test

import (
	"slices"
	"testing"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/bruteforce"
	"chokepoint/algo/internal/judge/shape"
	"chokepoint/algo/internal/random"
	"chokepoint/algo/problem"
	"chokepoint/algo/sabotage"
)

// verifyEvents compares the solver with brute force on the graph of in and the given events.
func verifyEvents(t *testing.T, in *problem.Input, events ...[]graph.Edge) (possible bool) {
	t.Helper()
	in = &problem.Input{N: in.N, Edges: in.Edges}
	for _, event := range events {
		sabotage.Problem.AppendQuery(in, event)
	}
	possible, err := bruteforce.Verify(sabotage.Problem, in)
	if err != nil {
		t.Fatal(err)
	}
	return possible
}

func isAscending(e graph.Edge) bool { return e.From < e.To }

func TestAllReportSetsOnSmallGraphs(t *testing.T) {
	for n := 1; n <= 4; n++ {
		for channels := range bruteforce.EnumerateSubsets(bruteforce.ListPairs(n, isAscending)) {
			in, reports := &problem.Input{N: n, Edges: channels}, append(graph.Reverse(channels), channels...)
			if n <= 3 {
				reports = bruteforce.ListPairs(n, nil) // includes pairs that are not edges
			}
			possible, expected := 0, 0
			for event := range bruteforce.EnumerateSubsets(reports) {
				if verifyEvents(t, in, event) {
					possible++
				}
			}
			if verifyEvents(t, in) {
				expected = 1<<n - 1 // every proper subset of the centers
			}
			if possible != expected {
				t.Fatalf("%d possible events on %v, expected %d", possible, channels, expected)
			}
		}
	}
}

// A tree has no chords, so only the level check can detect a contradiction.
func TestAllReportSetsOnSmallTrees(t *testing.T) {
	for _, graphShape := range shape.All {
		in := &problem.Input{N: 6, Edges: graphShape.Build(graph.KindUndirected, 6, 5, random.NewSource(1))}
		for event := range bruteforce.EnumerateSubsets(append(graph.Reverse(in.Edges), in.Edges...)) {
			verifyEvents(t, in, event)
		}
	}
}

// generateEvent sets each center down with probability 1/oneIn, or with the complementary probability.
func generateEvent(in *problem.Input, oneIn int32, rng *random.Source) []graph.Edge {
	isDown, inverted := make([]bool, in.N+1), rng.OneIn(2)
	for v := range isDown {
		isDown[v] = rng.OneIn(oneIn) != inverted
	}
	event := bruteforce.ListReports(in.Edges, isDown)
	random.Shuffle(rng, event)
	return event
}

// mutateEvent returns copies of event with one mutation each. Some of them are still possible.
func mutateEvent(in *problem.Input, event []graph.Edge, rng *random.Source) [][]graph.Edge {
	channel := in.Edges[rng.Int32N(int32(len(in.Edges)))]
	randomPair := graph.Edge{From: rng.Int32InRange(1, int32(in.N)), To: rng.Int32InRange(1, int32(in.N))}
	changed := [][]graph.Edge{
		append(slices.Clip(event), channel), append(slices.Clip(event), randomPair),
		slices.Concat(event, generateEvent(in, int32(in.N), rng)), graph.Reverse(event),
	}
	if len(event) > 0 {
		first := event[0]
		changed = append(changed, event[1:], append(slices.Clone(event[1:]), first.Reversed()),
			append(slices.Clip(event), first), append(slices.Clip(event), first.Reversed()), slices.Concat(event, event))
	}
	return changed
}

func TestPossibleAndImpossibleEvents(t *testing.T) {
	rng := random.NewSource(1)
	for _, size := range []struct {
		count     int
		low, high int32
	}{{12, 2, 8}, {20, 9, 60}, {6, 100, 400}, {1, 4200, 5000}} {
		outcomes := map[bool]int{}
		for in := range bruteforce.GenerateInputs(sabotage.Problem, size.count, size.low, size.high, 1) {
			// On the largest graphs, these report counts cover the pairwise, sparse and dense level checks.
			for _, event := range [][]graph.Edge{in.Query(0), generateEvent(in, 60, rng), generateEvent(in, 12, rng), generateEvent(in, 2, rng)} {
				for _, mutated := range mutateEvent(in, event, rng) {
					// The valid event comes first, to expose stale scratch state.
					outcomes[verifyEvents(t, in, event, mutated)]++
				}
			}
		}
		if min(outcomes[true], outcomes[false]) < outcomes[true]/4+1 {
			t.Errorf("n up to %d: possible and impossible events are out of balance: %v", size.high, outcomes)
		}
	}
}

func TestManyEvents(t *testing.T) {
	for in := range bruteforce.GenerateInputs(sabotage.Problem, 2, 1000, 2000, 150) {
		if possible, err := bruteforce.Verify(sabotage.Problem, in); err != nil || !possible {
			t.Fatalf("possible is %t: %v", possible, err)
		}
	}
}

func TestLongPath(t *testing.T) {
	const n = 100_000
	in := bruteforce.NewPathGraph(n)
	var expected []int32
	var alternating []graph.Edge
	for v := int32(2); v < n; v++ {
		sabotage.Problem.AppendQuery(in, []graph.Edge{{From: v, To: v + 1}})
		sabotage.Problem.AppendQuery(in, []graph.Edge{{From: v, To: v - 1}, {From: v, To: v + 1}})
		expected = append(expected, n-v, n-1)
		if v%2 == 0 {
			alternating = append(alternating, graph.Edge{From: v - 1, To: v}, graph.Edge{From: v + 1, To: v})
		}
	}
	sabotage.Problem.AppendQuery(in, alternating)
	expected = append(expected, n/2-1)
	if got, err := sabotage.Problem.Solve(in, nil); err != nil || !slices.Equal(got, expected) {
		t.Fatalf("incorrect answers (error: %v)", err)
	}
	if e, err := sabotage.Problem.NewExplainer(in)(in.Query(0), n); err != nil || len(e.Witness.Path) != n-2 {
		t.Fatalf("incorrect explanation (error: %v)", err)
	}
}
