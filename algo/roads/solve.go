package roads

import (
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// prepareSolver validates the graph and finds its entry vertices, in O((n + m) log n).
func prepareSolver(in *problem.Input) (problem.Solver, error) {
	tree := buildDFSTree(in)
	if len(tree.Order) == in.N {
		if entries := findEntryVertices(tree, in.Edges); entries != nil {
			return solver{tree, entries}.answerQueries, nil
		}
	}
	return nil, validateGraph(in, tree)
}

type solver struct {
	tree    *graph.Tree
	entries *entryVertices
}

// answerQueries answers all queries offline, in O((n + q) log n).
//
// Lemma: a vertex v in b's subtree remains reachable in the query (a, b) if and only if some w on the tree path from
// b to v has bypassDepth(w) ≤ depth(a). docs/algorithms.md has the proof.
func (s solver) answerQueries(in *problem.Input, timer *problem.PhaseTimer) ([]int32, error) {
	sweep := newDepthSweep(s.tree, s.entries, len(in.Pairs))
	for start := 0; start < len(in.Pairs); start += graph.ChunkSize {
		if invalidIndex := sweep.addQueries(in.Pairs, start); invalidIndex >= 0 {
			return nil, newNotAncestorError(in, s.tree, in.Pairs[invalidIndex], invalidIndex)
		}
	}
	order, processedCount := sweep.sortEvents(), 0
	buffer := make([]sweepEvent, min(len(order), graph.ChunkSize))
	for chunk := range slices.Chunk(order, graph.ChunkSize) {
		sweep.processEvents(graph.Gather(buffer, sweep.events, chunk))
		processedCount += len(chunk)
		timer.Progress(processedCount, len(order))
	}
	return sweep.answers, nil
}
