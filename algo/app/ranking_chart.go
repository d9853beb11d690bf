package app

// ChartCell is a rectangle of the icicle chart.
type ChartCell struct {
	// Name is the vertex or, if MergedCount is positive, the parent of that many vertices that are too small to draw.
	Name        VertexText `js:"name"`
	MergedCount int        `js:"mergedCount"`
	HasChildren bool       `js:"hasChildren"`
	Retained    float64    `js:"retained"`
	Level       int        `js:"level"`
	// Start and Size are fractions of the chart's height.
	Start float64 `js:"start"`
	Size  float64 `js:"size"`
}

// Chart is an icicle chart of a subtree of the dominator tree.
type Chart struct {
	Cells  []ChartCell `js:"cells"`  // the top vertex is first
	Parent int32       `js:"parent"` // of the top vertex; 0 for the root
}

// BuildChart lays out levelCount levels of top's subtree, or of the whole tree if top is not a vertex.
func (s *Session) BuildChart(top int32, levelCount int) Chart {
	const minSize = 1.0 / 120
	chart, r := Chart{Cells: []ChartCell{}}, s.Ranking
	if r == nil {
		return chart
	}
	a := r.analysis
	if r.cache.chartChildren == nil {
		r.cache.chartChildren = new(a.GroupChildren(a.Order))
	}
	top = append(r.Document.filterVertices([]int32{top}), 1)[0]
	chart.Parent = a.Tree.Node[top].Parent
	for _, c := range a.LayOutIcicle(*r.cache.chartChildren, top, max(levelCount, 1), minSize) {
		cell := ChartCell{r.describeVertex(c.Vertex), c.MergedCount, a.DominatedCount(c.Vertex) > 0, a.Retained(c.Vertex), c.Level, c.Start, c.Size}
		if c.MergedCount > 0 {
			cell.Retained = c.Size * a.Retained(top)
		}
		chart.Cells = append(chart.Cells, cell)
	}
	names := make([]*VertexText, len(chart.Cells))
	for i := range names {
		names[i] = &chart.Cells[i].Name
	}
	splitSharedPrefixes(names)
	return chart
}

// RemovalInfo describes a selection in ModeChokepoints.
type RemovalInfo struct {
	// Selected holds the vertices to remove, or the ends of the edge.
	Selected []VertexText `js:"selected"`
	// The other fields are set if one vertex is selected.
	Dominator int32 `js:"dominator"` // the immediate one
	// Path is a shortest path between the root and the vertex. OmittedCount vertices are missing from its middle.
	Path         []VertexText `js:"path"`
	OmittedCount int          `js:"omittedCount"`
}

// DescribeRemoval names the selected vertices, and says how the root reaches a single one.
func (s *Session) DescribeRemoval(selection Selection) RemovalInfo {
	const maxPathLength = 40
	info, r := RemovalInfo{Selected: []VertexText{}, Path: []VertexText{}}, s.Ranking
	if r == nil {
		return info
	}
	vertices := r.resolveSelection(selection)
	for _, v := range vertices {
		info.Selected = append(info.Selected, r.describeVertex(v))
	}
	if len(vertices) > 1 {
		return info
	}
	path := r.analysis.FindShortestPath(vertices[0])
	info.Dominator, info.OmittedCount = r.analysis.Tree.Node[vertices[0]].Parent, max(0, len(path)-maxPathLength)
	for i, v := range path {
		if i < maxPathLength/2 || i >= maxPathLength/2+info.OmittedCount {
			info.Path = append(info.Path, r.describeVertex(v))
		}
	}
	return info
}
