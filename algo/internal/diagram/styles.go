package diagram

import "strings"

// A dotStyle is the appearance of a Style. Each differs from the others in shape or stroke, as well as in color.
// The page selects its dark theme colors and its legend symbols by class.
type dotStyle struct {
	class, color string
	fill         string // empty for an edge
	attributes   string
}

var styleAttributes = [...]dotStyle{
	StylePlain:         {"plain", "#66707f", "#ffffff", `shape=ellipse, style=filled`},
	StyleUnaffected:    {"unaffected", "#1a7f4b", "#dcf5e6", `shape=hexagon, style=filled`},
	StyleUncounted:     {"uncounted", "#66707f", "#eceef2", `shape=ellipse, style="filled,dashed"`},
	StyleCounted:       {"counted", "#b8480a", "#ffdfc7", `shape=box, style=filled`},
	StylePivot:         {"pivot", "#6b3fd4", "#ebe2ff", `shape=octagon, style=filled`},
	StyleInvalidVertex: {"invalid", "#c32632", "#ffdcdc", `shape=octagon, style=filled`},

	StyleNonTreeEdge: {"nontree", "#8a93a1", "", `style=dashed, arrowhead=empty`},
	StyleEdge:        {"link", "#66707f", "", `style=solid`},
	StyleRemoved:     {"removed", "#8a93a1", "", `style=dotted, arrowhead=none`},
	StyleWitnessPath: {"witnesspath", "#1463d6", "", `penwidth=2.6`},
	StyleClosed:      {"closed", "#c32632", "", `penwidth=2.2, style=dashed, arrowhead=tee`},
	StyleNewParent:   {"reparented", "#b8480a", "", `penwidth=2, arrowhead=empty`},
	StyleAdded:       {"added", "#6b3fd4", "", `penwidth=2.6, style=dashed, arrowhead=vee`},
	StyleReport:      {"report", "#b8480a", "", `penwidth=2.6, arrowhead=vee, arrowtail=vee`},
	StyleInvalidEdge: {"wrong", "#c32632", "", `penwidth=2.6, style=dashed`},
}

func (s dotStyle) formatAttributes() string {
	attributes := s.attributes + `, color="` + s.color + `"`
	if s.fill != "" {
		attributes += `, fillcolor="` + s.fill + `"`
	}
	return attributes
}

// formatSwatch returns the attributes of the table cell that represents a class in an exported legend.
func formatSwatch(class string) string {
	s := styleAttributes[StylePlain]
	if class == "queried" {
		s.attributes = "penwidth=3"
	}
	for _, candidate := range styleAttributes {
		if candidate.class == class {
			s = candidate
		}
	}
	swatch := `color="` + s.color + `" border="1"`
	if strings.Contains(s.attributes, "penwidth") {
		swatch = `color="` + s.color + `" border="2"`
	}
	for _, stroke := range []string{"dashed", "dotted"} {
		if strings.Contains(s.attributes, stroke) {
			swatch += ` style="` + stroke + `"`
		}
	}
	if s.fill == "" {
		return swatch + ` sides="B"`
	}
	return swatch + ` bgcolor="` + s.fill + `"`
}
