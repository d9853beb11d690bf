package dot

import (
	"slices"

	"chokepoint/algo/internal/labeled"
)

// subgraph persists after its body closes: a later body with the same name extends it.
type subgraph struct {
	name          string
	defaults      attributes // those set in its own bodies
	members       []int32    // ascending
	pendingRanges [][2]int   // ranges of the reference log that are not yet in members
}

// subgraphKey identifies a named subgraph. As in Graphviz, a name is local to its parent.
type subgraphKey struct {
	parent *subgraph
	name   string
}

func (p *parser) internSubgraph(parent *subgraph, name string) *subgraph {
	key := subgraphKey{parent, name}
	if p.subgraphs[key] == nil {
		p.subgraphs[key] = &subgraph{name: name}
	}
	return p.subgraphs[key]
}

func (s *subgraph) addReferences(start, end int) {
	if start < end {
		s.pendingRanges = append(s.pendingRanges, [2]int{start, end})
	}
}

func (s *subgraph) isEmpty() bool { return len(s.members)+len(s.pendingRanges) == 0 }

// referenceLog records each node reference inside a subgraph, so that member lists are built only for edge operands.
type referenceLog struct {
	vertices  []int32
	seenEpoch []int32 // by vertex: the last epoch in which it was collected
	epoch     int32
}

func (l *referenceLog) add(v int32) {
	l.vertices = append(labeled.Reserve(l.vertices, 1), v)
	for len(l.seenEpoch) <= int(v) {
		l.seenEpoch = append(l.seenEpoch, 0)
	}
}

// collectMembers returns the vertices of s and its nested subgraphs, in order of first appearance in the graph.
func (l *referenceLog) collectMembers(s *subgraph) []int32 {
	if len(s.pendingRanges) == 0 {
		return s.members
	}
	l.epoch++
	for _, v := range s.members {
		l.seenEpoch[v] = l.epoch
	}
	for _, pending := range s.pendingRanges {
		for _, v := range l.vertices[pending[0]:pending[1]] {
			if l.seenEpoch[v] != l.epoch {
				l.seenEpoch[v], s.members = l.epoch, append(s.members, v)
			}
		}
	}
	s.pendingRanges = nil
	slices.Sort(s.members)
	return s.members
}
