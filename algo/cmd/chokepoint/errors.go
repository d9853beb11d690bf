package main

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"chokepoint/algo/diagnostic"
)

// errWrongAnswer ends a command that has found a wrong answer and has already reported it.
var errWrongAnswer = errors.New("wrong answer")

// errAlreadyReported ends a command that has printed its errors itself.
var errAlreadyReported = errors.New("errors already reported")

// newUsageError returns an error about the command's flags or arguments.
func newUsageError(id diagnostic.MessageID, args ...diagnostic.Arg) error {
	return diagnostic.New(diagnostic.CodeInvalidArgument, id, args...)
}

// fileError is an error about a named file.
type fileError struct {
	name  string
	cause error
}

func (e *fileError) Error() string { return e.name + ": " + e.cause.Error() }
func (e *fileError) Unwrap() error { return e.cause }

// withFileName attaches a file name to err. It returns nil if err is nil.
func withFileName(name string, err error) error {
	if err == nil {
		return nil
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	if isStandardInput(name) {
		name = "<stdin>"
	}
	return &fileError{name, err}
}

// printError writes "file:line:column: message", and then the source line with a caret under the column.
func (c *console) printError(err error) {
	cause := diagnostic.FromError(err)
	prefix := "chokepoint"
	if file, ok := errors.AsType[*fileError](err); ok {
		prefix, cause = diagnostic.Escape(file.name), diagnostic.FromSystemError(file.cause)
	}
	text, span := c.printer.RenderDiagnostic(cause), cause.Span
	if span == nil {
		fmt.Fprintf(c.stderr, "%s: %s\n", prefix, text)
		return
	}
	fmt.Fprintf(c.stderr, "%s:%d:%d: %s\n", prefix, span.Line, span.Column, text)
	if span.Excerpt != "" {
		fmt.Fprintf(c.stderr, "    %s\n    %s^\n", span.Excerpt, strings.Repeat(" ", span.Caret))
	}
}
