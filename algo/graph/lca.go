package graph

import "math/bits"

// LCAIndex answers lowest common ancestor (LCA) queries in O(1), without unpredictable branches.
//
// The method is from Schieber and Vishkin, "On Finding Lowest Common Ancestors" (1988). A vertex's inlabel is the
// position in its subtree with the most trailing zeros; their number is its level. The vertices with one inlabel form
// a path, and levels increase toward the root, so one word identifies all the paths above a vertex.
type LCAIndex struct {
	nodes []lcaNode // by vertex
	paths []lcaPath // by inlabel
}

type lcaNode struct {
	inlabel   uint32
	ascendant uint32 // a bit for the level of each path between this vertex and the root
	key       lcaKey
}

// An lcaKey packs a vertex's position (high 32 bits) and its child on the same path (low 32 bits), so that keys
// compare as positions do.
type lcaKey uint64

type lcaPath struct {
	parentKey lcaKey // of head's parent
	head      int32  // the path's vertex of minimum depth
}

// NewLCAIndex preprocesses t. O(n).
func NewLCAIndex(t *Tree) *LCAIndex {
	index := &LCAIndex{make([]lcaNode, len(t.Node)), make([]lcaPath, len(t.Order)+1)}
	index.paths[0].parentKey = 1<<64 - 1 // the sentinel for no path: the identity of min
	for _, v := range t.Order {
		treeNode, node := t.Node[v], &index.nodes[v]
		first, last := uint32(treeNode.Position), uint32(treeNode.End()-1)
		node.inlabel = last & -highestBit((first-1)^last)
		node.key = lcaKey(first) << 32
		parent := &index.nodes[treeNode.Parent]
		node.ascendant = parent.ascendant | node.inlabel&-node.inlabel
		if node.inlabel == parent.inlabel {
			parent.key |= lcaKey(v)
		}
	}
	for i := len(t.Order) - 1; i >= 0; i-- {
		v := t.Order[i]
		index.paths[index.nodes[v].inlabel] = lcaPath{index.nodes[t.Node[v].Parent].key, v}
	}
	return index
}

func highestBit(x uint32) uint32 { return uint32(uint64(1) << (bits.Len64(uint64(x)) & 63) >> 1) }

// FindLCAChildren replaces, in place, each pair (s, t) with (c, t), where c is the child of lca(s, t) that is an
// ancestor of t. c is 0 if t is an ancestor of s.
func (index *LCAIndex) FindLCAChildren(pairs []Edge) {
	nodes, paths := index.nodes, index.paths
	for i, pair := range pairs {
		s, t := &nodes[pair.From], &nodes[pair.To]
		commonLevels := s.ascendant & t.ascendant & -highestBit(s.inlabel^t.inlabel|1)
		lowerLevels := commonLevels&-commonLevels - 1 // those less than the level of the LCA's path

		// Each vertex's lowest ancestor on the LCA's path is itself, or the parent of its highest path of a lower level.
		level := highestBit(s.ascendant & lowerLevels)
		sAncestorKey := min(s.key, paths[s.inlabel&-level|level].parentKey)
		level = highestBit(t.ascendant & lowerLevels)
		tPath := paths[t.inlabel&-level|level]

		child := tPath.head
		if sAncestorKey < min(t.key, tPath.parentKey) {
			child = int32(sAncestorKey)
		}
		pairs[i].From = child
	}
}
