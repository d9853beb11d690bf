package graphml

import (
	"cmp"
	"math"
	"slices"

	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
)

// attributeKey is a <key> declaration.
type attributeKey struct {
	name               string
	forNodes, forEdges bool
}

// attributeReader is the state of reading <data> and <default> elements.
type attributeReader struct {
	keys       map[string]attributeKey // by id
	current    attributeKey            // of the latest <key> or <data>
	text       []byte                  // of the open value
	textOffset int

	defaultWeight   float64 // NaN if there is none
	defaultFilters  source.FilterState
	excludedIndexes []int // in Edges
}

func newAttributeReader() attributeReader {
	return attributeReader{keys: map[string]attributeKey{}, defaultWeight: math.NaN()}
}

// startAttribute handles the start of an element e whose parent has the role parentRole.
func (p *parser) startAttribute(name string, e *element, parentRole role) {
	a := &p.values
	switch {
	case parentRole == roleGraphML && name == "key":
		id, _ := p.token.findAttribute("id")
		keyName, _ := p.token.findAttribute("attr.name")
		scope, _ := p.token.findAttribute("for")
		forAll := scope == "" || scope == "all"
		a.current = attributeKey{cmp.Or(keyName, id), forAll || scope == "node", forAll || scope == "edge"}
		a.keys[id], e.role = a.current, roleKey
	case parentRole == roleKey && name == "default":
		e.isValue = true
	case name == "data" && (parentRole == roleNode || parentRole == roleEdge):
		id, _ := p.token.findAttribute("key")
		a.current, e.isValue = attributeKey{name: cmp.Or(a.keys[id].name, id)}, true
	case e.role == roleEdge:
		e.edgeIndex, e.filters = len(p.Edges)-1, a.defaultFilters
	}
	if e.isValue {
		a.text, a.textOffset = a.text[:0], p.offset
	}
}

// endAttribute handles the end of the element e, which has left the stack.
func (p *parser) endAttribute(e element) (err error) {
	a, parent := &p.values, &p.stack[len(p.stack)-1]
	if e.role == roleEdge && p.ExcludesEdge(p.Edges[e.edgeIndex], e.filters) {
		a.excludedIndexes = append(a.excludedIndexes, e.edgeIndex)
	}
	if !e.isValue {
		return nil
	}
	key, value := a.current, labeled.TrimSpace(string(a.text))
	switch {
	case parent.role == roleEdge:
		parent.filters.Merge(p.RecordEdgeAttribute(key.name, value))
		return nil
	case key.forEdges:
		a.defaultFilters.Merge(p.RecordEdgeAttribute(key.name, value))
	}
	if parent.role == roleKey && !key.forNodes {
		return nil
	}
	if p.RecordVertexAttribute(key.name, value); !p.IsWeight(key.name) {
		return nil
	}
	weight, err := p.ParseWeight(value, a.textOffset)
	if parent.role == roleKey {
		a.defaultWeight = weight
	} else {
		p.SetWeight(p.Options.Weight, parent.vertex, weight)
	}
	return err
}

// applyAttributes applies the default weight, and removes the excluded edges.
func (p *parser) applyAttributes() {
	for v := int32(1); int(v) <= p.Len() && !math.IsNaN(p.values.defaultWeight); v++ {
		if _, exists := p.GetWeight(v); !exists {
			p.SetWeight(p.Options.Weight, v, p.values.defaultWeight)
		}
	}
	excluded := p.values.excludedIndexes
	if excluded == nil {
		return
	}
	slices.Sort(excluded) // an edge can contain others, which end first
	edges, undirected := p.Edges, p.Undirected
	p.Edges, p.Undirected = nil, nil
	for i, edge := range edges {
		if len(excluded) > 0 && excluded[0] == i {
			excluded = excluded[1:]
		} else {
			p.AppendEdge(edge, undirected != nil && undirected[i])
		}
	}
}
