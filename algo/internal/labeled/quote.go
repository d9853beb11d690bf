package labeled

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"chokepoint/algo/diagnostic"
)

// SplitNames splits a line into names at white space. A name that starts with a
// double quote runs to the closing one, and may hold Go's backslash escapes.
// Anywhere else, quotes and backslashes stand for themselves.
func SplitNames(line string) ([]string, error) {
	var names []string
	for line = TrimLeadingSpace(line); line != ""; line = TrimLeadingSpace(line) {
		name, rest, err := CutName(line)
		if err != nil {
			return nil, err
		}
		names, line = append(names, name), rest
	}
	return names, nil
}

// QuoteName returns name in a form that SplitNames parses: unchanged if possible,
// else in double quotes. The result is one line of printable characters.
//
// It does not escape spreadsheet formulas, since spreadsheets remove the quotes.
func QuoteName(name string) string {
	needsQuotes := func(r rune) bool { return r == ' ' || r == '"' || !strconv.IsPrint(r) }
	if name == "" || name[0] == '#' || strings.ContainsFunc(name, needsQuotes) || !utf8.ValidString(name) {
		return strconv.Quote(name)
	}
	return name
}

// CutName parses the name that starts s, which must not be empty.
func CutName(s string) (name, rest string, err error) {
	if s[0] != '"' {
		if end := strings.IndexFunc(s, IsSpace); end >= 0 {
			return s[:end], s[end:], nil
		}
		return s, "", nil
	}
	name, rest, err = CutQuotedName(s)
	if rest != "" && TrimLeadingSpace(rest) == rest {
		return "", "", diagnostic.New(diagnostic.CodeSyntax, "labeled.textAfterQuote")
	}
	return name, rest, err
}

// CutQuotedName parses the quoted name that starts s.
func CutQuotedName(s string) (name, rest string, err error) {
	end := FindClosingQuote(s)
	if end < 0 {
		return "", "", diagnostic.New(diagnostic.CodeSyntax, "labeled.unterminatedName")
	}
	return unescape(s[1:end]), s[end+1:], nil
}

// FindClosingQuote returns the offset of the quote that matches s[0], or -1.
func FindClosingQuote(s string) int {
	for i := 1; i < len(s); i++ {
		switch s[i] {
		case '\\':
			i++
		case '"':
			return i
		}
	}
	return -1
}

// unescape keeps a backslash that starts no escape, as in "C:\Program Files".
func unescape(s string) string {
	var out []byte
	for {
		offset := strings.IndexByte(s, '\\')
		if offset < 0 && out == nil {
			return s
		}
		if offset < 0 {
			return string(out) + s
		}
		out = append(out, s[:offset]...)
		switch r, multibyte, rest, err := strconv.UnquoteChar(s[offset:], '"'); {
		case err != nil:
			out, s = append(out, '\\'), s[offset+1:]
		case multibyte:
			out, s = utf8.AppendRune(out, r), rest
		default:
			out, s = append(out, byte(r)), rest
		}
	}
}

// IsSpace reports whether r is white space, including the zero-width spaces in text copied from web pages.
func IsSpace(r rune) bool {
	return unicode.IsSpace(r) || r == '\u200b' || r == '\u2060' || r == '\ufeff'
}

// TrimLeadingSpace removes the leading characters that satisfy IsSpace.
func TrimLeadingSpace(s string) string { return strings.TrimLeftFunc(s, IsSpace) }

// TrimSpace removes the leading and trailing characters that satisfy IsSpace.
func TrimSpace(s string) string { return strings.TrimFunc(s, IsSpace) }
