package app

import (
	"slices"
	"strings"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/analysis"
	"chokepoint/algo/internal/labeled"
)

// The values of RankingQuery.View. Any other is the flat list of vertices.
const (
	viewTree         = "tree"
	viewEdges        = "edges"
	viewCutVertices  = "cutVertices"
	viewBridges      = "bridges"
	viewDisconnected = "disconnected" // the vertices that the selection cuts off
)

func isCutView(view string) bool { return view == viewCutVertices || view == viewBridges }

// RankingQuery defines the rows of a table in the page.
type RankingQuery struct {
	View string `js:"view"`
	// Search keeps the rows with a name or a label that contains it, in any case. The tree is then flat.
	Search string `js:"search"`
	// Sort is "retained", "dominated", "weight" or "name". Cuts are always sorted by what they separate.
	Sort       string `js:"sort"`
	IsReversed bool   `js:"isReversed"`
	// IsExpanded is the tree's initial state. In Toggles, oldest first, v expands v and its ancestors, and -v collapses v.
	IsExpanded bool    `js:"isExpanded"`
	Toggles    []int32 `js:"toggles"`
}

func (q RankingQuery) isTree() bool { return q.View == viewTree && q.Search == "" }

func (q RankingQuery) hasSameOrder(other RankingQuery) bool {
	return q.Sort == other.Sort && q.IsReversed == other.IsReversed
}

func (q RankingQuery) equals(other RankingQuery) bool {
	return q.hasSameOrder(other) && q.View == other.View && q.Search == other.Search &&
		q.IsExpanded == other.IsExpanded && slices.Equal(q.Toggles, other.Toggles)
}

// rankingCache makes scrolling take time in proportion to the rows shown.
type rankingCache struct {
	query    RankingQuery
	order    []int32          // all vertices, sorted as query says
	children *graph.Adjacency // in that order
	rowKeys  []int32          // of query

	removal      *Explanation
	disconnected []int32 // by removal

	cuts          *analysis.Cuts
	chartChildren *graph.Adjacency
}

// listRowKeys returns a number for each row: a vertex, the head of a tree edge, or an index in listCuts.
func (r *Ranking) listRowKeys(query RankingQuery) []int32 {
	a, c := r.analysis, &r.cache
	if c.order != nil && c.query.equals(query) {
		return c.rowKeys
	}
	if c.order == nil || !c.query.hasSameOrder(query) {
		c.order, c.children = a.SortVertices(query.Sort, query.IsReversed), nil
	}
	c.query, c.rowKeys = query, nil
	search := strings.ToLower(query.Search)
	contains := func(text string) bool { return strings.Contains(strings.ToLower(text), search) }
	matches := func(v int32) bool {
		return search == "" || contains(a.Graph.RawName(v)) || contains(a.Graph.RawLabel(v))
	}
	switch {
	case query.isTree():
		if c.children == nil {
			c.children = new(a.GroupChildren(c.order))
		}
		c.rowKeys = a.ListVisible(*c.children, query.IsExpanded, query.Toggles)
	case !labeled.IsCoreModule && isCutView(query.View):
		g := a.Graph.Graph
		for i, cut := range r.listCuts(query.View) {
			if slices.ContainsFunc(cut.Vertices, func(v int32) bool { return contains(g.Name(v)) || contains(g.Label(v)) }) {
				c.rowKeys = append(c.rowKeys, int32(i))
			}
		}
	case query.View == viewEdges:
		c.rowKeys = slices.DeleteFunc(r.intersect(c.order, a.ListCriticalHeads()), func(v int32) bool {
			return !matches(v) && !matches(a.Tree.Node[v].Parent)
		})
	default:
		c.rowKeys = slices.DeleteFunc(slices.Clone(c.order), func(v int32) bool { return !matches(v) })
	}
	return c.rowKeys
}

// listDisconnected returns the vertices that a removal cuts off, in the ranking's order. removal may be nil.
func (r *Ranking) listDisconnected(removal *Explanation) []int32 {
	if removal == nil {
		return nil
	}
	if c := &r.cache; c.removal != removal {
		c.removal, c.disconnected = removal, r.intersect(r.analysis.Order, removal.details.Vertices)
	}
	return r.cache.disconnected
}

// intersect returns the vertices of order that are also in members.
func (r *Ranking) intersect(order, members []int32) []int32 {
	isMember := make([]bool, len(r.analysis.Tree.Node))
	for _, v := range members {
		isMember[v] = true
	}
	return slices.DeleteFunc(slices.Clone(order), func(v int32) bool { return !isMember[v] })
}

// listCuts returns the cut vertices or the bridges of the whole graph, whose vertices are numbered as in the file.
func (r *Ranking) listCuts(view string) []analysis.Cut {
	if g := r.analysis.Graph.Graph; r.cache.cuts == nil {
		r.cache.cuts = analysis.FindCuts(g.Len(), g.Edges)
	}
	if view == viewBridges {
		return r.cache.cuts.Bridges
	}
	return r.cache.cuts.Vertices
}

// listRowVertices returns the vertex or the ends of the edge in a row, or nothing if the root does not reach it.
func (r *Ranking) listRowVertices(view string, key int32) []int32 {
	switch {
	case view == viewEdges:
		edge := r.analysis.GetTreeEdge(key)
		return []int32{edge.From, edge.To}
	case !labeled.IsCoreModule && isCutView(view):
		return r.Document.filterVertices(renumberVertices(r.analysis.Graph, r.listCuts(view)[key].Vertices))
	}
	return []int32{key}
}

func renumberVertices(g *labeled.Rooted, originals []int32) []int32 {
	vertices := make([]int32, len(originals))
	for i, v := range originals {
		vertices[i] = g.Renumber(v)
	}
	return vertices
}
