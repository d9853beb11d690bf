package dominators_test

import (
	"fmt"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/dominators"
	"chokepoint/algo/graph"
)

func ExampleSolve() {
	// With the edge 1 → 3, vertex 2 no longer dominates 3 and 4. The back edge 4 → 2 changes nothing.
	edges := []graph.Edge{{From: 1, To: 2}, {From: 2, To: 3}, {From: 3, To: 4}}
	queries := []dominators.Query{{From: 1, To: 3}, {From: 4, To: 2}}
	fmt.Println(dominators.Solve(4, edges, queries, dominators.Options{}))
	// Output: [2 0] <nil>
}

func ExampleSolve_vertexOutOfRange() {
	_, err := dominators.Solve(2, []graph.Edge{{From: 0, To: 1}}, nil, dominators.Options{})
	fmt.Println(diagnostic.FromError(err).Code)
	fmt.Println(err)
	// Output:
	// invalid-argument
	// vertex 0 of the edge at index 0 is out of range 1..2
}

func ExampleOptions() {
	options := dominators.Options{OnProgress: func(phase string, fraction float64) { fmt.Println(phase, fraction) }}
	fmt.Println(dominators.Solve(1, nil, nil, options))
	// Output:
	// build 0
	// answer 0
	// [] <nil>
}
