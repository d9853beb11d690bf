package analysis

import "chokepoint/algo/graph"

// IcicleCell is a rectangle of an icicle chart: a vertex, or the siblings that are too small to draw.
type IcicleCell struct {
	Vertex      int32   // for merged siblings, their parent
	MergedCount int     // the number of merged siblings, or 0
	Level       int     // 0 for the top vertex
	Start, Size float64 // fractions of the top vertex's retained weight
}

// LayOutIcicle returns the cells of levelCount levels of top's subtree, parents first. children is in the order of
// Order. A vertex with less than minSize is merged with its later siblings.
func (r *Ranking) LayOutIcicle(children graph.Adjacency, top int32, levelCount int, minSize float64) []IcicleCell {
	cells, total := []IcicleCell{{Vertex: top, Size: 1}}, r.Retained(top)
	for i := 0; i < len(cells) && total > 0; i++ {
		parent := cells[i]
		if parent.MergedCount > 0 || parent.Level == levelCount-1 {
			continue
		}
		start, siblings := parent.Start, children.Neighbors(parent.Vertex)
		for index, v := range siblings {
			size := r.Retained(v) / total
			if size < minSize {
				end := parent.Start + parent.Size - r.Graph.Weight(parent.Vertex)/total
				cells = append(cells, IcicleCell{parent.Vertex, len(siblings) - index, parent.Level + 1, start, max(0, end-start)})
				break
			}
			cells, start = append(cells, IcicleCell{v, 0, parent.Level + 1, start, size}), start+size
		}
	}
	return cells
}
