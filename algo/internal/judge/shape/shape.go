// Package shape builds seeded graphs of named shapes.
package shape

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/random"
)

// Shape defines a family of graphs: a tree in which each parent precedes its children, plus non-tree edges.
type Shape struct {
	Name        string
	Description diagnostic.MessageID
	// TargetsHub biases queries toward the vertex of highest degree.
	TargetsHub bool

	chooseParent func(r *random.Source, v, n int32) int32
	// proposeEdge proposes the i-th non-tree edge, from 0. Invalid and duplicate proposals are dropped.
	proposeEdge func(r *random.Source, i, n int32) graph.Edge
}

// All lists the shapes. The first eight are those that the headline speed is measured on.
var All = []Shape{
	{
		Name: "random", Description: "shape.random",
		chooseParent: func(r *random.Source, v, _ int32) int32 { return r.Int32InRange(1, v-1) },
		proposeEdge:  func(r *random.Source, _, n int32) graph.Edge { return randomEdge(r, n) },
	},
	{
		Name: "chain", Description: "shape.chain",
		chooseParent: choosePreviousVertex,
		proposeEdge:  func(r *random.Source, _, n int32) graph.Edge { return randomEdge(r, n).Ascending().Reversed() },
	},
	{
		Name: "deep", Description: "shape.deep",
		chooseParent: newRecentVertexChooser(3),
		proposeEdge: func(r *random.Source, _, n int32) graph.Edge {
			if r.OneIn(8) {
				return randomLocalEdge(r, n, 1, 6)
			}
			return randomLocalEdge(r, n, -60, -1)
		},
	},
	{
		Name: "local", Description: "shape.local",
		chooseParent: newRecentVertexChooser(8),
		proposeEdge:  func(r *random.Source, _, n int32) graph.Edge { return randomLocalEdge(r, n, -8, 8) },
	},
	{
		Name: "caterpillar", Description: "shape.caterpillar",
		chooseParent: func(_ *random.Source, v, _ int32) int32 { return (v - 2) | 1 },
		proposeEdge: func(r *random.Source, _, n int32) graph.Edge {
			leaf := 2 * r.Int32InRange(1, n/2)
			return graph.Edge{From: leaf, To: leaf + r.Int32InRange(-12, 4)}
		},
	},
	{
		Name: "binary", Description: "shape.binary",
		chooseParent: func(_ *random.Source, v, _ int32) int32 { return v / 2 },
		proposeEdge: func(r *random.Source, _, n int32) graph.Edge {
			v := r.Int32InRange(1, n)
			return graph.Edge{From: v, To: v>>r.Int32N(4) + r.Int32InRange(-2, 2)}
		},
	},
	{
		Name: "star", Description: "shape.star",
		chooseParent: chooseHub,
		proposeEdge:  func(r *random.Source, _, n int32) graph.Edge { return randomEdge(r, n) },
	},
	{
		Name: "diamonds", Description: "shape.diamonds",
		chooseParent: func(_ *random.Source, v, _ int32) int32 { return v - 1 - min(1, (v+1)%3) },
		proposeEdge: func(r *random.Source, i, n int32) graph.Edge {
			if i < (n-1)/3 {
				return graph.Edge{From: 3*i + 3, To: 3*i + 4}
			}
			return randomLocalEdge(r, n, -9, -1)
		},
	},
	{
		Name: "comb", Description: "shape.comb",
		chooseParent: func(_ *random.Source, v, n int32) int32 { return min(v-1, (n+1)/2) },
		proposeEdge: func(r *random.Source, i, n int32) graph.Edge {
			if i < n/2 {
				return graph.Edge{From: 2, To: n - i}
			}
			return randomLocalEdge(r, n, -20, -1)
		},
	},
	{
		Name: "loops", Description: "shape.loops",
		chooseParent: choosePreviousVertex,
		proposeEdge: func(r *random.Source, i, n int32) graph.Edge {
			if i < n/2 {
				return graph.Edge{From: n - i, To: i + 2}
			}
			return randomLocalEdge(r, n, -4, -1)
		},
	},
	{
		Name: "siblings", Description: "shape.siblings",
		chooseParent: chooseHub,
		proposeEdge: func(r *random.Source, i, n int32) graph.Edge {
			if i%2 == 0 {
				return graph.Edge{From: i/2 + 3, To: i/2 + 3 + r.Int32InRange(1, 3)}
			}
			return randomEdge(r, n).Ascending()
		},
	},
	{
		Name: "tangle", Description: "shape.tangle",
		chooseParent: func(_ *random.Source, v, _ int32) int32 { return max(v-2, min(v-1, 2)) },
		proposeEdge:  func(r *random.Source, _, n int32) graph.Edge { return randomLocalEdge(r, n, -3, 1) },
	},
	{
		Name: "hub", Description: "shape.hub", TargetsHub: true,
		chooseParent: chooseHub,
		proposeEdge:  func(r *random.Source, _, n int32) graph.Edge { return randomLocalEdge(r, n, -2, 2) },
	},
}

// Find returns the shape of that name.
func Find(name string) (Shape, bool) {
	for _, s := range All {
		if s.Name == name {
			return s, true
		}
	}
	return Shape{}, false
}

// Names lists the shapes' names.
func Names() []string {
	names := make([]string, len(All))
	for i, s := range All {
		names[i] = s.Name
	}
	return names
}

func choosePreviousVertex(_ *random.Source, v, _ int32) int32 { return v - 1 }

func newRecentVertexChooser(maxDistance int32) func(*random.Source, int32, int32) int32 {
	return func(r *random.Source, v, _ int32) int32 { return r.Int32InRange(max(1, v-maxDistance), v-1) }
}

// chooseHub attaches vertices to vertex 2. If the hub were the root, every answer about dominators would be 0.
func chooseHub(_ *random.Source, v, _ int32) int32 { return min(v-1, 2) }

func randomEdge(r *random.Source, n int32) graph.Edge {
	return graph.Edge{From: r.Int32InRange(1, n), To: r.Int32InRange(1, n)}
}

// randomLocalEdge returns an edge from a random vertex v to a vertex in v+low..v+high.
func randomLocalEdge(r *random.Source, n, low, high int32) graph.Edge {
	v := r.Int32InRange(1, n)
	return graph.Edge{From: v, To: v + r.Int32InRange(low, high)}
}
