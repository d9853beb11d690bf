package sabotage_test

import (
	"fmt"

	"chokepoint/algo/graph"
	"chokepoint/algo/sabotage"
)

func ExampleSolve() {
	// A triangle, and vertex 4 attached to vertex 3.
	edges := []graph.Edge{{From: 1, To: 2}, {From: 2, To: 3}, {From: 3, To: 1}, {From: 3, To: 4}}
	events := []sabotage.Event{
		{{Up: 1, Down: 3}, {Up: 2, Down: 3}}, // 3 and 4 are down
		{{Up: 4, Down: 3}},                   // only 4 is up
		{},                                   // all are up
	}
	fmt.Println(sabotage.Solve(4, edges, events, sabotage.Options{}))
	// Output: [2 3 0] <nil>
}

func ExampleSolve_impossibleEvent() {
	triangle := []graph.Edge{{From: 1, To: 2}, {From: 2, To: 3}, {From: 3, To: 1}}
	_, err := sabotage.Solve(3, triangle, []sabotage.Event{{{Up: 1, Down: 2}}}, sabotage.Options{})
	fmt.Println(err)
	// Output: event 1: 1 is up and 2 is down, so whether 3 is up or down, a report is missing (`3 2`, or `1 3`)
}

func ExampleOptions() {
	options := sabotage.Options{OnProgress: func(phase string, fraction float64) { fmt.Println(phase, fraction) }}
	fmt.Println(sabotage.Solve(2, []graph.Edge{{From: 1, To: 2}}, nil, options))
	// Output:
	// build 0
	// answer 0
	// [] <nil>
}
