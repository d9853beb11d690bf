// Package source holds the state that the graph file parsers share: the text, the graph under construction, and the
// diagnostics that point into the text.
//
// A parser reports each ambiguity in a file: as an error with a span, or as a warning that states its decision.
package source

import (
	"slices"
	"strings"
	"unicode/utf8"
	"unsafe"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/internal/labeled"
	"chokepoint/algo/problem"
)

// Reader is the state of one parse. Every offset is a byte offset in Text.
type Reader struct {
	labeled.Builder
	// Text is the file up to the end of the graph. It aliases the file: clone any substring that outlives the parse.
	Text string
	// Start is the offset at which the graph starts.
	Start int
	// Options are the user's choices.
	Options Options

	file       []byte
	timer      *problem.PhaseTimer
	stepCount  int
	attributes attributeIndex
}

// NewReader returns a reader of file, which is a decoded text. timer may be nil.
func NewReader(file []byte, limits problem.Limits, timer *problem.PhaseTimer) *Reader {
	r := &Reader{Builder: labeled.NewBuilder(limits), file: file, timer: timer}
	r.Text, r.Start = trimCodeFence(unsafe.String(unsafe.SliceData(file), len(file)))
	return r
}

// Fork returns a reader of the same text, with an empty graph and no warnings.
func (r *Reader) Fork() *Reader {
	fork := *r
	fork.Builder, fork.timer = labeled.NewBuilder(r.Limits), nil
	fork.attributes = attributeIndex{}
	return &fork
}

// AddVertex returns the vertex with the given name, and adds it if it is new.
func (r *Reader) AddVertex(name string, offset int) (int32, error) {
	v, err := r.InternVertex(name)
	if err != nil {
		return 0, r.AttachSpan(offset, err)
	}
	return v, nil
}

// AddEdge adds an edge between two named vertices.
func (r *Reader) AddEdge(from, to string, isUndirected bool, offset int) error {
	var edge graph.Edge
	var err *diagnostic.Diagnostic
	if edge.From, err = r.InternVertex(from); err != nil {
		return r.AttachSpan(offset, err)
	}
	if edge.To, err = r.InternVertex(to); err != nil {
		return r.AttachSpan(offset, err)
	}
	if err = r.CheckEdgeCount(1); err != nil {
		return r.AttachSpan(offset, err)
	}
	r.AppendEdge(edge, isUndirected)
	return nil
}

// ReportProgress counts one row or statement, and passes offset to the timer once in graph.ChunkSize calls.
func (r *Reader) ReportProgress(offset int) {
	if r.stepCount++; r.stepCount%graph.ChunkSize == 0 {
		r.timer.Progress(offset, len(r.Text))
	}
}

// Warn adds a warning, unless the graph has one with the same id.
func (r *Reader) Warn(id diagnostic.MessageID, args ...diagnostic.Arg) {
	if !r.hasWarning(id) {
		r.Warnings = append(r.Warnings, diagnostic.NewWarning(diagnostic.CodeImport, id, args...))
	}
}

// WarnAtLine is Warn for a message whose arguments are the number and the text of the line at offset.
func (r *Reader) WarnAtLine(offset int, id diagnostic.MessageID) {
	if !r.hasWarning(id) {
		line := r.file[scan.LineStart(r.file, offset):scan.LineEnd(r.file, offset)]
		r.Warn(id, r.FindLineNumber(offset), diagnostic.Quoted(labeled.TrimSpace(string(line))))
	}
}

func (r *Reader) hasWarning(id diagnostic.MessageID) bool {
	return slices.ContainsFunc(r.Warnings, func(warning *diagnostic.Diagnostic) bool { return warning.Message.ID == id })
}

// FindLineNumber returns the number of the line at offset. It takes linear time.
func (r *Reader) FindLineNumber(offset int) diagnostic.Integer {
	return diagnostic.Integer(scan.Locate(r.file, offset).Line)
}

// NewSyntaxError returns an error with diagnostic.CodeSyntax about the word at offset.
func (r *Reader) NewSyntaxError(offset int, id diagnostic.MessageID, args ...diagnostic.Arg) error {
	return r.AttachSpan(offset, diagnostic.New(diagnostic.CodeSyntax, id, args...))
}

// NewLimitError returns an error with diagnostic.CodeLimitExceeded about the word at offset.
func (r *Reader) NewLimitError(offset int, id diagnostic.MessageID, args ...diagnostic.Arg) error {
	return r.AttachSpan(offset, diagnostic.New(diagnostic.CodeLimitExceeded, id, args...))
}

// AttachSpan returns err as a diagnostic whose span is the word at offset.
func (r *Reader) AttachSpan(offset int, err error) error {
	const maxSpanBytes = 200
	start := min(offset, len(r.Text))
	end := start
	for end < len(r.file) && r.file[end] > ' ' && (end < start+maxSpanBytes || !utf8.RuneStart(r.file[end])) {
		end++
	}
	return diagnostic.FromError(err).WithSpan(scan.NewSpan(r.file, scan.Range{Start: start, End: end}))
}

// CloneQuoted returns a message argument that does not alias Text.
func CloneQuoted(text string) diagnostic.Quoted { return diagnostic.Quoted(strings.Clone(text)) }

// PrefixBytes is how much of a text format detection examines.
const PrefixBytes = 64 << 10

// TruncateToPrefix returns the first PrefixBytes bytes of text.
func TruncateToPrefix(text string) string { return text[:min(len(text), PrefixBytes)] }

// CutLine returns the text from offset to the end of its line, and the offset after the CR or LF.
// CRLF therefore yields an extra empty line, which every format skips.
func CutLine(text string, offset int) (line string, next int) {
	end := offset
	for end < len(text) && text[end] != '\n' && text[end] != '\r' {
		end++
	}
	return text[offset:end], min(end+1, len(text))
}

// trimCodeFence excludes Markdown code fences and a trailing Ctrl-Z. The graph is body[start:].
func trimCodeFence(text string) (body string, start int) {
	body = strings.TrimRightFunc(text, func(r rune) bool { return labeled.IsSpace(r) || r == '\x1a' })
	rest := labeled.TrimLeadingSpace(body)
	for _, fence := range []string{"```", "~~~"} {
		if strings.HasPrefix(rest, fence) {
			_, start = CutLine(body, len(body)-len(rest))
			if strings.HasSuffix(body[start:], fence) {
				body = strings.TrimRight(body, fence)
			}
		}
	}
	return body, start
}
