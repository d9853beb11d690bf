package dot

import (
	"strings"
	"unicode/utf8"

	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
)

// tokenKind is the kind of a token. The kind of a punctuation mark is its byte.
type tokenKind byte

const (
	tokenEnd tokenKind = iota
	tokenError
	tokenID
	tokenDirectedEdge   // ->
	tokenUndirectedEdge // --
	tokenStrict
	tokenGraph
	tokenDigraph
	tokenSubgraph
	tokenNode
	tokenEdge
)

var keywords = [...]string{
	tokenStrict: "strict", tokenGraph: "graph", tokenDigraph: "digraph",
	tokenSubgraph: "subgraph", tokenNode: "node", tokenEdge: "edge",
}

// token is Text[start:end]. An ID includes every part of a concatenation, "a" + "b".
type token struct {
	start, end int32
	kind       tokenKind
}

// lexer splits DOT into tokens by Graphviz's rules.
type lexer struct {
	*source.Reader
	offset int   // of the first byte after token
	token  token // the current token
	err    error // the cause of a tokenError
	// pending holds the tokens after token that a lookahead has already scanned.
	pending []token
}

// advance scans the next token. It must not be called at a tokenError.
func (l *lexer) advance() {
	if len(l.pending) > 0 {
		l.token, l.offset, l.pending = l.pending[0], int(l.pending[0].end), l.pending[1:]
		return
	}
	l.token.kind = tokenError
	if l.skipSpaceAndComments() {
		l.token.start = int32(l.offset)
		l.token.kind = l.scanToken()
		l.token.end = int32(l.offset)
	}
}

// accept advances if the current token has the given kind, and reports whether it did.
func (l *lexer) accept(kind tokenKind) bool {
	if l.token.kind != kind {
		return false
	}
	l.advance()
	return true
}

// skipSpaceAndComments returns false, and sets l.err, at an unterminated comment.
func (l *lexer) skipSpaceAndComments() bool {
	for text := l.Text; l.offset < len(text); {
		switch c := text[l.offset]; {
		case c > '/' && c < utf8.RuneSelf:
			return true
		case c == ' ' || '\t' <= c && c <= '\r':
			l.offset++
		case c == '#' || c == '/' && strings.HasPrefix(text[l.offset:], "//"):
			_, l.offset = source.CutLine(text, l.offset)
		case c == '/' && strings.HasPrefix(text[l.offset:], "/*"):
			length := strings.Index(text[l.offset+2:], "*/")
			if length < 0 {
				l.err = l.NewSyntaxError(l.offset, "dot.unterminatedComment")
				return false
			}
			l.offset += length + len("/**/")
		case c < utf8.RuneSelf:
			return true
		default:
			r, size := utf8.DecodeRuneInString(text[l.offset:])
			if !labeled.IsSpace(r) {
				return true
			}
			l.offset += size
		}
	}
	return true
}

func (l *lexer) scanToken() tokenKind {
	rest := l.Text[l.offset:]
	if rest == "" {
		return tokenEnd
	}
	switch rest[0] {
	case '{', '}', '[', ']', ';', ',', '=', ':':
		l.offset++
		return tokenKind(rest[0])
	case '"', '<':
		return l.scanStrings()
	case '-', '.', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9':
		if strings.HasPrefix(rest, "->") {
			l.offset += 2
			return tokenDirectedEdge
		}
		if strings.HasPrefix(rest, "--") {
			l.offset += 2
			return tokenUndirectedEdge
		}
		if length := measureNumeral(rest); length > 0 {
			if strings.HasPrefix(rest[length:], ".") || measureIdentifier(rest[length:]) > 0 {
				l.WarnAtLine(l.offset, "dot.splitNumeral")
			}
			l.offset += length
			return tokenID
		}
	}
	length := measureIdentifier(rest)
	if length == 0 {
		l.err = l.NewSyntaxError(l.offset, "dot.unexpectedCharacter", source.CloneQuoted(rest[:1]))
		return tokenError
	}
	l.offset += length
	return classifyIdentifier(rest[:length])
}

func classifyIdentifier(identifier string) tokenKind {
	if identifier[len(identifier)-1] <= '9' { // no keyword ends in a digit
		return tokenID
	}
	for kind := tokenStrict; kind <= tokenEdge; kind++ {
		if len(identifier) == len(keywords[kind]) && strings.EqualFold(identifier, keywords[kind]) {
			return kind
		}
	}
	return tokenID
}

