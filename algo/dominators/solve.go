package dominators

import (
	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// batchSize is the number of queries that pass through each step together. A batch fits in the L1 cache.
const batchSize = 1024

// prepareSolver builds the dominator tree, the reducible graph and its loop nesting forest, in O(m log n).
func prepareSolver(in *problem.Input) (problem.Solver, error) {
	tree := graph.DominatorTree(in.N, in.Edges, 1)
	if err := checkReachability(in, tree.MissingVertices()); err != nil {
		return nil, err
	}
	dominatorLCA := graph.NewLCAIndex(tree)
	reducible := buildReducibleGraph(tree, dominatorLCA, in.Edges)
	s := solver{reducible, dominatorLCA, graph.NewLCAIndex(reducible.buildLoopForest())}
	if in.IsUndirected {
		return s.answerUndirectedQueries, nil
	}
	return s.answerQueries, nil
}

type solver struct {
	reducible    *reducibleGraph
	dominatorLCA *graph.LCAIndex // of the dominator tree, by vertex
	loopLCA      *graph.LCAIndex // of the loop nesting forest, by position
}

// answerQueries answers all queries offline, in O(min(n, k)(n + m)/64 + q log q) for k distinct queries.
//
// Lemma: let c be the child of lca(s, t), in the dominator tree, that is an ancestor of t. The answer to (s, t) is the
// number of vertices that t reaches without leaving c's proper descendants. docs/algorithms.md has the proof.
func (s solver) answerQueries(in *problem.Input, timer *problem.PhaseTimer) ([]int32, error) {
	counter := newReachCounter(s.reducible, len(in.Pairs))
	var buffer [batchSize]graph.Edge
	var subtreeEnds [batchSize]int32
	for start := 0; start < len(in.Pairs); start += batchSize {
		batch := buffer[:copy(buffer[:], in.Pairs[start:])]
		// Step 1: (s, t) becomes (c, t).
		s.dominatorLCA.FindLCAChildren(batch)
		s.reducible.convertToPositions(batch, subtreeEnds[:])
		// Step 2: c becomes the header of the outermost loop that contains t and is headed below c, or t if there is
		// none. From that header, no back edge reaches a further vertex.
		s.loopLCA.FindLCAChildren(batch)
		// Step 3: count the vertices that it reaches over forward edges.
		counter.addQueries(start, batch, subtreeEnds[:])
		if start%(64*batchSize) == 0 {
			timer.Progress(start, 10*len(in.Pairs))
		}
	}
	counter.answerPendingQueries(timer)
	return counter.answers, nil
}

// answerUndirectedQueries adds the answers for the two directions of each edge.
//
// Lemma: a simple path uses one direction at most, so the changed set is the union of the two directions' sets. They
// lie under different children of lca(s, t), and so are disjoint.
func (s solver) answerUndirectedQueries(in *problem.Input, timer *problem.PhaseTimer) ([]int32, error) {
	answers, err := s.answerQueries(&problem.Input{Pairs: append(graph.Reverse(in.Pairs), in.Pairs...)}, timer)
	if err != nil {
		return nil, err
	}
	for i, forward := range answers[len(in.Pairs):] {
		answers[i] += forward
	}
	return answers[:len(in.Pairs)], nil
}
