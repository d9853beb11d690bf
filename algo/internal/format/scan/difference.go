package scan

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"chokepoint/algo/diagnostic"
)

// FindFirstDifference returns an error with diagnostic.CodeStrict at the first byte where file differs from the ASCII
// text expected, which has the same numbers. The message names the rule that file breaks. It is nil if they are equal.
func FindFirstDifference(expected, file []byte) *diagnostic.Diagnostic {
	if text := Decode(file); string(text) != string(file) {
		return NewError(text, Range{}, diagnostic.CodeStrict, "scan.byteOrderMark")
	}
	offset := 0
	for offset < min(len(expected), len(file)) && expected[offset] == file[offset] {
		offset++
	}
	if offset == len(expected) && offset == len(file) {
		return nil
	}
	if offset > 0 && offset < len(file) && file[offset-1] == '0' && file[offset] == '0' { // 00 for 0
		offset--
	}
	_, size := utf8.DecodeRune(file[offset:])
	return (&diagnostic.Diagnostic{Code: diagnostic.CodeStrict, Message: describeDifference(expected, file, offset)}).
		WithSpan(NewSpan(file, Range{offset, offset + size}))
}

func describeDifference(expected, file []byte, offset int) diagnostic.Message {
	lineStart, lineEnd := LineStart(file, offset), LineEnd(file, offset)
	isBlankToLineEnd := len(bytes.TrimSpace(file[offset:lineEnd])) == 0
	switch found, size := utf8.DecodeRune(file[offset:]); {
	case size == 0:
		return diagnostic.NewMessage("scan.missingFinalLineEnd")
	case found == '\r':
		return diagnostic.NewMessage("scan.carriageReturn")
	case offset == lineStart && isBlankToLineEnd:
		return diagnostic.NewMessage("scan.emptyLine")
	case offset == 0 && IsTitle(file[:lineEnd]):
		return diagnostic.NewMessage("scan.title")
	case found == '\t':
		return diagnostic.NewMessage("scan.tab")
	case found >= utf8.RuneSelf:
		return diagnostic.NewMessage("scan.nonASCII", diagnostic.Literal(fmt.Sprintf("U+%04X", found)))
	case found == '0':
		return diagnostic.NewMessage("scan.leadingZero")
	case found == '+':
		return diagnostic.NewMessage("scan.plusSign")
	case found == '-':
		return diagnostic.NewMessage("scan.negativeZero")
	case found == ' ' && offset == lineStart:
		return diagnostic.NewMessage("scan.leadingSpace")
	case found == ' ' && isBlankToLineEnd, found == '\n' && file[offset-1] == ' ':
		return diagnostic.NewMessage("scan.trailingSpace")
	case found == ' ' && offset < len(expected) && expected[offset] == '\n':
		return diagnostic.NewMessage("scan.missingLineEnd")
	case found == ' ':
		return diagnostic.NewMessage("scan.repeatedSpace")
	case found == '\n':
		return diagnostic.NewMessage("scan.earlyLineEnd")
	default:
		return diagnostic.NewMessage("scan.extraCharacter", diagnostic.Quoted(string(found)))
	}
}
