package problem

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/diagram"
)

// Section is a part of an input.
type Section uint8

// The sections of an input.
const (
	SectionHeader Section = iota
	SectionEdges
	SectionQueries
)

// ItemRef identifies one item of an input, so that its parser can find the item's text.
type ItemRef struct {
	Section Section
	Index   int // of the header field, the edge or the query, from 0
	Pair    int // of the report in an event, from 1; 0 means the whole item
}

// InputError is a diagnostic about one item of a well-formed input.
type InputError struct {
	*diagnostic.Diagnostic
	Item         ItemRef
	BuildDiagram func() *diagram.Diagram // nil if there is nothing to draw
}

// Unwrap returns the diagnostic.
func (e *InputError) Unwrap() error { return e.Diagnostic }

// NewConstraintError returns an error with diagnostic.CodeConstraint about an item. buildDiagram may be nil.
func NewConstraintError(message diagnostic.Message, item ItemRef, buildDiagram func() *diagram.Diagram) *InputError {
	return &InputError{&diagnostic.Diagnostic{Code: diagnostic.CodeConstraint, Message: message}, item, buildDiagram}
}

// NewUnreachableError returns the error for a graph in which vertex 1 does not reach the given vertices.
func NewUnreachableError(in *Input, message diagnostic.Message, unreachable []int32, undirected bool) *InputError {
	return NewConstraintError(message, ItemRef{}, func() *diagram.Diagram {
		d := diagram.FromGraph(in.N, in.Edges, undirected)
		d.StyleVertices(diagram.StyleInvalidVertex, diagnostic.NewMessage("problem.legend.unreachable"), unreachable...)
		d.Prioritize(unreachable...)
		return d
	})
}
