package diagnostic_test

import (
	"errors"
	"fmt"
	"io"
	"testing"

	"chokepoint/algo/diagnostic"
)

func TestArgumentsAreRenderedByType(t *testing.T) {
	long := []int32{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}
	for expected, arg := range map[string]diagnostic.Arg{
		"a":                           diagnostic.Vertex(1),
		"a and b":                     diagnostic.VertexSet{1, 2},
		"a, b, c, d, e, f and g":      diagnostic.VertexSet(long[:7]),
		"a, b, c, d, e, f and 7 more": diagnostic.VertexSet(long),
		"b – a":                       diagnostic.UndirectedPath{2, 1},
		"a → b → c → d → e → (3 more) → i → j → k → l → m": diagnostic.DirectedPath(long),
		"1,234,567":      diagnostic.Count(1234567),
		"1234567":        diagnostic.Integer(1234567),
		`\x1b[0m\u202e`:  diagnostic.Literal("\x1b[0m\u202e"),
		`"{0}\n"`:        diagnostic.Quoted("{0}\n"),
		"x, y and z":     diagnostic.NewLiteralList("x", "y", "z"),
		"vertex":         diagnostic.TermVertex,
		"1 vertex":       diagnostic.TermVertex.Count(1),
		"2,000 vertices": diagnostic.TermVertex.Count(2000),
		"c":              diagnostic.NewMessage("syntax.verbatim", diagnostic.Vertex(3)),
	} {
		message := diagnostic.NewMessage("syntax.verbatim", arg).WithVertexNames(func(v int32) string { return string('a' + v - 1) })
		if actual := (diagnostic.Printer{}).Render(message); actual != expected {
			t.Errorf("%#v renders as %q, expected %q", arg, actual, expected)
		}
	}
}

func TestErrorHasPositionAndNotes(t *testing.T) {
	original := diagnostic.New(diagnostic.CodeSyntax, "syntax.verbatim", diagnostic.Vertex(1))
	annotated := original.WithSpan(&diagnostic.Span{Line: 3, Column: 4}).WithNote("syntax.verbatim", diagnostic.Vertex(2))
	named := annotated.WithVertexNames(func(v int32) string { return fmt.Sprint("v", v) })
	if original.Error() != "1" || annotated.Error() != "3:4: 1; 2" || named.Error() != "3:4: v1; v2" {
		t.Errorf("got %q, %q and %q", original, annotated, named)
	}
}

func TestFromError(t *testing.T) {
	cause := diagnostic.New(diagnostic.CodeLimitExceeded, "syntax.verbatim", diagnostic.Count(1))
	if actual := diagnostic.FromError(errors.Join(io.EOF, cause)); actual != cause {
		t.Errorf("a wrapped diagnostic gives %v", actual)
	}
	if actual := diagnostic.FromError(io.EOF); actual.Code != diagnostic.CodeSystem || actual.Error() != "EOF" {
		t.Errorf("a foreign error gives %+v", actual)
	}
}

func TestDisplayWidth(t *testing.T) {
	for text, expected := range map[string]int{"abc": 3, "１２　": 6, "北京 x": 6, "e\u0301": 1, "…": 1} {
		if actual := diagnostic.DisplayWidth(text); actual != expected {
			t.Errorf("DisplayWidth(%q) = %d, expected %d", text, actual, expected)
		}
	}
}
