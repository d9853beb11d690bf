package dominators_test

import (
	"slices"
	"testing"

	"chokepoint/algo/dominators"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/bruteforce"
	"chokepoint/algo/internal/random"
	"chokepoint/algo/problem"
)

func verifyInput(t *testing.T, in *problem.Input) (isValid bool) {
	t.Helper()
	isValid, err := bruteforce.Verify(dominators.Problem, in)
	if err != nil {
		t.Fatal(err)
	}
	return isValid
}

func TestAllSmallGraphs(t *testing.T) {
	// Self-loops are omitted for n > 3, and edges into vertex 1 for n > 4.
	noLoops := func(e graph.Edge) bool { return e.From != e.To }
	canAffectDominators := func(e graph.Edge) bool { return e.From != e.To && e.To != 1 }
	for i, filter := range []func(graph.Edge) bool{nil, nil, nil, noLoops, canAffectDominators} {
		n, validCount := i+1, 0
		for edges := range bruteforce.EnumerateSubsets(bruteforce.ListPairs(n, filter)) {
			// n = 5 has 65,536 graphs. Those whose root has the successors 2, 3, … cover every isomorphism class.
			if n == 5 && !hasCanonicalRootSuccessors(edges) {
				continue
			}
			if verifyInput(t, &problem.Input{N: n, Edges: edges, Pairs: bruteforce.ListPairs(n, nil)}) {
				validCount++
			}
		}
		if validCount == 0 {
			t.Errorf("every graph with n = %d was rejected", n)
		}
	}
}

func hasCanonicalRootSuccessors(edges []graph.Edge) bool {
	for i, e := range edges {
		if e.From == 1 && int(e.To) != i+2 {
			return false
		}
	}
	return true
}

func TestAllQueriesOnRandomGraphs(t *testing.T) {
	for in := range bruteforce.GenerateInputs(dominators.Problem, 30, 6, 14, 0) {
		if in.Pairs = bruteforce.ListPairs(in.N, nil); !verifyInput(t, in) {
			t.Fatalf("%+v is invalid", in)
		}
	}
	for in := range bruteforce.GenerateInputs(dominators.Problem, 6, 15, 70, 40) {
		verifyInput(t, in)
	}
}

// countByRecomputing replaces the brute force on larger graphs. A new edge only
// removes dominators, so a vertex's set changes exactly when its depth in the tree does.
func countByRecomputing(in *problem.Input, before *graph.Tree, query graph.Edge) (changed int32) {
	after := graph.DominatorTree(in.N, append(slices.Clip(in.Edges), query), 1)
	for v := range after.Node {
		if after.Node[v].Depth != before.Node[v].Depth {
			changed++
		}
	}
	return changed
}

func verifyByRecomputing(t *testing.T, in *problem.Input, stride int) {
	t.Helper()
	answers, err := dominators.Problem.Solve(in, nil)
	if err != nil {
		t.Fatal(err)
	}
	before := graph.DominatorTree(in.N, in.Edges, 1)
	for i := 0; i < len(answers); i += stride {
		if expected := countByRecomputing(in, before, in.Pairs[i]); answers[i] != expected {
			t.Fatalf("size %v: %v returned %d, expected %d", in.Size(), in.Pairs[i], answers[i], expected)
		}
	}
}

func TestMediumGraphs(t *testing.T) {
	for in := range bruteforce.GenerateInputs(dominators.Problem, 3, 500, 2200, 3000) {
		verifyByRecomputing(t, in, 29)
	}
	for in := range bruteforce.GenerateInputs(dominators.Problem, 1, 5000, 6000, 40_000) {
		verifyByRecomputing(t, in, 1001)
	}
	for in := range bruteforce.GenerateInputs(dominators.Problem, 1, 17_000, 26_000, 3000) { // over two bands
		verifyByRecomputing(t, in, 211)
	}
}

// Each vertex of these graphs reaches a noncontiguous set, which only the bit sets can count. The sizes are the word, block and band boundaries.
func TestNoncontiguousReachableSets(t *testing.T) {
	rng := random.NewSource(1)
	for _, n := range []int32{64, 65, 511, 512, 513, 1023, 1024, 1025, 4700, 8191, 8192, 8193, 18_000} {
		for _, span := range []int32{20, n} {
			in := &problem.Input{N: int(n), Edges: []graph.Edge{{From: 1, To: 2}}}
			for v := int32(3); v <= n; v++ {
				in.Edges = append(in.Edges, graph.Edge{From: 2, To: v})
				in.Pairs = append(in.Pairs, graph.Edge{From: 1, To: v})
				for range rng.Int32N(4) {
					in.Edges = append(in.Edges, graph.Edge{From: v, To: rng.Int32InRange(v, min(n, v+span))})
				}
			}
			verifyByRecomputing(t, in, int(n/60))
		}
	}
}

// With so few queries the solver changes from the table to the source sweep: before the first band, or after it.
func TestFewQueriesOnWideDAG(t *testing.T) {
	const n = 2*8192 + 500
	rng := random.NewSource(3)
	for queryCount, stride := range map[int]int{1: 1, 65: 2, 1200: 31} {
		in := &problem.Input{N: n, Edges: []graph.Edge{{From: 1, To: 2}}}
		for v := int32(3); v <= n; v++ {
			in.Edges = append(in.Edges, graph.Edge{From: 2, To: v})
			for range 3 {
				in.Edges = append(in.Edges, graph.Edge{From: v, To: rng.Int32InRange(v, min(n, v+40))})
			}
		}
		for range queryCount {
			in.Pairs = append(in.Pairs, graph.Edge{From: 1, To: rng.Int32InRange(3, n)})
		}
		verifyByRecomputing(t, in, stride)
	}
}

// Many small disjoint DAGs, so that minSource advances from band to band.
func TestDisjointDAGsAcrossBands(t *testing.T) {
	const width = 90
	rng := random.NewSource(2)
	in := &problem.Input{N: 1 + 300*width}
	for subtreeRoot := int32(2); int(subtreeRoot) < in.N; subtreeRoot += width {
		in.Edges = append(in.Edges, graph.Edge{From: 1, To: subtreeRoot})
		for v := subtreeRoot + 1; v < subtreeRoot+width; v++ {
			in.Edges = append(in.Edges, graph.Edge{From: subtreeRoot, To: v}, graph.Edge{From: v, To: rng.Int32InRange(v, subtreeRoot+width-1)})
			in.Pairs = append(in.Pairs, graph.Edge{From: 1, To: v})
		}
	}
	verifyByRecomputing(t, in, 307)
}

func TestLongPathGraph(t *testing.T) {
	// An edge that skips a vertex changes its target and all descendants. With the back edge to 3,
	// an edge from vertex 1 changes every vertex from 3 on.
	const n = 100_000
	in := bruteforce.NewPathGraph(n)
	in.Edges = append(in.Edges, graph.Edge{From: n, To: 3})
	var expected []int32
	for v := int32(5); v <= n; v++ {
		in.Pairs = append(in.Pairs, graph.Edge{From: v - 2, To: v}, graph.Edge{From: 1, To: v}, graph.Edge{From: v, To: 4}, graph.Edge{From: v - 1, To: v})
		expected = append(expected, n-v+1, n-2, 0, 0)
	}
	if actual, err := dominators.Problem.Solve(in, nil); err != nil || !slices.Equal(actual, expected) {
		t.Fatalf("wrong answers, or %v", err)
	}
	if e, err := dominators.Problem.NewExplainer(in)(in.Query(4000), n); err != nil || len(e.Vertices) != int(expected[4000]) {
		t.Fatalf("wrong explanation, or %v", err)
	}
}
