package sabotage

import (
	"math/rand/v2"

	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// network is a spanning tree rooted at vertex 1, with a random circulation: a flow modulo 2⁶⁴ that is conserved
// at every vertex. A chord is a non-tree edge.
type network struct {
	parent  []int32
	channel []channel // by vertex: the tree edge from its parent
	seed    uint64
	// channelCount counts parallel edges as one, and no self-loops. An event with more reports has duplicates, or is impossible.
	channelCount int
}

type channel struct {
	flow      uint64
	pos, size int32 // the preorder range of the child's subtree
}

// computeChordFlow returns the flow from low to high, the smaller and the larger endpoint of a chord.
func computeChordFlow(seed uint64, low, high int64) uint64 {
	return graph.Mix64(seed ^ uint64(low)<<32 ^ uint64(high))
}

// buildNetwork returns an error if the graph is disconnected.
func buildNetwork(in *problem.Input) (*network, error) {
	if len(in.Edges) < in.N-1 {
		return nil, newDisconnectedError(in)
	}
	tree := buildSpanningTree(in.N, in.Edges)
	if len(tree.order) < in.N-1 {
		return nil, newDisconnectedError(in)
	}
	net := &network{parent: tree.parent, channel: make([]channel, in.N+1), seed: rand.Uint64()}
	net.addChords(tree.nonTreeEdges)
	net.sumSubtrees(tree.order)
	net.assignPreorderPositions(tree.order)
	return net, nil
}

// addChords records each vertex's net outflow over chords. Parallel edges count as one.
func (net *network) addChords(nonTreeEdges []graph.Edge) {
	seen := graph.NewEdgeSet(len(nonTreeEdges))
	for _, e := range nonTreeEdges {
		e = e.Ascending()
		if e.From == e.To || net.parent[e.From] == e.To || net.parent[e.To] == e.From || !seen.Add(e) {
			continue
		}
		flow := computeChordFlow(net.seed, int64(e.From), int64(e.To))
		net.channel[e.From].flow += flow
		net.channel[e.To].flow -= flow
	}
	net.channelCount = len(net.parent) - 2 + len(seen.Edges)
}

// sumSubtrees accumulates flows and sizes bottom-up, and sets pos to each subtree's offset within its parent's.
func (net *network) sumSubtrees(order []int32) {
	for _, v := range order {
		child, parent := &net.channel[v], &net.channel[net.parent[v]]
		child.size++
		child.pos = parent.size + 1
		parent.size += child.size
		parent.flow += child.flow
	}
}

func (net *network) assignPreorderPositions(order []int32) {
	for i := len(order) - 1; i >= 0; i-- {
		net.channel[order[i]].pos += net.channel[net.parent[order[i]]].pos
	}
}
