package labeled

import (
	"strings"

	"chokepoint/algo/diagnostic"
)

// AbbreviateName removes the middle of a name that is too long for a sentence or a row.
func AbbreviateName(name string) string {
	const bytesPerEnd = 200
	if len(name) <= 3*bytesPerEnd {
		return name
	}
	return strings.ToValidUTF8(name[:bytesPerEnd]+"…"+name[len(name)-bytesPerEnd:], "")
}

// DescribeVertex returns "label (id)", or the id of a vertex that has no label.
func (g *Graph) DescribeVertex(v int32) string {
	name := QuoteName(AbbreviateName(g.Name(v)))
	switch label := diagnostic.Escape(g.Label(v)); {
	case label == "":
		return name
	case IsVersionedName(label, name):
		return label
	default:
		return label + " (" + name + ")"
	}
}

// IsVersionedName reports whether label is id with a version, as in "vite@8.0.0", so that showing id adds nothing.
func IsVersionedName(label, id string) bool {
	return strings.HasPrefix(label, id+"@")
}

// DisplayName returns a vertex's name for a sentence: its label, with its id if the label alone is ambiguous.
func (r *Rooted) DisplayName(v int32) string {
	label := r.Label(v)
	if label == "" {
		return QuoteName(AbbreviateName(r.RawName(v)))
	}
	if r.hasAmbiguousLabel == nil {
		r.findAmbiguousLabels()
	}
	if r.hasAmbiguousLabel[v] {
		return r.Graph.DescribeVertex(r.original[v])
	}
	return label
}

// findAmbiguousLabels marks the vertices whose label is an id, or the label of another reachable vertex.
func (r *Rooted) findAmbiguousLabels() {
	r.hasAmbiguousLabel = make([]bool, len(r.original))
	var labels nameTable
	firstVertex := []int32{0} // by index in labels
	for v := int32(1); int(v) <= r.Input.N; v++ {
		label := r.RawLabel(v)
		if index := labels.intern(label); int(index) < len(firstVertex) {
			r.hasAmbiguousLabel[v], r.hasAmbiguousLabel[firstVertex[index]] = true, true
		} else {
			firstVertex, r.hasAmbiguousLabel[v] = append(firstVertex, v), r.Graph.Lookup(label) != 0
		}
	}
}

// RawLabel is Label without escapes.
func (r *Rooted) RawLabel(v int32) string { return r.Graph.Label(r.original[v]) }

// Renumber returns the number in Input of a vertex of Graph, or 0 if the root does not reach it.
func (r *Rooted) Renumber(original int32) int32 { return r.number[original] }
