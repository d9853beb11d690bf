package analysis

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/labeled"
)

// markReached returns the vertices that source reaches without entering or leaving removed, by repeated relaxation.
func markReached(n int, edges []graph.Edge, source, removed int32) []bool {
	reached := make([]bool, n+1)
	reached[source] = source != removed
	for range n {
		for _, e := range edges {
			reached[e.To] = reached[e.To] || reached[e.From] && e.To != removed
		}
	}
	return reached
}

func generateEdges(random *rand.Rand) (n int, edges []graph.Edge) {
	n = 1 + random.IntN(12)
	for range random.IntN(3 * n / 2) {
		edges = append(edges, graph.Edge{From: 1 + random.Int32N(int32(n)), To: 1 + random.Int32N(int32(n))})
	}
	return n, edges
}

func TestCriticalEdgesAgreeWithBruteForce(t *testing.T) {
	forEachTestCase(t, func(tc testCase) {
		expected, actual := map[graph.Edge]int{}, map[graph.Edge]int{}
		for _, edge := range tc.Graph.Input.Edges {
			if lost := tc.findUnreachable(func(e [2]int) bool { return e == [2]int{tc.parseID(edge.From), tc.parseID(edge.To)} }); lost != nil {
				if tc.Graph.Direction == labeled.Backward {
					edge = edge.Reversed()
				}
				expected[edge] = len(lost)
			}
		}
		for _, v := range tc.ListCriticalHeads() {
			actual[tc.GetTreeEdge(v)] = tc.DominatedCount(v) + 1
		}
		if fmt.Sprint(actual) != fmt.Sprint(expected) {
			t.Fatalf("%sgot %v, expected %v", tc.text, actual, expected)
		}
	})
}

func TestRemovingSeveralAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 2))
	forEachTestCase(t, func(tc testCase) {
		var removed []int32
		var ids []int
		for range 1 + random.IntN(3) {
			v := 1 + random.Int32N(int32(tc.Graph.Input.N))
			removed, ids = append(removed, v), append(ids, tc.parseID(v))
		}
		expected := tc.findUnreachable(func(e [2]int) bool { return slices.Contains(ids, e[0]) })
		expected = slices.DeleteFunc(expected, func(v int32) bool { return slices.Contains(removed, v) })
		if actual := tc.RemoveVertices(removed).Vertices; !slices.Equal(actual, expected) {
			t.Fatalf("%swithout %v: got %v, expected %v", tc.text, ids, actual, expected)
		}
	})
}

func TestRetainedWeightsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 3))
	forEachTestCase(t, func(tc testCase) {
		g := tc.Graph.Graph
		for v := int32(1); int(v) <= g.Len(); v++ {
			g.SetWeight("size", v, float64(random.IntN(20))/4)
		}
		r := Rank(tc.Graph)
		for i, v := range r.Order {
			expected := 0.0
			for _, lost := range tc.findUnreachable(func(e [2]int) bool { return e[1] == tc.parseID(v) }) {
				expected += g.Weights[g.Lookup(tc.Graph.RawName(lost))]
			}
			if r.Retained(v) != expected || i > 0 && r.Retained(r.Order[i-1]) < expected {
				t.Fatalf("%srank %d retains %v, expected %v, in descending order", tc.text, i, r.Retained(v), expected)
			}
		}
	})
}

func TestPathsAreShortest(t *testing.T) {
	forEachTestCase(t, func(tc testCase) {
		in := tc.Graph.Input
		lengths := slices.Repeat([]int{in.N}, in.N+1)
		lengths[1] = 1
		for range in.N {
			for _, e := range in.Edges {
				lengths[e.To] = min(lengths[e.To], lengths[e.From]+1)
			}
		}
		for _, v := range tc.Order {
			path := tc.FindShortestPath(v)
			if tc.Graph.Direction == labeled.Backward {
				slices.Reverse(path)
			}
			isMissing := func(e graph.Edge) bool { return !slices.Contains(in.Edges, e) }
			if len(path) != lengths[v] || path[0] != 1 || path[len(path)-1] != v || slices.ContainsFunc(graph.PathEdges(path), isMissing) {
				t.Fatalf("%sinvalid path to %d: %v", tc.text, v, path)
			}
		}
	})
}

func TestPostDominatorsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 4))
	for range 500 {
		n, edges := generateEdges(random)
		r := rankGraph(t, labeled.NewNumberedGraph(n, edges, false), "", labeled.Backward)
		isExit := func(v int32) bool {
			return slices.Contains(r.Graph.Exits, r.Graph.Renumber(v)) || r.Graph.Renumber(v) == 1
		}
		listExits := func(source, removed int32) (exits []int32) {
			for v, isReached := range markReached(n, edges, source, removed) {
				if isReached && isExit(int32(v)) {
					exits = append(exits, int32(v))
				}
			}
			return exits
		}
		for v := int32(1); int(v) <= n; v++ {
			// Every vertex reaches an exit, and no exit reaches another.
			if exits := listExits(v, 0); exits == nil || isExit(v) && len(exits) > 1 {
				t.Fatalf("%v: %d reaches the exits %v", edges, v, exits)
			}
			for u := int32(1); int(u) <= n; u++ {
				if expected := listExits(v, u) == nil; r.Tree.Contains(r.Graph.Renumber(u), r.Graph.Renumber(v)) != expected {
					t.Fatalf("%v: expected %d post-dominates %d = %v", edges, u, v, expected)
				}
			}
		}
	}
}

func TestCutsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 5))
	for range 500 {
		n, edges := generateEdges(random)
		arcs, cuts := append(graph.Reverse(edges), edges...), FindCuts(n, edges)
		check := func(actual []Cut, ends []int32, remaining []graph.Edge, removed int32) {
			var component, largest []int32
			for v, isReached := range markReached(n, arcs, ends[0], 0) {
				if isReached && int32(v) != removed {
					component = append(component, int32(v))
				}
			}
			findPart := func(source int32) []int32 {
				reached := markReached(n, remaining, source, removed)
				return slices.DeleteFunc(slices.Clone(component), func(v int32) bool { return !reached[v] })
			}
			for _, v := range component {
				if part := findPart(v); len(part) > len(largest) {
					largest = part
				}
			}
			index := slices.IndexFunc(actual, func(c Cut) bool { return slices.Equal(slices.Sorted(slices.Values(c.Vertices)), ends) })
			if expectedCount := len(component) - len(largest); (index >= 0) != (expectedCount > 0) || index >= 0 && int(actual[index].SeparatedCount) != expectedCount {
				t.Fatalf("%v without %v: got %v, expected %d separated", edges, ends, actual, expectedCount)
			}
			if index >= 0 {
				kept := findPart(cuts.FindRemainingVertex(actual[index]))
				if all := slices.Sorted(slices.Values(append(cuts.ListSeparated(actual[index], n), kept...))); len(kept) != len(largest) || !slices.Equal(all, component) {
					t.Fatalf("%v without %v: kept %v, of %v", edges, ends, kept, all)
				}
			}
		}
		for v := int32(1); int(v) <= n; v++ {
			check(cuts.Vertices, []int32{v}, arcs, v)
			for u := int32(1); u < v; u++ {
				edge := graph.Edge{From: u, To: v}
				check(cuts.Bridges, []int32{u, v}, slices.DeleteFunc(slices.Clone(arcs), func(e graph.Edge) bool { return e.Ascending() == edge }), 0)
			}
		}
	}
}
