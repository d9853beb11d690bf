package roads_test

import (
	"slices"
	"testing"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/bruteforce"
	"chokepoint/algo/problem"
	"chokepoint/algo/roads"
)

func verifyInput(t *testing.T, in *problem.Input) (isValid bool) {
	t.Helper()
	isValid, err := bruteforce.Verify(roads.Problem, in)
	if err != nil {
		t.Fatal(err)
	}
	return isValid
}

// setAllQueries replaces a graph's queries with all well-formed ones.
func setAllQueries(in *problem.Input) *problem.Input {
	parent := bruteforce.BuildDFSTree(in)
	in.Pairs = nil
	for b := int32(1); int(b) <= in.N; b++ {
		for a := b; a != 0; a = parent[a] {
			in.Pairs = append(in.Pairs, graph.Edge{From: a, To: b})
		}
	}
	return in
}

func TestAllSmallGraphs(t *testing.T) {
	// Edges into vertex 1 and self-loops always give an invalid graph, so they are omitted for n > 3.
	canBeValid := func(e graph.Edge) bool { return e.To != 1 && e.From != e.To }
	for n, filter := range []func(graph.Edge) bool{nil, nil, nil, canBeValid, canBeValid} {
		validCount := 0
		for edges := range bruteforce.EnumerateSubsets(bruteforce.ListPairs(n+1, filter)) {
			if verifyInput(t, setAllQueries(&problem.Input{N: n + 1, Edges: edges})) {
				validCount++
			}
		}
		// The number of labeled DAGs whose only source is vertex 1.
		if expected := []int{1, 1, 5, 79, 3377}[n]; validCount != expected {
			t.Errorf("%d graphs with n = %d pass validation, expected %d", validCount, n+1, expected)
		}
	}
}

func TestEachPairIsAnsweredOrRejected(t *testing.T) {
	for in := range bruteforce.GenerateInputs(roads.Problem, 4, 2, 8, 0) {
		for _, q := range bruteforce.ListPairs(in.N, nil) {
			in.Pairs = []graph.Edge{q}
			verifyInput(t, in)
		}
	}
}

func TestAllQueriesOnRandomGraphs(t *testing.T) {
	for in := range bruteforce.GenerateInputs(roads.Problem, 60, 1, 40, 0) {
		if !verifyInput(t, setAllQueries(in)) {
			t.Fatalf("%+v is invalid", in)
		}
	}
}

func TestMediumGraphs(t *testing.T) {
	const stride = 101 // the brute force checks one query per stride
	for in := range bruteforce.GenerateInputs(roads.Problem, 2, 4200, 6000, 9000) {
		answers, err := roads.Problem.Solve(in, nil)
		if err != nil {
			t.Fatal(err)
		}
		sample := &problem.Input{N: in.N, Edges: in.Edges}
		for chunk := range slices.Chunk(in.Pairs, stride) {
			sample.Pairs = append(sample.Pairs, chunk[0])
		}
		sets, _ := bruteforce.FindCountedVertices(roads.Problem, sample)
		for i, q := range sample.Pairs {
			if actual := answers[i*stride]; int(actual) != len(sets[i]) {
				t.Fatalf("n = %d: %v returned %d, expected %d", in.N, q, actual, len(sets[i]))
			}
		}
	}
}

func TestLongPathGraph(t *testing.T) {
	// The edge quarter → middle keeps the vertices from middle on reachable if the removed path lies between its endpoints.
	const n, quarter, middle = 100_000, 25_000, 50_000
	in := bruteforce.NewPathGraph(n)
	in.Edges = append(in.Edges, graph.Edge{From: quarter, To: middle})
	var expected []int32
	for b := int32(2); b <= n; b++ {
		a := max(1, b-1-b%1000)
		in.Pairs = append(in.Pairs, graph.Edge{From: a, To: b})
		if quarter <= a && b <= middle {
			expected = append(expected, middle-b)
		} else {
			expected = append(expected, n-b+1)
		}
	}
	if actual, err := roads.Problem.Solve(in, nil); err != nil || !slices.Equal(actual, expected) {
		t.Fatalf("wrong answers, or %v", err)
	}
	if e, err := roads.Problem.NewExplainer(in)(in.Query(30_000), n); err != nil || len(e.Vertices) != int(expected[30_000]) {
		t.Fatalf("wrong explanation, or %v", err)
	}
}
