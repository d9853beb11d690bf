package analysis

import (
	"cmp"
	"slices"
	"strings"

	"chokepoint/algo/graph"
)

// The keys by which vertices can be sorted. Numbers descend, and names ascend.
const (
	SortByRetained  = "retained"
	SortByDominated = "dominated"
	SortByWeight    = "weight"
	SortByName      = "name"
)

// SortVertices returns the vertices except the root. The caller must not modify the result. O(n log n).
func (r *Ranking) SortVertices(key string, isReversed bool) []int32 {
	order := r.Order
	switch key {
	case SortByDominated:
		order = r.sortByDominatedCount()
	case SortByWeight:
		order = slices.Clone(order)
		slices.SortFunc(order, func(a, b int32) int { return cmp.Or(cmp.Compare(r.Graph.Weight(b), r.Graph.Weight(a)), int(a-b)) })
	case SortByName:
		names := make([]string, len(r.Tree.Node))
		for _, v := range order {
			names[v] = strings.ToLower(cmp.Or(r.Graph.RawLabel(v), r.Graph.RawName(v)))
		}
		order = slices.Clone(order)
		slices.SortFunc(order, func(a, b int32) int { return cmp.Or(compareNaturally(names[a], names[b]), int(a-b)) })
	}
	if isReversed {
		order = slices.Clone(order)
		slices.Reverse(order)
	}
	return order
}

// compareNaturally orders runs of digits by length first, so that "v2" precedes "v10".
func compareNaturally(a, b string) int {
	shared := countSharedBytes(a, b)
	a, b = a[shared:], b[shared:]
	aDigits, bDigits := countLeadingDigits(a), countLeadingDigits(b)
	if aDigits != bDigits {
		return aDigits - bDigits
	}
	return strings.Compare(a, b)
}

func countSharedBytes(a, b string) (count int) {
	for count < len(a) && count < len(b) && a[count] == b[count] {
		count++
	}
	return count
}

func countLeadingDigits(text string) (count int) {
	for count < len(text) && text[count]-'0' <= 9 {
		count++
	}
	return count
}

// GroupChildren returns each vertex's children in the dominator tree, in the given order of all vertices but the root.
func (r *Ranking) GroupChildren(order []int32) graph.Adjacency {
	edges := make([]graph.Edge, len(order))
	for i, v := range order {
		edges[i] = graph.Edge{From: r.Tree.Node[v].Parent, To: v}
	}
	return graph.Successors(r.Graph.Input.N, edges)
}

// ListVisible returns the preorder of the tree without its root, skipping the descendants of collapsed vertices.
// toggles is a history, oldest first: v expands v and its ancestors, and -v collapses v. isExpanded applies to the
// vertices that it does not affect. O(n + len(toggles)).
func (r *Ranking) ListVisible(children graph.Adjacency, isExpanded bool, toggles []int32) []int32 {
	type state struct{ isDecided, isExpanded, hasDecidedAncestors bool }
	states := make([]state, len(r.Tree.Node))
	for _, toggle := range slices.Backward(toggles) {
		v := max(toggle, -toggle)
		if v < 1 || int(v) >= len(states) {
			continue
		}
		if toggle < 0 {
			states[v].isDecided = true
			continue
		}
		for ; v != 0 && !states[v].hasDecidedAncestors; v = r.Tree.Node[v].Parent {
			states[v] = state{true, states[v].isExpanded || !states[v].isDecided, true}
		}
	}
	var visible []int32
	for stack := [][]int32{children.Neighbors(1)}; len(stack) > 0; {
		siblings := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; len(siblings) == 0 {
			continue
		}
		v := siblings[0]
		visible, stack = append(visible, v), append(stack, siblings[1:])
		if states[v].isExpanded || isExpanded && !states[v].isDecided {
			stack = append(stack, children.Neighbors(v))
		}
	}
	return visible
}

// FindSharedPrefixes returns, for each name, the length of a prefix that can be hidden. That prefix ends with a
// separator and starts another name too, and the rest of the name ends no other name. It takes quadratic time.
func FindSharedPrefixes(names []string) []int {
	lengths := make([]int, len(names))
	for i, name := range names {
		sharedPrefix, sharedSuffix := 0, 0
		for _, other := range names {
			if other == name {
				continue
			}
			sharedPrefix = max(sharedPrefix, countSharedBytes(name, other))
			for sharedSuffix < len(name) && strings.HasSuffix(other, name[len(name)-sharedSuffix-1:]) {
				sharedSuffix++
			}
		}
		lengths[i] = strings.LastIndexAny(name[:max(0, min(sharedPrefix, len(name)-sharedSuffix-1))], `/\_:`) + 1
	}
	return lengths
}
