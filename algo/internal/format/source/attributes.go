package source

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/labeled"
)

// MaxEdgeFilters bounds Options.ExcludeEdges.
const MaxEdgeFilters = 16

// FilterState says how an edge's attributes relate to Options.ExcludeEdges. Each filter has one bit in each mask.
type FilterState struct {
	isSet, matches uint16
}

// Merge applies later attributes, which replace those of the same name.
func (s *FilterState) Merge(overrides FilterState) {
	s.isSet, s.matches = s.isSet|overrides.isSet, s.matches&^overrides.isSet|overrides.matches
}

// attributeSummary is what a menu needs to know of an attribute.
type attributeSummary struct {
	name       string
	values     []string // the distinct values of an edge attribute
	isRejected bool     // it has an invalid weight, or too many values
}

// attributeIndex summarizes the attributes that a parser has seen.
type attributeIndex struct{ vertex, edge []attributeSummary }

// findSummary returns the summary of the named attribute, or nil if it is rejected or there are too many attributes.
func findSummary(summaries *[]attributeSummary, name string) *attributeSummary {
	const maxAttributes = 64
	index := 0
	for index < len(*summaries) && (*summaries)[index].name != name {
		index++
	}
	if index == maxAttributes || name == "" {
		return nil
	}
	if index == len(*summaries) {
		*summaries = append(*summaries, attributeSummary{name: strings.Clone(name)})
	}
	if (*summaries)[index].isRejected {
		return nil
	}
	return &(*summaries)[index]
}

// RecordVertexAttribute makes an attribute a candidate for Graph.WeightNames. A blank value is a missing one.
func (r *Reader) RecordVertexAttribute(name, value string) {
	if value = labeled.TrimSpace(value); value == "" {
		return
	}
	if summary := findSummary(&r.attributes.vertex, name); summary != nil {
		summary.isRejected = math.IsNaN(parseWeight(value))
	}
}

// RecordEdgeAttribute makes an attribute a candidate for Graph.EdgeFilters, and matches it against the filters.
func (r *Reader) RecordEdgeAttribute(name, value string) (state FilterState) {
	const maxValues, maxValueBytes = 10, 40
	if summary := findSummary(&r.attributes.edge, name); summary != nil && value != "" && !slices.Contains(summary.values, value) {
		summary.isRejected = len(summary.values) == maxValues || len(value) > maxValueBytes
		summary.values = append(summary.values, strings.Clone(value))
	}
	for i, filter := range r.Options.ExcludeEdges {
		if filterName, filterValue, hasValue := strings.Cut(filter, "="); filterName == name {
			if state.isSet |= 1 << i; hasValue && value == filterValue || !hasValue && value != "" {
				state.matches |= 1 << i
			}
		}
	}
	return state
}

// ExcludesEdge reports whether a filter matches an edge with the given final state, and records the edge if so.
func (r *Reader) ExcludesEdge(edge graph.Edge, state FilterState) bool {
	if state.matches == 0 {
		return false
	}
	r.MatchedFilters |= state.matches
	r.ExcludedEdges = append(r.ExcludedEdges, edge)
	return true
}

// IsWeight reports whether name is the attribute that the user selected as the weight.
func (r *Reader) IsWeight(name string) bool {
	return name == r.Options.Weight && name != "" && name != labeled.NoWeight
}

// ParseWeight parses the value of the selected weight at offset. A blank value is NaN.
func (r *Reader) ParseWeight(value string, offset int) (float64, error) {
	value = labeled.TrimSpace(value)
	weight := parseWeight(value)
	if math.IsNaN(weight) && value != "" {
		return 0, r.NewSyntaxError(offset, "format.invalidWeight", diagnostic.Quoted(r.Options.Weight), CloneQuoted(value))
	}
	return weight, nil
}

// parseWeight returns NaN unless value is a decimal number that can be summed without overflow.
func parseWeight(value string) float64 {
	const maxWeight = 1e18
	if weight, err := strconv.ParseFloat(value, 64); err == nil && 0 <= weight && weight <= maxWeight && !strings.ContainsAny(value, "xX") {
		return weight
	}
	return math.NaN()
}

// PublishAttributes fills the graph's menus from the recorded attributes.
func (r *Reader) PublishAttributes() {
	for _, summary := range r.attributes.vertex {
		if !summary.isRejected {
			r.WeightNames = append(r.WeightNames, summary.name)
		}
	}
	for _, summary := range r.attributes.edge {
		for i := 0; i < len(summary.values) && !summary.isRejected && !strings.Contains(summary.name, "="); i++ {
			r.EdgeFilters = append(r.EdgeFilters, summary.name+"="+summary.values[i])
		}
	}
}
