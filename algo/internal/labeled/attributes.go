package labeled

import (
	"math"
	"slices"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
)

// NoWeight is the name of the weight that counts each vertex as 1, even if the format has a default weight.
const NoWeight = "none"

// Attributes holds what a graph keeps of its file's attributes: the selected weight, and the choices for menus.
type Attributes struct {
	WeightName string    // "" if the vertices are counted
	Weights    []float64 // by vertex, up to the last vertex that has a weight; NaN if it has none
	// WeightNames lists the vertex attributes whose values are all valid weights.
	WeightNames []string
	// EdgeFilters lists the edge attributes that have few distinct values, as "name=value".
	EdgeFilters []string
	// ExcludedEdges are those that the user's filters omitted. MatchedFilters has a bit for each filter that matched.
	ExcludedEdges  []graph.Edge
	MatchedFilters uint16
}

// Weight returns the weight of a vertex: 1 if the graph has no weights, and 0 if the vertex has none or is virtual.
func (r *Rooted) Weight(v int32) float64 {
	if r.Graph.WeightName == "" && (v != 1 || r.Exits == nil) {
		return 1
	}
	weight, _ := r.Graph.GetWeight(r.original[v])
	return weight
}

// IsUndirected reports whether the graph has edges, and all of them are undirected.
func (g *Graph) IsUndirected() bool {
	return len(g.Undirected) > 0 && !slices.Contains(g.Undirected, false)
}

// IsUndirected reports whether Input has edges, and each is one direction of an undirected edge.
func (r *Rooted) IsUndirected() bool {
	return len(r.Undirected) > 0 && !slices.Contains(r.Undirected, false)
}

// GetWeight returns v's weight, and reports whether it has one.
func (a *Attributes) GetWeight(v int32) (weight float64, exists bool) {
	if int(v) >= len(a.Weights) || math.IsNaN(a.Weights[v]) {
		return 0, false
	}
	return a.Weights[v], true
}

// SetWeight sets v's value of the named weight. It ignores NaN.
func (a *Attributes) SetWeight(name string, v int32, weight float64) {
	if math.IsNaN(weight) {
		return
	}
	for len(a.Weights) <= int(v) {
		a.Weights = append(Reserve(a.Weights, 1), math.NaN())
	}
	a.WeightName, a.Weights[v] = name, weight
}

// CheckAttributes adds warnings about the weight and the edge filters with which g was parsed. It returns an error if
// no vertex has the weight.
func (g *Graph) CheckAttributes(weightName string, filters []string) error {
	warn := func(id diagnostic.MessageID, args ...diagnostic.Arg) {
		g.Warnings = append(g.Warnings, diagnostic.NewWarning(diagnostic.CodeImport, id, args...).WithVertexNames(g.DescribeVertex))
	}
	if len(g.ExcludedEdges) > 0 {
		warn("labeled.excludedEdges", diagnostic.TermEdge.Count(len(g.ExcludedEdges)))
	}
	for i, filter := range filters {
		if g.MatchedFilters>>i&1 == 0 {
			warn("labeled.unmatchedFilter", diagnostic.Quoted(filter))
		}
	}
	var unweighted diagnostic.VertexSet
	for v := int32(1); int(v) <= g.Len() && g.WeightName != ""; v++ {
		if _, exists := g.GetWeight(v); !exists {
			unweighted = append(unweighted, v)
		}
	}
	switch {
	case unweighted != nil:
		warn("labeled.missingWeights", diagnostic.Quoted(g.WeightName), diagnostic.TermVertex.Count(len(unweighted)), unweighted)
	case g.WeightName != "" || weightName == "" || weightName == NoWeight:
	case g.WeightNames == nil:
		return diagnostic.New(diagnostic.CodeUnknownName, "labeled.noWeights", diagnostic.Quoted(weightName))
	default:
		return diagnostic.New(diagnostic.CodeUnknownName, "labeled.unknownWeight", diagnostic.Quoted(weightName), diagnostic.NewLiteralList(g.WeightNames...))
	}
	return nil
}