// measureIdentifier returns the length of the run of letters, digits, underscores and non-ASCII characters that starts s.
// As in Graphviz, a non-ASCII space between two such characters is part of the name. One at the end is not, since
// pasted text has no-break spaces between tokens.
func measureIdentifier(s string) (length int) {
	for offset := 0; offset < len(s); {
		switch c := s[offset]; {
		case c-'0' <= 9 || (c|0x20)-'a' < 26 || c == '_':
			offset++
			length = offset
		case c < utf8.RuneSelf:
			return length
		default:
			r, size := utf8.DecodeRuneInString(s[offset:])
			if !labeled.IsSpace(r) {
				length = offset + size
			} else if length == 0 || classifyIdentifier(s[:length]) != tokenID {
				return length
			}
			offset += size
		}
	}
	return length
}

// measureNumeral returns the length of the numeral that starts s, or 0.
func measureNumeral(s string) int {
	length, hasDigit, hasPoint := 0, false, false
	for ; length < len(s); length++ {
		if c := s[length]; c-'0' <= 9 {
			hasDigit = true
		} else if c == '.' && !hasPoint {
			hasPoint = true
		} else if c != '-' || length > 0 {
			break
		}
	}
	if !hasDigit {
		return 0
	}
	return length
}

// scanStrings scans a quoted or HTML string, and any that + concatenates to it.
func (l *lexer) scanStrings() tokenKind {
	for {
		end := findStringEnd(l.Text[l.offset:])
		if end < 0 {
			if l.Text[l.offset] == '"' {
				l.err = l.NewSyntaxError(l.offset, "dot.unterminatedString")
			} else {
				l.err = l.NewSyntaxError(l.offset, "dot.unterminatedHTML")
			}
			return tokenError
		}
		l.offset += end + 1
		lookahead := lexer{Reader: l.Reader, offset: l.offset}
		if !lookahead.skipPlus() {
			return tokenID
		}
		if l.offset = lookahead.offset; l.offset == len(l.Text) || l.Text[l.offset] != '"' && l.Text[l.offset] != '<' {
			l.err = l.NewSyntaxError(l.offset, "dot.expectedString")
			return tokenError
		}
	}
}

// skipPlus skips a + with the white space and comments around it, and reports whether there was one.
func (l *lexer) skipPlus() bool {
	if !l.skipSpaceAndComments() || !strings.HasPrefix(l.Text[l.offset:], "+") {
		return false
	}
	l.offset++
	return l.skipSpaceAndComments()
}

// findStringEnd returns the offset of the quote or > that closes the string that starts s, or -1.
func findStringEnd(s string) int {
	if s[0] == '"' {
		return labeled.FindClosingQuote(s)
	}
	depth := 0
	for i := range len(s) {
		switch s[i] {
		case '<':
			depth++
		case '>':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}

// decodeID returns the value of an ID. It allocates only for a concatenation, a backslash or a CR.
func (l *lexer) decodeID(id token) string {
	raw := l.Text[id.start:id.end]
	if raw[0] != '"' && raw[0] != '<' {
		return raw
	}
	if findStringEnd(raw) == len(raw)-1 {
		return unquoteString(raw)
	}
	var value strings.Builder
	parts := lexer{Reader: l.Reader, offset: int(id.start)}
	for hasMore := true; hasMore; hasMore = parts.offset < int(id.end) && parts.skipPlus() {
		length := findStringEnd(l.Text[parts.offset:]) + 1
		value.WriteString(unquoteString(l.Text[parts.offset : parts.offset+length]))
		parts.offset += length
	}
	return value.String()
}

// isHTML reports whether id is a single HTML string.
func (l *lexer) isHTML(id token) bool {
	raw := l.Text[id.start:id.end]
	return raw[0] == '<' && findStringEnd(raw) == len(raw)-1
}

// unquoteString removes the delimiters. In quotes, only \" and a line continuation are escapes; label escapes are expanded later.
func unquoteString(raw string) string {
	s := raw[1 : len(raw)-1]
	if strings.Contains(s, "\r") {
		s = strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
	}
	if raw[0] == '<' || !strings.Contains(s, `\`) {
		return s
	}
	out := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		if s[i] != '\\' {
			out = append(out, s[i])
			continue
		}
		i++
		if continued := strings.TrimLeft(s[i:], " \t\u00a0"); strings.HasPrefix(continued, "\n") {
			i = len(s) - len(continued)
		} else if s[i] == '"' {
			out = append(out, '"')
		} else {
			out = append(out, '\\', s[i])
		}
	}
	return string(out)
}
