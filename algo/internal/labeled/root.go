package labeled

import (
	"cmp"
	"slices"

	"chokepoint/algo/graph"
)

// chooseRoot returns the default root: the source that reaches the most vertices, or else the first vertex of the
// largest component. A contest input's own root is 1.
func (r *Rooted) chooseRoot(adjacency graph.Adjacency, edges []graph.Edge) int32 {
	hasEdge := func(v int32) bool {
		return slices.ContainsFunc(adjacency.Neighbors(v), func(other int32) bool { return other != v })
	}
	if r.Graph.numberedCount > 0 && r.Direction != Backward && hasEdge(1) {
		return 1
	}
	candidates := slices.DeleteFunc(slices.Clone(r.Sources), func(v int32) bool { return !hasEdge(v) })
	switch len(candidates) {
	case 0:
		return findLargestComponent(adjacency.Len(), edges)
	case 1:
		return candidates[0]
	}
	return findWidestSource(adjacency, candidates, len(edges))
}

// findLargestComponent returns the first vertex of the largest weakly connected component.
func findLargestComponent(vertexCount int, edges []graph.Edge) int32 {
	components := graph.NewUnionFind(vertexCount)
	for _, e := range edges {
		from, to := components.Find(e.From), components.Find(e.To)
		components.Union(max(from, to), min(from, to))
	}
	sizes := make([]int32, vertexCount+1)
	for v := int32(1); int(v) <= vertexCount; v++ {
		sizes[components.Find(v)]++
	}
	return int32(slices.Index(sizes, slices.Max(sizes)))
}

// reachSearch counts the vertices that a source reaches. Each search has its own mark, so no state is cleared.
type reachSearch struct {
	adjacency graph.Adjacency
	marks     []int32 // by vertex: the last search that visited it
	mark      int32
	queue     []int32
	stepCount int
}

// countReached skips the vertices that a search since firstMark has visited, and reports whether it skipped none that
// belong to another search.
func (s *reachSearch) countReached(source, firstMark int32) (count int, isExact bool) {
	s.mark++
	s.marks[source], s.queue, isExact = s.mark, append(s.queue[:0], source), true
	for i := 0; i < len(s.queue); i++ {
		neighbors := s.adjacency.Neighbors(s.queue[i])
		s.stepCount += len(neighbors)
		for _, v := range neighbors {
			if mark := s.marks[v]; mark < firstMark {
				s.marks[v], s.queue = s.mark, append(s.queue, v)
			} else if mark != s.mark {
				isExact = false
			}
		}
	}
	return len(s.queue), isExact
}

// findWidestSource returns the first of the sources that reach the most vertices.
//
// Exact counts take quadratic time. So one linear pass counts what each source adds to those before it, and the sources
// whose count that leaves inexact are recounted, most promising first, within a budget.
func findWidestSource(adjacency graph.Adjacency, sources []int32, edgeCount int) int32 {
	const stepBudget, minRecountCount = 1 << 23, 4
	s := reachSearch{adjacency: adjacency, marks: make([]int32, adjacency.Len()+1)}
	best, bestCount := int32(0), 0
	var inexact []int // indexes of sources
	addedCounts := make([]int, len(sources))
	for i, v := range sources {
		count, isExact := s.countReached(v, 1)
		if count > bestCount {
			best, bestCount = v, count
		}
		if !isExact {
			inexact, addedCounts[i] = append(inexact, i), count
		}
	}
	slices.SortFunc(inexact, func(a, b int) int { return cmp.Or(addedCounts[b]-addedCounts[a], a-b) })
	isLarge := func(rank int) bool { return rank < len(inexact) && 100*addedCounts[inexact[rank]] > bestCount }
	for rank, i := range inexact {
		v := sources[i]
		isPromising := rank < minRecountCount && isLarge(rank) && (v != best || isLarge(rank+1)) // an unrivaled best needs no recount
		if s.stepCount+8*edgeCount > stepBudget && !isPromising {
			break
		}
		if count, _ := s.countReached(v, s.mark+1); count > bestCount || count == bestCount && v < best {
			best, bestCount = v, count
		}
	}
	return best
}
