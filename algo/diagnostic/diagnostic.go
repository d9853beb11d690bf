// Package diagnostic defines the structured messages and errors of every other package. It holds no prose: a
// [Message] is an ID with typed arguments, which a [Printer] renders from a catalog.
//
// Code that reacts to an error branches on its [Code], never on its text.
package diagnostic

import (
	"errors"
	"slices"
	"strconv"
)

// Code classifies a [Diagnostic].
type Code string

// The codes.
const (
	// CodeSyntax means that a text does not follow its format.
	CodeSyntax Code = "syntax"
	// CodeEncoding means that bytes are not text in the expected encoding.
	CodeEncoding Code = "encoding"
	// CodeUnsupportedFormat means that a text is in a known format that has no parser.
	CodeUnsupportedFormat Code = "unsupported-format"
	// CodeAmbiguous means that a text has more than one reading.
	CodeAmbiguous Code = "ambiguous"
	// CodeLimitExceeded means that an input is larger than a stated limit.
	CodeLimitExceeded Code = "limit-exceeded"
	// CodeConstraint means that a well-formed input violates its problem's constraints.
	CodeConstraint Code = "constraint"
	// CodeStrict means that a valid input violates its contest's own rules.
	CodeStrict Code = "strict"
	// CodeUnknownName means that a name matches no problem, format, shape or vertex.
	CodeUnknownName Code = "unknown-name"
	// CodeInvalidArgument means that an option or an argument has an invalid value.
	CodeInvalidArgument Code = "invalid-argument"
	// CodeImport marks a decision that a parser made for the user.
	CodeImport Code = "import"
	// CodeStaleHandle means that a request names a result that a newer one has replaced.
	CodeStaleHandle Code = "stale-handle"
	// CodeFullModuleRequired means that an input needs code that the build tag "core" leaves out of the page's first module.
	CodeFullModuleRequired Code = "full-module-required"
	// CodeSystem means that the operating system or a library reported an error.
	CodeSystem Code = "system"
)

// Severity says whether a [Diagnostic] prevents a result.
type Severity uint8

// The severities.
const (
	SeverityError Severity = iota
	SeverityWarning
)

// Source identifies the text that a [Span] lies in.
type Source uint8

// The sources.
const (
	SourceInput   Source = iota // a contest input or a graph file
	SourceQueries               // the queries that accompany a graph file
)

// Span is a range of a decoded text.
type Span struct {
	Source       Source
	Start, End   int    // byte offsets; End is exclusive
	Line, Column int    // of Start, from 1; Column counts characters
	Excerpt      string // the text of the line around Start, truncated and escaped
	Caret        int    // the width, in terminal cells, of the part of Excerpt before Start
}

// Diagnostic is an error or a warning.
type Diagnostic struct {
	Code     Code
	Severity Severity
	Message  Message
	Span     *Span     // nil if no text is at fault
	Notes    []Message // likely causes and remedies
}

// New returns an error with the message id.
func New(code Code, id MessageID, args ...Arg) *Diagnostic {
	return &Diagnostic{Code: code, Message: NewMessage(id, args...)}
}

// NewWarning returns a warning with the message id.
func NewWarning(code Code, id MessageID, args ...Arg) *Diagnostic {
	return &Diagnostic{Code: code, Severity: SeverityWarning, Message: NewMessage(id, args...)}
}

// FromError returns the Diagnostic in err's tree. If there is none, it returns one with CodeSystem and err's own text.
func FromError(err error) *Diagnostic {
	if d, ok := errors.AsType[*Diagnostic](err); ok {
		return d
	}
	return New(CodeSystem, "syntax.verbatim", Literal(err.Error()))
}

// WithSpan returns a copy of d that points at span.
func (d *Diagnostic) WithSpan(span *Span) *Diagnostic {
	result := *d
	result.Span = span
	return &result
}

// WithNote returns a copy of d with the message id as a further note.
func (d *Diagnostic) WithNote(id MessageID, args ...Arg) *Diagnostic {
	result := *d
	result.Notes = append(slices.Clip(d.Notes), NewMessage(id, args...))
	return &result
}

// WithVertexNames returns a copy of d whose vertices are rendered by name instead of by number.
func (d *Diagnostic) WithVertexNames(name func(vertex int32) string) *Diagnostic {
	result := *d
	result.Message, result.Notes = d.Message.WithVertexNames(name), nil
	for _, note := range d.Notes {
		result.Notes = append(result.Notes, note.WithVertexNames(name))
	}
	return &result
}

// Error renders d in English, after "line:column: " if it has a span.
func (d *Diagnostic) Error() string {
	text := Printer{}.RenderDiagnostic(d)
	if d.Span == nil {
		return text
	}
	return strconv.Itoa(d.Span.Line) + ":" + strconv.Itoa(d.Span.Column) + ": " + text
}
