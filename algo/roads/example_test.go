package roads_test

import (
	"fmt"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/roads"
)

func ExampleSolve() {
	// The tree is the path 1 → 2 → 3 → 4. The edge 1 → 4 keeps vertex 4 reachable.
	edges := []graph.Edge{{From: 1, To: 2}, {From: 2, To: 3}, {From: 3, To: 4}, {From: 1, To: 4}}
	queries := []roads.Query{{Ancestor: 1, Descendant: 2}, {Ancestor: 3, Descendant: 4}}
	fmt.Println(roads.Solve(4, edges, queries, roads.Options{}))
	// Output: [2 0] <nil>
}

func ExampleSolve_cycle() {
	_, err := roads.Solve(2, []graph.Edge{{From: 1, To: 2}, {From: 2, To: 1}}, nil, roads.Options{})
	fmt.Println(diagnostic.FromError(err).Code)
	fmt.Println(err)
	// Output:
	// constraint
	// the roads must form no cycle, but 2 → 1 closes the cycle 1 → 2 → 1
}

func ExampleOptions() {
	options := roads.Options{OnProgress: func(phase string, fraction float64) { fmt.Println(phase, fraction) }}
	fmt.Println(roads.Solve(2, []graph.Edge{{From: 1, To: 2}}, []roads.Query{{Ancestor: 1, Descendant: 2}}, options))
	// Output:
	// build 0
	// answer 0
	// [1] <nil>
}
