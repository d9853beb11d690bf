package judge

import (
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/judge/shape"
	"chokepoint/algo/internal/random"
	"chokepoint/algo/problem"
)

// SizeRange is a range of vertex counts, with the number of its inputs that the program passed.
type SizeRange struct {
	MinN, MaxN  int
	PassedCount int

	startedCount int // runs started so far
}

// newSizeRanges partitions the vertex counts that the contest allows, most finely at small n.
func newSizeRanges(p *problem.Problem) []SizeRange {
	var ranges []SizeRange
	low, maxN := 2, p.Contest.Max.N
	for _, high := range [...]int{4, 6, 9, 15, 30, 100, 500, 3000, 20_000} {
		if 2*high < maxN {
			ranges = append(ranges, SizeRange{MinN: low, MaxN: high})
			low = high + 1
		}
	}
	return append(ranges, SizeRange{MinN: low, MaxN: maxN})
}

// batchSize returns the maximum number of inputs that the range runs in one round.
func (r *SizeRange) batchSize() int {
	if r.MaxN <= 100 {
		return 4 * len(shape.All)
	}
	return len(shape.All)
}

// planInput returns the options of the range's input at index. They depend on seed and index, never on timing.
func (r *SizeRange) planInput(p *problem.Problem, seed uint64, index int) generate.Options {
	rng := random.NewSource(graph.Mix64(seed) + uint64(r.MaxN)<<32 + uint64(index))
	maxSize := p.Contest.Max
	// Each range starts at a different shape, since a slow program runs only a few inputs per range.
	shapeIndex := index + maxSize.N - r.MaxN
	options := generate.Options{Shape: shape.All[shapeIndex%len(shape.All)].Name, Size: maxSize, Seed: rng.Uint64()}
	if round := index / len(shape.All); r.MaxN == maxSize.N && round%2 == 0 {
		return options
	}
	options.N = randomInRange(rng, r.MinN, r.MaxN)
	options.M = chooseEdgeCount(p, options.N, rng)
	options.Q = min(max(40, options.N), maxSize.Q)
	if rng.OneIn(8) {
		options.Q = randomInRange(rng, 1, options.Q)
	}
	return options
}

// chooseEdgeCount returns an m from n-1 to the contest's maximum. It favors sparse graphs, whose answers vary most.
func chooseEdgeCount(p *problem.Problem, n int, rng *random.Source) int {
	maxEdges := n - 1 + n/2 + 1
	switch rng.Int32N(8) {
	case 0:
		return n - 1
	case 1:
		maxEdges = n + 2
	case 2, 3:
		maxEdges = 3 * n
	case 4:
		maxEdges = 40 * n
	}
	maxEdges = min(maxEdges, p.Kind.MaxEdges(n), p.Contest.MaxEdges(n))
	return randomInRange(rng, min(n, maxEdges), maxEdges)
}

func randomInRange(rng *random.Source, low, high int) int {
	return int(rng.Int32InRange(int32(low), int32(high)))
}
