package roads

import "chokepoint/algo/graph"

// depthSweep decreases a threshold through the depths of the queries' ancestors.
//
// Invariant: an entry vertex is open while its bypass depth is at most the threshold, and its weight is the number of
// vertices whose nearest open ancestor it is. So the weights in a subtree sum to its number of reachable vertices.
type depthSweep struct {
	node          []graph.Node
	entries       *entryVertices
	openAncestors graph.UnionFind // maps an entry vertex to its nearest open ancestor, itself included
	weights       []int32
	weightSums    fenwickTree
	events        []sweepEvent
	answers       []int32
}

// A sweepEvent closes an entry vertex if its key is even, and answers a query if it is odd.
type sweepEvent struct {
	key       int32 // 2 × bypass depth, or 2 × depth(a) + 1; events are processed in descending order
	index     int32 // of the entry vertex or the query
	low, high int32 // the entry vertices in a query's subtree are low+1..high
}

func newDepthSweep(tree *graph.Tree, entries *entryVertices, queryCount int) *depthSweep {
	entryCount := len(entries.list) - 1
	s := &depthSweep{
		node: tree.Node, entries: entries, openAncestors: graph.NewUnionFind(entryCount), weights: make([]int32, entryCount+1),
		events: make([]sweepEvent, entryCount, entryCount+queryCount), answers: make([]int32, queryCount),
	}
	for i := 1; i <= entryCount; i++ {
		entry := entries.list[i]
		s.weights[i] += entry.subtreeSize
		s.weights[entry.parentEntry] -= entry.subtreeSize
		s.events[i-1] = sweepEvent{key: 2 * entry.bypassDepth, index: int32(i)}
	}
	s.weightSums = newFenwickTree(s.weights)
	return s
}

// addQueries adds the chunk of queries at start. It returns the index of the first invalid one, or -1.
func (s *depthSweep) addQueries(queries []graph.Edge, start int) int {
	node, prefixCount := s.node, s.entries.prefixCount
	count := len(s.events)
	events := s.events[:cap(s.events)]
	for i := start; i < min(start+graph.ChunkSize, len(queries)); i++ {
		a, b := node[queries[i].From], node[queries[i].To]
		if !a.Contains(b) {
			return i
		}
		if a.Position == b.Position {
			continue
		}
		s.answers[i] = b.Size
		event := sweepEvent{2*a.Depth + 1, int32(i), prefixCount[b.Position], prefixCount[b.End()]}
		events[count] = event
		count += int(min(1, event.high-event.low)) // with no entry vertex in the subtree, b.Size is final
	}
	s.events = events[:count]
	return -1
}

// sortEvents returns the indexes of the events in descending order of key, by counting sort.
func (s *depthSweep) sortEvents() []int32 {
	maxKey := int32(0)
	for i := range s.events {
		maxKey = max(maxKey, s.events[i].key)
	}
	bucketEnds := make([]int32, maxKey+1)
	for i := range s.events {
		bucketEnds[maxKey-s.events[i].key]++
	}
	graph.ComputePrefixSums(bucketEnds)
	order := make([]int32, len(s.events))
	for i := range s.events {
		end := &bucketEnds[maxKey-s.events[i].key]
		*end--
		order[*end] = int32(i)
	}
	return order
}

func (s *depthSweep) processEvents(events []sweepEvent) {
	for _, event := range events {
		if event.key&1 == 1 {
			s.answers[event.index] -= s.weightSums.sumRange(event.low, event.high)
			continue
		}
		openAncestor := s.openAncestors.Find(s.entries.list[event.index].parentEntry)
		s.openAncestors.Union(event.index, openAncestor)
		weight := s.weights[event.index]
		s.weights[openAncestor] += weight
		s.weightSums.moveWeight(weight, event.index, openAncestor)
	}
}
