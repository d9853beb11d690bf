package diagnostic

import (
	"strconv"
	"strings"

	"chokepoint/algo/internal/locale"
)

// Printer renders messages in one language. The zero Printer renders English.
type Printer struct {
	catalog        locale.Catalog
	vertexName     func(vertex int32) string
	quotesCode     bool
	onAbbreviation func(Abbreviation)
}

// Abbreviation is a set or a path of which a message shows only a part.
type Abbreviation struct {
	Text string // as the message shows it
	// ListNames returns the names of all its vertices.
	ListNames func() []string
}

// WithQuotedCode returns a Printer that encloses code in quotation marks, where the catalog has backticks.
// Backticks in arguments are unchanged.
func (p Printer) WithQuotedCode() Printer {
	p.quotesCode = true
	return p
}

// ListAbbreviations returns the abbreviations in whatever render prints with the Printer that it is given.
func (p Printer) ListAbbreviations(render func(Printer)) (abbreviations []Abbreviation) {
	p.onAbbreviation = func(a Abbreviation) { abbreviations = append(abbreviations, a) }
	render(p)
	return abbreviations
}

func (p Printer) recordAbbreviation(text string, vertices []int32) string {
	if p.onAbbreviation != nil {
		p.onAbbreviation(Abbreviation{text, func() []string { return p.formatVertices(vertices) }})
	}
	return text
}

// Render returns the text of m.
func (p Printer) Render(m Message) string {
	if m.IsZero() {
		return ""
	}
	if m.vertexName != nil {
		p.vertexName = m.vertexName
	}
	values := make([]locale.Value, len(m.Args))
	for i, arg := range m.Args {
		values[i] = p.formatArg(arg)
	}
	template := p.findTemplate(m.ID)
	for p.quotesCode && strings.Contains(template, "`") {
		template = strings.Replace(strings.Replace(template, "`", "“", 1), "`", "”", 1)
	}
	return locale.Expand(template, values)
}

// Sprint returns the text of the message id.
func (p Printer) Sprint(id MessageID, args ...Arg) string { return p.Render(NewMessage(id, args...)) }

// RenderDiagnostic returns the text of d's message and notes, without its span.
func (p Printer) RenderDiagnostic(d *Diagnostic) string {
	message := d.Message
	for _, note := range d.Notes {
		message = NewMessage("syntax.note", message, note)
	}
	return p.Render(message)
}

func (p Printer) findTemplate(id MessageID) string {
	if template, ok := p.catalog[string(id)]; ok {
		return template
	}
	if template, ok := locale.English()[string(id)]; ok {
		return template
	}
	return string(id)
}

func (p Printer) formatArg(arg Arg) locale.Value {
	switch arg := arg.(type) {
	case Message:
		return locale.Value{Text: p.Render(arg), Count: 1}
	case Vertex:
		return locale.Value{Text: p.formatVertex(int32(arg)), Count: 1}
	case VertexSet:
		return locale.Value{Text: p.formatVertexSet(arg), Count: len(arg)}
	case DirectedPath:
		return locale.Value{Text: p.formatPath(arg, " → "), Count: len(arg)}
	case UndirectedPath:
		return locale.Value{Text: p.formatPath(arg, " – "), Count: len(arg)}
	case Count:
		return locale.Value{Text: FormatInteger(int(arg)), Count: int(arg)}
	case Integer:
		return locale.Value{Text: strconv.Itoa(int(arg)), Count: int(arg)}
	case Literal:
		return locale.Value{Text: Escape(string(arg)), Count: 1}
	case Quoted:
		return locale.Value{Text: Quote(string(arg)), Count: 1}
	case Term:
		return locale.Value{Text: p.Sprint(MessageID(arg)), Count: 1}
	case Quantity:
		return locale.Value{Text: p.Sprint(MessageID(arg.Term)+".count", Count(arg.Count)), Count: arg.Count}
	case List:
		items := make([]string, len(arg))
		for i, item := range arg {
			items[i] = p.formatArg(item).Text
		}
		return locale.Value{Text: p.formatList(items), Count: len(arg)}
	}
	return locale.Value{}
}

func (p Printer) formatVertex(vertex int32) string {
	if p.vertexName != nil {
		return p.vertexName(vertex)
	}
	return strconv.Itoa(int(vertex))
}

func (p Printer) formatVertices(vertices []int32) []string {
	names := make([]string, len(vertices))
	for i, vertex := range vertices {
		names[i] = p.formatVertex(vertex)
	}
	return names
}

func (p Printer) formatPath(path []int32, separator string) string {
	const shownPerEnd = 5
	if len(path) <= 2*shownPerEnd+2 {
		return strings.Join(p.formatVertices(path), separator)
	}
	parts := append(p.formatVertices(path[:shownPerEnd]), p.Sprint("syntax.pathTruncated", Count(len(path)-2*shownPerEnd)))
	return p.recordAbbreviation(strings.Join(append(parts, p.formatVertices(path[len(path)-shownPerEnd:])...), separator), path)
}

func (p Printer) formatVertexSet(vertices []int32) string {
	const shown = 6
	if len(vertices) <= shown+1 {
		return p.formatList(p.formatVertices(vertices))
	}
	return p.recordAbbreviation(p.Sprint("syntax.listTruncated", p.joinItems(p.formatVertices(vertices[:shown])), Count(len(vertices)-shown)), vertices)
}

func (p Printer) formatList(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return p.Sprint("syntax.listEnd", p.joinItems(items[:last]), Literal(items[last]))
}

func (p Printer) joinItems(items []string) Literal {
	return Literal(strings.Join(items, p.Sprint("syntax.listSeparator")))
}
