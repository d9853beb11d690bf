package sabotage_test

import (
	"math/rand/v2"
	"testing"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/bruteforce"
	"chokepoint/algo/internal/random"
	"chokepoint/algo/problem"
	"chokepoint/algo/sabotage"
)

// referenceSolver is the method of network.go, evaluator.go and levels.go without batching or bit operations.
// It takes O(n + k) for an event of k reports.
type referenceSolver struct {
	tree *graph.Tree
	flow map[graph.Edge]uint64 // a random circulation modulo 2⁶⁴, with both directions of every edge
}

func newReferenceSolver(n int, edges []graph.Edge, rng *rand.Rand) referenceSolver {
	tree := graph.BreadthFirstSearch(graph.Neighbors(n, edges), nil, 1).Tree()
	r := referenceSolver{tree, map[graph.Edge]uint64{}}

	// Each chord gets a random flow.
	outflow := make([]uint64, n+1)
	for _, e := range edges {
		if _, isParallel := r.flow[e]; isParallel || e.From == e.To || r.isParentEdge(e) || r.isParentEdge(e.Reversed()) {
			continue
		}
		flow := rng.Uint64()
		r.flow[e], r.flow[e.Reversed()] = flow, -flow
		outflow[e.From] += flow
		outflow[e.To] -= flow
	}
	// The tree edge into a subtree supplies the flow that leaves the subtree over chords.
	for i := n - 1; i > 0; i-- {
		v := tree.Order[i]
		e := graph.Edge{From: tree.Node[v].Parent, To: v}
		r.flow[e], r.flow[e.Reversed()] = outflow[v], -outflow[v]
		outflow[e.From] += outflow[v]
	}
	return r
}

func (r referenceSolver) isParentEdge(e graph.Edge) bool { return r.tree.Node[e.To].Parent == e.From }

// countDownCenters returns the answer to an event, and whether the event is possible.
func (r referenceSolver) countDownCenters(event []graph.Edge) (count int32, possible bool) {
	reports := map[graph.Edge]bool{}
	for _, report := range event {
		reports[report] = true
	}
	if !r.checkFlow(reports) || !r.checkLevels(reports) {
		return 0, false
	}
	count = r.sumSignedSizes(reports)
	if count < 0 { // vertex 1 is down, and the sum counts the up centers
		count += int32(len(r.tree.Order))
	}
	return count, true
}

func (r referenceSolver) sumSignedSizes(reports map[graph.Edge]bool) (sum int32) {
	for report := range reports {
		if r.isParentEdge(report) {
			sum += r.tree.Node[report.To].Size
		} else if r.isParentEdge(report.Reversed()) {
			sum -= r.tree.Node[report.From].Size
		}
	}
	return sum
}

// checkFlow reports whether each report is an edge, reported in one direction only, and their flows sum to 0.
func (r referenceSolver) checkFlow(reports map[graph.Edge]bool) bool {
	var sum uint64
	for report := range reports {
		flow, isEdge := r.flow[report]
		if !isEdge || reports[report.Reversed()] {
			return false
		}
		sum += flow
	}
	return sum == 0
}

// checkLevels reports whether the reports on tree edges put all vertices on at most two adjacent levels.
func (r referenceSolver) checkLevels(reports map[graph.Edge]bool) bool {
	level, minLevel, maxLevel := make([]int, len(r.tree.Node)), 0, 0
	for _, v := range r.tree.Order[1:] {
		e := graph.Edge{From: r.tree.Node[v].Parent, To: v}
		level[v] = level[e.From]
		if reports[e] {
			level[v]++
		} else if reports[e.Reversed()] {
			level[v]--
		}
		minLevel, maxLevel = min(minLevel, level[v]), max(maxLevel, level[v])
	}
	return maxLevel-minLevel <= 1
}

func TestSolverMatchesReference(t *testing.T) {
	rng, flowSource := random.NewSource(2), rand.New(rand.NewPCG(1, 2))
	// At the largest size, the densities cover the pairwise, sparse and dense level checks.
	for _, size := range []struct {
		count      int
		minN, maxN int32
	}{{10, 2, 40}, {2, 100, 400}, {1, 4200, 4400}} {
		outcomes := map[bool]int{}
		for in := range bruteforce.GenerateInputs(sabotage.Problem, size.count, size.minN, size.maxN, 0) {
			reference := newReferenceSolver(in.N, in.Edges, flowSource)
			for _, oneIn := range []int32{600, 60, 2} {
				valid := generateEvent(in, oneIn, rng)
				for _, event := range append(mutateEvent(in, valid, rng), valid) {
					expected, possible := reference.countDownCenters(event)
					single := &problem.Input{N: in.N, Edges: in.Edges}
					sabotage.Problem.AppendQuery(single, event)
					answers, err := sabotage.Problem.Solve(single, nil)
					if possible != (err == nil) || possible && answers[0] != expected {
						t.Fatalf("n = %d, event %v: got %v, %v; expected %d, possible = %t", in.N, event, answers, err, expected, possible)
					}
					outcomes[possible]++
				}
			}
		}
		if outcomes[true] == 0 || outcomes[false] == 0 {
			t.Errorf("n up to %d: expected both possible and impossible events, got %v", size.maxN, outcomes)
		}
	}
}
