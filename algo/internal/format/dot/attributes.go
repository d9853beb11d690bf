package dot

import (
	"cmp"
	"strings"

	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
)

// optionalBool is a Boolean attribute that is inherited if it is unset.
type optionalBool uint8

const (
	optionalUnset optionalBool = iota
	optionalFalse
	optionalTrue
)

func newOptionalBool(value bool) optionalBool {
	if value {
		return optionalTrue
	}
	return optionalFalse
}

// attributes holds the attributes that affect the graph. A zero field is unset.
type attributes struct {
	node nodeAttributes
	edge edgeAttributes
}

type nodeAttributes struct {
	label    token
	isRecord optionalBool
	weight   token // the value of the selected weight
}

type edgeAttributes struct {
	isInvisible        optionalBool
	overridesDirection optionalBool // dir draws the edge differently from how it is written
	key                token        // identifies an edge among its parallel edges; never inherited
	filters            source.FilterState
}

func (a *attributes) merge(overrides attributes) {
	a.node.merge(overrides.node)
	a.edge.merge(overrides.edge)
}

func (a *nodeAttributes) merge(overrides nodeAttributes) {
	a.label, a.isRecord = cmp.Or(overrides.label, a.label), cmp.Or(overrides.isRecord, a.isRecord)
	a.weight = cmp.Or(overrides.weight, a.weight)
}

func (a *edgeAttributes) merge(overrides edgeAttributes) {
	a.isInvisible = cmp.Or(overrides.isInvisible, a.isInvisible)
	a.overridesDirection = cmp.Or(overrides.overridesDirection, a.overridesDirection)
	a.filters.Merge(overrides.filters)
}

// setAttribute records key=value in a. target is tokenNode, tokenEdge or tokenGraph, and decides which part of a applies.
func (p *parser) setAttribute(a *attributes, target tokenKind, key string, value token) {
	switch {
	case target == tokenEdge:
		a.edge.filters.Merge(p.RecordEdgeAttribute(key, p.decodeID(value)))
	case target == tokenNode && p.IsWeight(key):
		a.node.weight = value
		fallthrough
	case target == tokenNode && !isDrawingAttribute(key):
		p.RecordVertexAttribute(key, p.decodeID(value))
	}
	switch key {
	case "label":
		a.node.label = value
	case "key":
		a.edge.key = value
	case "shape":
		shape := p.decodeID(value)
		a.node.isRecord = newOptionalBool(shape == "record" || shape == "Mrecord")
	case "style":
		a.edge.isInvisible = newOptionalBool(hasInvisibleStyle(p.decodeID(value)))
	case "dir":
		dir := p.decodeID(value)
		a.edge.overridesDirection = newOptionalBool(
			dir == "back" || p.isDirected && (dir == "both" || dir == "none") || !p.isDirected && dir == "forward")
	}
}

// hasInvisibleStyle searches a list of styles, such as "dotted, invis".
func hasInvisibleStyle(styles string) bool {
	for style := range strings.FieldsFuncSeq(styles, func(r rune) bool { return r == ',' || labeled.IsSpace(r) }) {
		if style == "invis" || style == "invisible" {
			return true
		}
	}
	return false
}

// isDrawingAttribute reports whether key is one of Graphviz's own node attributes that are often numbers.
func isDrawingAttribute(key string) bool {
	switch key {
	case "label", "fontsize", "width", "height", "margin", "penwidth", "peripheries", "sides", "color", "fillcolor":
		return true
	}
	return false
}

// setWeights parses the selected weight of each node, once for all the nodes that share a default.
func (p *parser) setWeights() (err error) {
	cache := map[token]float64{}
	for v, node := range p.nodes {
		if node.weight.kind != tokenID {
			continue
		}
		weight, isCached := cache[node.weight]
		if !isCached {
			if weight, err = p.ParseWeight(p.decodeID(node.weight), int(node.weight.start)); err != nil {
				return err
			}
			cache[node.weight] = weight
		}
		p.SetWeight(p.Options.Weight, int32(v), weight)
	}
	return nil
}
