package graph_test

import (
	"slices"
	"testing"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/bruteforce"
	"chokepoint/algo/internal/judge/shape"
	"chokepoint/algo/internal/random"
	"chokepoint/algo/problem"
)

// forEachGraph calls visit with seeded graphs with self-loops, parallel edges and unreachable vertices.
func forEachGraph(visit func(n int, edges []graph.Edge)) {
	rng := random.NewSource(1)
	for range 1500 {
		n := rng.Int32InRange(1, 24)
		edges := make([]graph.Edge, rng.Int32N(3*n))
		for i := range edges {
			edges[i] = graph.Edge{From: rng.Int32InRange(1, n), To: rng.Int32InRange(1, n)}
		}
		visit(int(n), edges)
	}
	for _, graphShape := range shape.All {
		visit(150, graphShape.Build(graph.KindDirected, 150, 220, rng))
	}
}

func TestDominatorTree(t *testing.T) {
	forEachGraph(func(n int, edges []graph.Edge) {
		tree, expected := graph.DominatorTree(n, edges, 1), bruteforce.FindDominators(n, edges)
		unreachable := tree.MissingVertices()
		for v := int32(1); int(v) <= n; v++ {
			var got []int32
			if !slices.Contains(unreachable, v) {
				got = slices.Sorted(slices.Values(tree.Path(1, v)))
			}
			if !slices.Equal(got, expected[v]) {
				t.Fatalf("the dominators of %d in %v are %v, not %v", v, edges, expected[v], got)
			}
		}
	})
}

func TestDepthFirstSearch(t *testing.T) {
	forEachGraph(func(n int, edges []graph.Edge) {
		tree, discoveryOrder := graph.DepthFirstSearch(graph.SortedSuccessors(n, edges), 1)
		if expected := bruteforce.BuildDFSTree(&problem.Input{N: n, Edges: edges}); !slices.Equal(tree.Parents(), expected) || len(discoveryOrder) != len(tree.Order) {
			t.Fatalf("the tree of %v is %v, not %v", edges, expected, tree.Parents())
		}
		for _, b := range tree.Order {
			for _, a := range tree.Path(1, b) {
				if !tree.Contains(a, b) || !slices.Contains(tree.Subtree(a), b) || a != b && tree.Contains(b, a) {
					t.Fatalf("%d is not below %d in the tree of %v", b, a, edges)
				}
			}
		}
	})
}

func TestFindLCAChildren(t *testing.T) {
	for _, graphShape := range shape.All {
		for _, n := range []int{1, 2, 7, 8, 9, 33, 130} {
			edges := graphShape.Build(graph.KindDirected, n, n-1, random.NewSource(1))
			tree := graph.BreadthFirstSearch(graph.Successors(n, edges), nil, 1).Tree()
			results := bruteforce.ListPairs(n, nil)
			graph.NewLCAIndex(tree).FindLCAChildren(results)
			for i, pair := range bruteforce.ListPairs(n, nil) {
				path := append(tree.Path(1, pair.To), 0)
				expected := path[slices.IndexFunc(path, func(v int32) bool { return v == 0 || !tree.Contains(v, pair.From) })]
				if results[i] != (graph.Edge{From: expected, To: pair.To}) {
					t.Fatalf("%s of %d: %v expected LCA child %d, got %v", graphShape.Name, n, pair, expected, results[i])
				}
			}
		}
	}
}

func TestFindSCCs(t *testing.T) {
	const n = 40
	for _, graphShape := range shape.All {
		edges := graphShape.Build(graph.KindDirected, n, 55, random.NewSource(1))
		successors := graph.Successors(n, edges)
		tree, _ := graph.DepthFirstSearch(successors, 1)
		order, leader := graph.FindSCCs(graph.Predecessors(n, edges), tree.Order)
		for _, pair := range bruteforce.ListPairs(n, nil) {
			reachesForward, reachesBackward := graph.BreadthFirstSearch(successors, nil, pair.From).Visited[pair.To], graph.BreadthFirstSearch(successors, nil, pair.To).Visited[pair.From]
			if (leader[pair.From] == leader[pair.To]) != (reachesForward && reachesBackward) || reachesForward && !reachesBackward && slices.Index(order, pair.From) > slices.Index(order, pair.To) {
				t.Fatalf("%s: %v is out of order in %v, with leaders %v", graphShape.Name, pair, order, leader)
			}
		}
	}
}

func TestEdgeSetIndexesDistinctEdges(t *testing.T) {
	forEachGraph(func(n int, edges []graph.Edge) {
		set := graph.NewEdgeSet(len(edges))
		var distinct []graph.Edge
		for _, e := range edges {
			isNew := !slices.Contains(distinct, e)
			if isNew {
				distinct = append(distinct, e)
			}
			if set.Add(e) != isNew {
				t.Fatalf("%v in %v: expected Add to return %t", e, edges, isNew)
			}
		}
		for _, e := range bruteforce.ListPairs(min(n, 8), nil) {
			if expected := slices.Index(distinct, e); int(set.Index(e)) != expected {
				t.Fatalf("%v in %v expected index %d, got %d", e, edges, expected, set.Index(e))
			}
		}
	})
}
