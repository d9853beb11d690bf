package random_test

import (
	"testing"

	"chokepoint/algo/internal/random"
)

// Mix64(0) is 0, so seed 0 must give the reference SplitMix64 sequence for state 0.
func TestSourceMatchesSplitMix64(t *testing.T) {
	source := random.NewSource(0)
	for i, expected := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if actual := source.Uint64(); actual != expected {
			t.Errorf("output %d: expected %#x, got %#x", i, expected, actual)
		}
	}
}
