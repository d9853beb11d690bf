package labeled

import (
	"strconv"

	"chokepoint/algo/diagnostic"
)

// Names translates between vertex numbers and the names that users know.
type Names interface {
	// Name returns a vertex's name as it is typed in a query. It is one escaped line.
	Name(v int32) string
	// ID returns a vertex as JSON has it: its number, or its exact name.
	ID(v int32) any
	// Label returns the text to show beside the name, or "".
	Label(v int32) string
	// Vertex returns the vertex with the given name.
	Vertex(name string) (int32, error)
}

// Numbers names the vertices 1..n by their numbers.
type Numbers int

// Name returns v in decimal.
func (Numbers) Name(v int32) string { return strconv.Itoa(int(v)) }

// ID returns v itself.
func (Numbers) ID(v int32) any { return v }

// Label returns "": numbers have no labels.
func (Numbers) Label(int32) string { return "" }

// Vertex parses a vertex number.
func (n Numbers) Vertex(name string) (int32, error) {
	v, err := strconv.Atoi(name)
	if err != nil || v < 1 || v > int(n) {
		return 0, diagnostic.New(diagnostic.CodeUnknownName, "app.unknownVertexNumber", diagnostic.Quoted(name), diagnostic.Integer(n))
	}
	return int32(v), nil
}
