package sabotage

import (
	"slices"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/random"
	"chokepoint/algo/problem"
)

const (
	meanReports     = 5
	maxBoundarySize = 8
	hubEvents       = 10 // the number of events that flip the hub, if targetsHub is set
)

// A region is a range of preorder positions, a subtree or one vertex, with its boundary edges.
type region struct {
	pos, size   int32
	first, last int32 // its boundary is boundaries[first:last]
}

// A boundaryEdge is an edge directed out of a region.
type boundaryEdge struct {
	graph.Edge
	channel int32
	pos     int32 // of the endpoint inside the region
}

// generateEvents appends q events. Each flips the states of a few regions with small boundaries. Nested regions
// give nested reports, and flipping all vertices gives events in which vertex 1 is down.
func generateEvents(in *problem.Input, q int, targetsHub bool, rng *random.Source) {
	in.QueryEndOffsets = make([]int32, 0, q)
	in.Pairs = make([]graph.Edge, 0, (meanReports+1)*q)
	g := newEventGenerator(in, rng)
	reportDeficit := int32(0) // carried over, so that the mean stays near meanReports
	for event := range q {
		g.flipped = g.flipped[:0]
		if targetsHub && event%(q/hubEvents+1) == 0 {
			g.flipped = append(g.flipped, g.hub)
		} else if len(g.regions) > 0 && !rng.OneIn(32) {
			reportDeficit = g.selectRegions(min(reportDeficit, 2*maxBoundarySize) + rng.Int32InRange(0, 2*meanReports))
		}
		in.Pairs = g.appendReports(in.Pairs)
		in.QueryEndOffsets = append(in.QueryEndOffsets, int32(len(in.Pairs)))
	}
}

type eventGenerator struct {
	rng        *random.Source
	regions    []region // by position
	hub        region
	boundaries []boundaryEdge
	parity     []bool // by edge: whether an odd number of the flipped regions have it on their boundary
	flipped    []region
}

func newEventGenerator(in *problem.Input, rng *random.Source) *eventGenerator {
	net, _ := buildNetwork(in) // a generated graph is connected
	net.channel[1] = channel{size: int32(in.N)}
	g := &eventGenerator{rng: rng, parity: make([]bool, len(in.Edges)), boundaries: make([]boundaryEdge, 2*len(in.Edges), 4*len(in.Edges))}

	// Single-vertex regions, by preorder position.
	singletons, size := make([]region, in.N), make([]int32, in.N)
	ends := make([]int32, in.N+1)
	for _, e := range in.Edges {
		ends[net.channel[e.From].pos]++
		ends[net.channel[e.To].pos]++
	}
	graph.ComputePrefixSums(ends)
	for i, e := range in.Edges {
		for _, directed := range [2]graph.Edge{e, e.Reversed()} {
			treeEdge := net.channel[directed.From]
			ends[treeEdge.pos]--
			g.boundaries[ends[treeEdge.pos]], size[treeEdge.pos] = boundaryEdge{directed, int32(i), treeEdge.pos}, treeEdge.size
		}
	}
	for pos := range singletons {
		singletons[pos] = region{int32(pos), 1, ends[pos], ends[pos+1]}
		if singletons[pos].boundarySize() > g.hub.boundarySize() {
			g.hub = singletons[pos]
		}
	}

	subtree := make([]region, in.N)
	g.regions = make([]region, 0, 2*in.N)
	for pos := in.N - 1; pos >= 0; pos-- {
		subtree[pos] = g.mergeSubtree(singletons[pos], size[pos], subtree, net)
		if boundarySize := singletons[pos].boundarySize(); 0 < boundarySize && boundarySize <= maxBoundarySize {
			g.regions = append(g.regions, singletons[pos])
		}
		if subtree[pos].size > 1 && pos > 0 {
			g.regions = append(g.regions, subtree[pos])
		}
	}
	if len(g.regions) == 0 && in.N > 1 {
		g.regions = singletons
	}
	return g
}

func (r region) boundarySize() int32 { return r.last - r.first }

// mergeSubtree returns the region of a subtree. Its size is 0 if its boundary, or a descendant's, exceeds maxBoundarySize.
func (g *eventGenerator) mergeSubtree(root region, size int32, subtree []region, net *network) region {
	if size == 1 {
		return root
	}
	merged := region{pos: root.pos, size: size, first: int32(len(g.boundaries))}
	for part := root; part.size > 0; part = subtree[part.pos+part.size] {
		for _, c := range g.boundaries[part.first:part.last] {
			if !merged.contains(net.channel[c.To].pos) {
				g.boundaries = append(g.boundaries, c)
			}
		}
		merged.last = int32(len(g.boundaries))
		if merged.boundarySize() > maxBoundarySize {
			break
		}
		if !merged.contains(part.pos + part.size) {
			return merged
		}
	}
	g.boundaries = g.boundaries[:merged.first]
	return region{}
}

func (r region) contains(pos int32) bool { return uint32(pos-r.pos) < uint32(r.size) }

// selectRegions flips random, often adjacent, regions until reportBudget is used up. It returns the remainder.
func (g *eventGenerator) selectRegions(reportBudget int32) int32 {
	count := int32(len(g.regions))
	index := g.rng.Int32N(count)
	for len(g.flipped) == 0 || reportBudget > 0 {
		if !slices.Contains(g.flipped, g.regions[index]) {
			g.flipped = append(g.flipped, g.regions[index])
		}
		reportBudget -= g.regions[index].boundarySize()
		if index += g.rng.Int32InRange(-6, 6); index < 0 || index >= count || g.rng.OneIn(3) {
			index = g.rng.Int32N(count)
		}
	}
	return max(reportBudget, -maxBoundarySize)
}

// appendReports appends, in random order, the symmetric difference of the flipped regions' boundaries.
func (g *eventGenerator) appendReports(pairs []graph.Edge) []graph.Edge {
	start, allFlipped := len(pairs), g.rng.OneIn(4)
	for _, r := range g.flipped {
		for _, c := range g.boundaries[r.first:r.last] {
			g.parity[c.channel] = !g.parity[c.channel]
		}
	}
	for _, r := range g.flipped {
		for _, c := range g.boundaries[r.first:r.last] {
			if !g.parity[c.channel] {
				continue
			}
			g.parity[c.channel] = false
			down := allFlipped
			for _, other := range g.flipped {
				down = down != other.contains(c.pos)
			}
			if down {
				c.Edge = c.Reversed()
			}
			pairs = append(pairs, c.Edge)
		}
	}
	random.Shuffle(g.rng, pairs[start:])
	return pairs
}
