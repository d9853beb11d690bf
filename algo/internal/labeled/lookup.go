package labeled

import (
	"strings"

	"chokepoint/algo/diagnostic"
)

// vertexIndex finds a graph's vertices by id or by label.
type vertexIndex struct {
	*Graph
	byLabel map[string][]int32 // built on first use
}

func (index *vertexIndex) find(name string) (int32, error) {
	if v := index.Lookup(name); v != 0 {
		return v, nil
	}
	if index.byLabel == nil {
		index.byLabel = map[string][]int32{}
		for v := int32(1); int(v) <= index.Len(); v++ {
			if label := index.Label(v); label != "" {
				index.byLabel[label] = append(index.byLabel[label], v)
			}
		}
	}
	switch matches := index.byLabel[name]; len(matches) {
	case 0:
		return 0, diagnostic.New(diagnostic.CodeUnknownName, "labeled.unknownVertex", diagnostic.Quoted(name), diagnostic.Literal(QuoteName(index.findNearestName(name))))
	case 1:
		return matches[0], nil
	default:
		return 0, diagnostic.New(diagnostic.CodeAmbiguous, "labeled.ambiguousLabel",
			diagnostic.Count(len(matches)), diagnostic.Quoted(name), diagnostic.Literal(index.QuotedName(matches[0])), diagnostic.Literal(index.QuotedName(matches[1])))
	}
}

// findNearestName prefers a name that contains name, such as a module path with its version, and then the least edit distance.
func (index *vertexIndex) findNearestName(name string) string {
	const maxComparedBytes = maxPatternLength
	normalize := func(s string) string { return strings.ToLower(s[:min(len(s), maxComparedBytes)]) }
	target := normalize(name)
	pattern := newDistancePattern(target)
	best, bestDistance := "", 1<<30
	for v := int32(1); int(v) <= index.Len(); v++ {
		for _, candidate := range [2]string{index.Name(v), index.Label(v)} {
			other := normalize(candidate)
			lengthDifference := max(len(other)-len(target), len(target)-len(other))
			distance := bestDistance
			switch {
			case candidate == "":
			case len(target) > 2 && strings.Contains(other, target):
				distance = lengthDifference
			case maxComparedBytes+lengthDifference < bestDistance:
				distance = maxComparedBytes + pattern.computeDistance(other)
			}
			if distance < bestDistance {
				best, bestDistance = candidate, distance
			}
		}
	}
	return diagnostic.Truncate(best, 200)
}
