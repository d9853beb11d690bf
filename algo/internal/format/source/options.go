package source

// The values of Options.Header.
const (
	HeaderAuto = ""
	HeaderYes  = "yes"
	HeaderNo   = "no"
)

// Options are the user's choices that a parser follows. The zero value leaves each to the parser.
type Options struct {
	// Header says whether a table's first row, below any titles, is a header.
	Header string
	// Columns selects a table's source and target columns, as "A,B". Each is a name or a number from 1.
	Columns string
	// Weight names the vertex attribute, or the column of a table, that weighs the vertices.
	Weight string
	// ExcludeEdges holds filters, each "name=value", or "name" for any value. An edge that matches one is omitted.
	ExcludeEdges []string
}
