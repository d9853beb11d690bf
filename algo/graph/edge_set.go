package graph

import (
	"math/bits"
	"math/rand/v2"
)

// EdgeSet indexes distinct edges from 0, in insertion order. It is an
// open-addressing hash table, because a map is some 40 times slower in WebAssembly.
type EdgeSet struct {
	Edges []Edge
	slots []int32 // an edge's index plus 1; 0 is an empty slot
	shift uint
	salt  uint64 // random, so that no input can be built to collide
}

// NewEdgeSet returns an empty set for at most capacity edges. It does not grow.
func NewEdgeSet(capacity int) *EdgeSet {
	indexBits := uint(bits.Len(uint(2*capacity + 1)))
	return &EdgeSet{make([]Edge, 0, capacity), make([]int32, 1<<indexBits), 64 - indexBits, rand.Uint64()}
}

// Add adds e, and reports whether it was new.
func (s *EdgeSet) Add(e Edge) bool {
	slot := s.findSlot(e)
	if *slot != 0 {
		return false
	}
	s.Edges = append(s.Edges, e)
	*slot = int32(len(s.Edges))
	return true
}

// Index returns e's index, or -1.
func (s *EdgeSet) Index(e Edge) int32 { return *s.findSlot(e) - 1 }

func (s *EdgeSet) findSlot(e Edge) *int32 {
	mask := uint64(len(s.slots) - 1)
	for i := Mix64(s.salt^uint64(e.From)<<32^uint64(e.To)) >> (s.shift & 63); ; i = (i + 1) & mask {
		if slot := &s.slots[i]; *slot == 0 || s.Edges[*slot-1] == e {
			return slot
		}
	}
}

// Mix64 is SplitMix64's finalizer, a bijective hash function.
func Mix64(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
