package diagnostic

// MessageID names one whole sentence in the catalogs of algo/internal/locale.
type MessageID string

// Message is a sentence in no particular language. A [Printer] renders it.
type Message struct {
	ID   MessageID
	Args []Arg

	vertexName func(vertex int32) string
}

// NewMessage returns the message id. args[i] replaces {i} in its template.
func NewMessage(id MessageID, args ...Arg) Message { return Message{ID: id, Args: args} }

// NewParagraph returns a message that consists of the given sentences. There must be at least one.
func NewParagraph(sentences ...Message) Message {
	paragraph := sentences[0]
	for _, sentence := range sentences[1:] {
		paragraph = NewMessage("syntax.sentences", paragraph, sentence)
	}
	return paragraph
}

// IsZero reports whether m is the zero Message, which renders as "".
func (m Message) IsZero() bool { return m.ID == "" }

// WithVertexNames returns m with its vertices, and those of nested messages, rendered by name instead of by number.
func (m Message) WithVertexNames(name func(vertex int32) string) Message {
	m.vertexName = name
	return m
}

// Arg is a typed argument of a [Message]. A Message is an Arg too.
type Arg interface{ isArg() }

// The types of argument. Numbers select a plural form by their value, and slices by their length.
type (
	// Vertex is a vertex number.
	Vertex int32
	// VertexSet renders as "1, 2 and 3". A long set is abbreviated.
	VertexSet []int32
	// DirectedPath renders as "1 → 2 → 3". A long path is abbreviated.
	DirectedPath []int32
	// UndirectedPath renders as "1 – 2 – 3". A long path is abbreviated.
	UndirectedPath []int32
	// Count renders with thousands separators.
	Count int
	// Integer renders as plain digits, for an index, a line number or a value from an input.
	Integer int
	// Literal is language-neutral text, such as a flag or a name. Its control characters are escaped.
	Literal string
	// Quoted is a user's text. It is escaped, truncated and enclosed in quotation marks.
	Quoted string
	// List renders as "a, b and c".
	List []Arg
	// Term is the ID of a noun in the catalog, such as "term.city". It renders in the singular.
	Term MessageID
	// Quantity is a noun with its number: "2,000 cities".
	Quantity struct {
		Term  Term
		Count int
	}
)

// Terms that are not particular to one problem.
const (
	TermVertex Term = "term.vertex"
	TermEdge   Term = "term.edge"
	TermQuery  Term = "term.query"
)

// Count returns the quantity of count items.
func (t Term) Count(count int) Quantity { return Quantity{t, count} }

// NewLiteralList returns a List of Literal items.
func NewLiteralList(items ...string) List {
	list := make(List, len(items))
	for i, item := range items {
		list[i] = Literal(item)
	}
	return list
}

func (Message) isArg()        {}
func (Vertex) isArg()         {}
func (VertexSet) isArg()      {}
func (DirectedPath) isArg()   {}
func (UndirectedPath) isArg() {}
func (Count) isArg()          {}
func (Integer) isArg()        {}
func (Literal) isArg()        {}
func (Quoted) isArg()         {}
func (List) isArg()           {}
func (Term) isArg()           {}
func (Quantity) isArg()       {}
