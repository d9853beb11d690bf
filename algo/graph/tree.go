package graph

// Node describes one vertex of a Tree. It is zero for a vertex outside the tree.
type Node struct {
	Parent   int32 // 0 for the root
	Position int32 // preorder position, from 1
	Size     int32 // vertices in the subtree, this one included
	Depth    int32 // 1 for the root
}

// End returns the position after the node's subtree.
func (n Node) End() int32 { return n.Position + n.Size }

// Contains reports whether other lies in n's subtree, n included.
func (n Node) Contains(other Node) bool { return uint32(other.Position-n.Position) < uint32(n.Size) }

// Tree is a rooted tree on some of a graph's vertices.
type Tree struct {
	Node  []Node  // by vertex
	Order []int32 // the vertex at position p is Order[p-1]
}

// NewTree builds the tree in which v is a child of parent[v]. order lists the
// tree's vertices, each after its parent; siblings keep that order. O(n).
func NewTree(parent, order []int32) *Tree {
	node := make([]Node, len(parent))
	for i := len(order) - 1; i >= 0; i-- {
		v := order[i]
		node[v].Parent = parent[v]
		node[v].Size++
		node[parent[v]].Size += node[v].Size
	}
	node[0] = Node{}

	preorder := make([]int32, len(order))
	assignedCount := make([]int32, len(parent)) // the total size of v's children that already have a position
	for _, v := range order {
		current := &node[v]
		parentNode := &node[current.Parent]
		current.Position, current.Depth = parentNode.Position+1+assignedCount[current.Parent], parentNode.Depth+1
		assignedCount[current.Parent] += current.Size
		preorder[current.Position-1] = v
	}
	return &Tree{node, preorder}
}

// Parents returns each vertex's parent.
func (t *Tree) Parents() []int32 {
	parent := make([]int32, len(t.Node))
	for v := range parent {
		parent[v] = t.Node[v].Parent
	}
	return parent
}

// Contains reports whether b lies in a's subtree, a included.
func (t *Tree) Contains(a, b int32) bool { return t.Node[a].Contains(t.Node[b]) }

// Subtree returns the vertices of v's subtree, v first.
func (t *Tree) Subtree(v int32) []int32 { return t.Order[t.Node[v].Position-1 : t.Node[v].End()-1] }

// Path returns the tree path from a down to b, which must lie in a's subtree.
func (t *Tree) Path(a, b int32) []int32 {
	path := make([]int32, t.Node[b].Depth-t.Node[a].Depth+1)
	for i := len(path) - 1; i >= 0; i-- {
		path[i], b = b, t.Node[b].Parent
	}
	return path
}

// MissingVertices returns, ascending, the vertices that are not in the tree.
func (t *Tree) MissingVertices() []int32 {
	var missing []int32
	if len(t.Order) == len(t.Node)-1 {
		return nil
	}
	for v := 1; v < len(t.Node); v++ {
		if t.Node[v].Size == 0 {
			missing = append(missing, int32(v))
		}
	}
	return missing
}
