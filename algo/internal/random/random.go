// Package random is the seeded pseudorandom number generator of all generated inputs.
package random

import "chokepoint/algo/graph"

// Source is SplitMix64. A seed must give the same bytes everywhere and in every
// release, and this needs no 128-bit product, which WebAssembly lacks.
type Source struct{ state uint64 }

// NewSource returns the generator for a seed.
func NewSource(seed uint64) *Source { return &Source{graph.Mix64(seed)} }

// Uint64 returns 64 random bits.
func (r *Source) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	return graph.Mix64(r.state)
}

// Int32N returns a number in 0..n-1.
func (r *Source) Int32N(n int32) int32 { return int32(r.Uint64() >> 32 * uint64(n) >> 32) }

// Int32InRange returns a number in low..high, inclusive.
func (r *Source) Int32InRange(low, high int32) int32 { return low + r.Int32N(high-low+1) }

// OneIn returns true with probability 1/n.
func (r *Source) OneIn(n int32) bool { return r.Int32N(n) == 0 }

// Shuffle permutes items by the Fisher-Yates algorithm.
func Shuffle[T any](r *Source, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.Int32N(int32(i + 1))
		items[i], items[j] = items[j], items[i]
	}
}
