package labeled

import (
	"math/rand/v2"
	"slices"

	"chokepoint/algo/graph"
)

// nameTable numbers distinct names from 1, in the order added. Small numbers index
// an array, and other names an open-addressing table, because a map is some 40
// times slower in WebAssembly. The zero value is empty.
type nameTable struct {
	buffer        []byte   // the concatenated names
	ends          []uint32 // v's name ends at ends[v], and starts where v-1's ends
	byNumber      []int32  // the vertex whose name is this number
	slots         []slot
	usedSlotCount int    // slots in use
	seed          uint64 // random, so that no input can be built to collide
	prefetchSink  byte   // keeps the compiler from removing the loads of PrefetchNames
}

type slot struct {
	hash   uint32
	vertex int32 // 0 if the slot is free
}

// smallNumberLimit bounds byNumber, at 16 MiB.
const smallNumberLimit = 1 << 22

func (n *nameTable) len() int { return max(len(n.ends)-1, 0) }

func (n *nameTable) nameBytes(v int32) []byte { return n.buffer[n.ends[v-1]:n.ends[v]] }

// find returns name's vertex, or 0.
func (n *nameTable) find(name string) int32 {
	switch number := parseSmallNumber(name); {
	case number >= len(n.byNumber), number < 0 && n.usedSlotCount == 0:
		return 0
	case number >= 0:
		return n.byNumber[number]
	}
	return n.findSlot(name, n.hash(name)).vertex
}

// intern returns name's vertex, and adds it if it is new. It copies name.
func (n *nameTable) intern(name string) int32 {
	if number := parseSmallNumber(name); number >= 0 {
		if number >= len(n.byNumber) {
			grown := make([]int32, min(2*number+2, smallNumberLimit))
			copy(grown, n.byNumber)
			n.byNumber = grown
		}
		if n.byNumber[number] == 0 {
			n.byNumber[number] = n.add(name)
		}
		return n.byNumber[number]
	}
	if 2*n.usedSlotCount >= len(n.slots) {
		n.grow()
	}
	hash := n.hash(name)
	entry := n.findSlot(name, hash)
	if entry.vertex == 0 {
		*entry = slot{hash, n.add(name)}
		n.usedSlotCount++
	}
	return entry.vertex
}

func (n *nameTable) add(name string) int32 {
	if n.ends == nil {
		n.ends = []uint32{0}
	}
	n.buffer = append(Reserve(n.buffer, len(name)), name...)
	n.ends = append(Reserve(n.ends, 1), uint32(len(n.buffer)))
	return int32(len(n.ends) - 1)
}

// Reserve returns s with capacity for addedCount more items, at least doubling it.
// append grows a long slice by a quarter, and so copies it about five times over.
func Reserve[T any](s []T, addedCount int) []T {
	if len(s)+addedCount <= cap(s) {
		return s
	}
	return slices.Grow(s, len(s)+addedCount)
}

// findSlot returns the slot that holds name, or the free one where it belongs.
func (n *nameTable) findSlot(name string, hash uint32) *slot {
	mask := len(n.slots) - 1
	for i := int(hash) & mask; ; i = (i + 1) & mask {
		if entry := &n.slots[i]; entry.vertex == 0 || entry.hash == hash && string(n.nameBytes(entry.vertex)) == name {
			return entry
		}
	}
}

func (n *nameTable) grow() {
	if n.slots == nil {
		n.seed = rand.Uint64()
	}
	old := n.slots
	n.slots = make([]slot, max(2*len(old), 64))
	mask := len(n.slots) - 1
	for _, moved := range old {
		if moved.vertex == 0 {
			continue
		}
		i := int(moved.hash) & mask
		for n.slots[i].vertex != 0 {
			i = (i + 1) & mask
		}
		n.slots[i] = moved
	}
}

func (n *nameTable) hash(name string) uint32 {
	hash := n.seed + uint64(len(name))
	for ; len(name) >= 8; name = name[8:] {
		hash = graph.Mix64(hash ^ LoadUint64(name))
	}
	rest := uint64(0)
	if last := len(name) - 4; last >= 0 { // two loads that overlap
		rest = loadUint32(name) | loadUint32(name[last:])<<32
	} else if name != "" {
		rest = uint64(name[0]) | uint64(name[len(name)/2])<<8 | uint64(name[len(name)-1])<<16
	}
	return uint32(graph.Mix64(hash ^ rest))
}

func loadUint32(s string) uint64 {
	_ = s[3]
	return uint64(uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24)
}

// LoadUint64 returns the first 8 bytes of s, little-endian. It compiles to one load where the processor allows it.
func LoadUint64(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// parseSmallNumber returns the number below smallNumberLimit that name spells, or -1. "07" is not "7".
func parseSmallNumber(name string) int {
	if len(name) == 0 || len(name) > 7 || name[0] == '0' && len(name) > 1 {
		return -1
	}
	number := 0
	for i := range len(name) {
		digit := name[i] - '0'
		if digit > 9 {
			return -1
		}
		number = number*10 + int(digit)
	}
	if number >= smallNumberLimit {
		return -1
	}
	return number
}

// PrefetchBatchSize is the most names that PrefetchNames takes.
const PrefetchBatchSize = 64

// MinVerticesToPrefetch is the size below which the name table fits in the cache, and PrefetchNames gains nothing.
const MinVerticesToPrefetch = 1 << 13

// PrefetchNames loads into the processor's cache what interning names will read. Interning one name is a chain of three
// cache misses. Here each loop's loads are independent, so the processor overlaps them.
func (b *Builder) PrefetchNames(names []string) {
	n := &b.names
	if n.usedSlotCount == 0 {
		return
	}
	var hashes, indexes [PrefetchBatchSize]uint32
	mask := uint32(len(n.slots) - 1)
	for i, name := range names {
		hashes[i] = n.hash(name)
	}
	for _, hash := range hashes[:len(names)] {
		n.prefetchSink += byte(n.slots[hash&mask].vertex)
	}
	for i, hash := range hashes[:len(names)] {
		index := hash & mask
		for n.slots[index].hash != hash && n.slots[index].vertex != 0 {
			index = (index + 1) & mask
		}
		indexes[i] = uint32(max(n.slots[index].vertex-1, 0))
	}
	for i := range names {
		indexes[i] = n.ends[indexes[i]]
	}
	for i, name := range names {
		if end := int(indexes[i]) + len(name); end < len(n.buffer) {
			n.prefetchSink += n.buffer[indexes[i]] + n.buffer[end]
		}
	}
}
