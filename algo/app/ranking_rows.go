package app

import (
	"cmp"
	"slices"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/analysis"
	"chokepoint/algo/internal/labeled"
)

// VertexText is a vertex as the page shows it.
type VertexText struct {
	Vertex int32 `js:"vertex"`
	// Prefix and Text together are its label, or else its id. Other vertices on screen share Prefix.
	Prefix string `js:"prefix"`
	Text   string `js:"text"`
	ID     string `js:"id"` // "" unless it adds to the label
}

// RankingRow is a vertex or an edge in a table.
type RankingRow struct {
	// Names holds the vertex, or the ends of the edge.
	Names []VertexText `js:"names"`
	// Vertices selects the row. It is empty if the root does not reach it, and Root is then a root that does.
	Vertices []int32 `js:"vertices"`
	Root     string  `js:"root"`
	// Detail is the immediate dominator in a flat list, and some of the separated vertices for a cut.
	Detail string `js:"detail"`

	DominatedCount int     `js:"dominatedCount"`
	Weight         float64 `js:"weight"`
	Retained       float64 `js:"retained"`
	Share          float64 `js:"share"` // of the whole graph's weight

	// In the tree only. The root's children are at level 1.
	Level       int  `js:"level"`
	HasChildren bool `js:"hasChildren"`
	IsExpanded  bool `js:"isExpanded"`
}

// RankingPage is a range of a table's rows.
type RankingPage struct {
	Rows     []RankingRow `js:"rows"`
	RowCount int          `js:"rowCount"`
	// SelectedIndex is the index, among all rows, of the last selected vertex or of the selected edge, or -1.
	SelectedIndex int `js:"selectedIndex"`
}

// ListRankingRows returns at most 200 rows, from the one at index first.
func (s *Session) ListRankingRows(query RankingQuery, selection Selection, first, count int) RankingPage {
	const maxRows = 200
	page, r := RankingPage{Rows: []RankingRow{}, SelectedIndex: -1}, s.Ranking
	if r == nil {
		return page
	}
	var keys []int32
	if query.View == viewDisconnected {
		keys = r.listDisconnected(s.findView(selection).explanation)
	} else {
		keys = r.listRowKeys(query)
		page.SelectedIndex = r.findSelectedRow(query.View, keys, selection)
	}
	page.RowCount = len(keys)
	var names []*VertexText
	for i := max(0, first); i < len(keys) && len(page.Rows) < min(count, maxRows); i++ {
		row := r.buildRow(query, keys[i])
		row.IsExpanded = row.HasChildren && i+1 < len(keys) && r.analysis.Tree.Node[keys[i+1]].Parent == keys[i]
		for end := range row.Names {
			names = append(names, &row.Names[end])
		}
		page.Rows = append(page.Rows, row)
	}
	splitSharedPrefixes(names)
	return page
}

func (r *Ranking) findSelectedRow(view string, keys []int32, selection Selection) int {
	selected := r.resolveSelection(selection)
	if selection.IsNewQuery {
		selected = selected[len(selected)-1:]
	}
	switch {
	case view == viewEdges || isCutView(view):
		return slices.IndexFunc(keys, func(key int32) bool { return slices.Equal(r.listRowVertices(view, key), selected) })
	case len(selected) == 1:
		return slices.Index(keys, selected[0])
	}
	return -1
}

func (r *Ranking) buildRow(query RankingQuery, key int32) RankingRow {
	a := r.analysis
	row := RankingRow{Vertices: r.listRowVertices(query.View, key)}
	if !labeled.IsCoreModule && isCutView(query.View) {
		r.describeCut(r.listCuts(query.View)[key], &row)
		return row
	}
	for _, v := range row.Vertices {
		row.Names = append(row.Names, r.describeVertex(v))
	}
	row.DominatedCount, row.Weight, row.Retained = a.DominatedCount(key), a.Graph.Weight(key), a.Retained(key)
	if row.Retained > 0 {
		row.Share = row.Retained / a.Retained(1)
	}
	switch node := a.Tree.Node[key]; {
	case query.isTree():
		row.Level, row.HasChildren = int(node.Depth)-1, node.Size > 1
	case query.View == viewEdges:
		row.DominatedCount++
	default:
		row.Detail = r.describeVertex(node.Parent).Text
	}
	return row
}

func (r *Ranking) describeCut(cut analysis.Cut, row *RankingRow) {
	const maxListedCount = 6
	g := r.analysis.Graph.Graph
	for _, v := range cut.Vertices {
		row.Names = append(row.Names, newVertexText(r.analysis.Graph.Renumber(v), g.Name(v), g.Label(v)))
	}
	var separated []string
	for _, v := range r.cache.cuts.ListSeparated(cut, maxListedCount) {
		separated = append(separated, newVertexText(0, g.Name(v), g.Label(v)).Text)
	}
	if cut.SeparatedCount > maxListedCount {
		separated = append(separated, "…")
	}
	row.Detail, row.DominatedCount = strings.Join(separated, ", "), int(cut.SeparatedCount)
	row.Share = float64(cut.SeparatedCount) / float64(g.Len())
	if len(row.Vertices) == 0 {
		row.Root = g.QuotedName(r.cache.cuts.FindRemainingVertex(cut))
	}
}

func (r *Ranking) describeVertex(v int32) VertexText {
	return newVertexText(v, r.analysis.Graph.RawName(v), r.analysis.Graph.RawLabel(v))
}

func newVertexText(v int32, id, label string) VertexText {
	id = diagnostic.Escape(labeled.AbbreviateName(id))
	text := VertexText{Vertex: v, Text: cmp.Or(diagnostic.Escape(label), id, `""`)}
	if label != "" && !labeled.IsVersionedName(label, id) {
		text.ID = id
	}
	return text
}

// splitSharedPrefixes moves the part of each Text that can be hidden to its Prefix.
func splitSharedPrefixes(names []*VertexText) {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = name.Text
	}
	for i, length := range analysis.FindSharedPrefixes(texts) {
		names[i].Prefix, names[i].Text = texts[i][:length], texts[i][length:]
	}
}
