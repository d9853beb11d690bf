package graph

// UnionFind is a disjoint-set forest on 0..n in which the caller chooses each representative.
// Path halving without union by rank gives O(log n) amortized per operation.
type UnionFind []int32

// NewUnionFind returns n+1 singleton sets.
func NewUnionFind(n int) UnionFind {
	s := make(UnionFind, n+1)
	for v := range s {
		s[v] = int32(v)
	}
	return s
}

// Find returns the representative of v's set.
func (s UnionFind) Find(v int32) int32 {
	for parent := s[v]; parent != v; parent = s[v] {
		grandparent := s[parent]
		s[v], v = grandparent, grandparent
	}
	return v
}

// Union merges the set whose representative is root into the set that contains target.
func (s UnionFind) Union(root, target int32) { s[root] = target }
