package graphml

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"unicode/utf8"
)

type tokenKind uint8

const (
	tokenIgnored tokenKind = iota // a comment, a directive or a processing instruction
	tokenStart
	tokenEnd
	tokenText
)

// maxAttributes bounds the attributes of a tag, which encoding/xml allocates together, at many times their size.
const maxAttributes = 10_000

var errAttributeLimit = errors.New("tag exceeds maxAttributes")

type attribute struct{ name, value string }

// tokenizer yields the tokens and the errors of xml.Decoder.Token, without resolving namespaces. It scans plain tags
// and text itself, with no allocation, and passes every other token to encoding/xml.
type tokenizer struct {
	text   string
	offset int // of the first byte after the current token

	kind       tokenKind
	name       string      // of a start tag, with its prefix
	attributes []attribute // of a start tag
	data       string      // of a text
	hasRawCR   bool        // data has line ends that are not yet normalized

	openNames     []string
	isSelfClosing bool // the current token is a start tag that implies its end tag
}

// advance scans the next token. It returns io.EOF at the end of a well-formed text.
func (t *tokenizer) advance() error {
	switch {
	case t.isSelfClosing:
		t.kind, t.isSelfClosing = tokenEnd, false
		return nil
	case t.offset == len(t.text):
		return t.findNestingError("")
	case t.text[t.offset] != '<':
		if t.scanText() {
			return nil
		}
	case t.scanStartTag() || t.scanEndTag():
		return nil
	}
	return t.decodeToken()
}

// The classes of bytes.
const (
	classNameStart = 1 << iota
	className
	classSpace
	classPlain // ASCII that stands for itself in both text and attribute values
)

var byteClasses = func() (classes [256]uint8) {
	for c := range byte(utf8.RuneSelf) {
		switch {
		case (c|0x20)-'a' < 26 || c == '_':
			classes[c] = classNameStart | className
		case c-'0' <= 9 || c == '.' || c == '-':
			classes[c] = className
		case c == ' ' || c == '\t' || c == '\n' || c == '\r':
			classes[c] = classSpace
		}
		if (c >= ' ' || c == '\t' || c == '\n') && strings.IndexByte(`<>&"'`, c) < 0 {
			classes[c] |= classPlain
		}
	}
	return classes
}()

// skipClass returns the offset of the first byte at or after offset that is not in class.
func skipClass(text string, offset int, class uint8) int {
	for offset < len(text) && byteClasses[text[offset]]&class != 0 {
		offset++
	}
	return offset
}

// getByte returns text[offset], or 0 past the end.
func getByte(text string, offset int) byte {
	if offset < len(text) {
		return text[offset]
	}
	return 0
}

// skipCharacters skips plain bytes and valid non-ASCII characters, and any quotation mark but delimiter.
func skipCharacters(text string, offset int, delimiter byte) int {
	for {
		offset = skipClass(text, offset, classPlain)
		c := getByte(text, offset)
		if c == delimiter || c < utf8.RuneSelf && c != '"' && c != '\'' {
			return offset
		}
		r, size := utf8.DecodeRuneInString(text[offset:])
		if utf8.RuneError <= r && r <= 0xffff {
			return offset
		}
		offset += size
	}
}

// The scan methods take a whole token or nothing, and report which.

func (t *tokenizer) scanText() bool {
	end, hasCR := skipCharacters(t.text, t.offset, '<'), false
	for getByte(t.text, end) == '\r' {
		end, hasCR = skipCharacters(t.text, end+1, '<'), true
	}
	if getByte(t.text, end) != '<' {
		return false
	}
	t.kind, t.data, t.hasRawCR, t.offset = tokenText, t.text[t.offset:end], hasCR, end
	return true
}

func (t *tokenizer) scanStartTag() bool {
	text, start := t.text, t.offset+1
	if byteClasses[getByte(text, start)]&classNameStart == 0 {
		return false
	}
	offset := skipClass(text, start, className)
	if getByte(text, offset) == ':' {
		offset = skipClass(text, offset+1, className)
	}
	t.name, t.attributes = text[start:offset], t.attributes[:0]
	for len(t.attributes) < maxAttributes {
		start = skipClass(text, offset, classSpace)
		c := getByte(text, start)
		if c == '>' {
			t.offset = start + len(">")
			t.kind, t.openNames = tokenStart, append(t.openNames, t.name)
			return true
		}
		if c == '/' && getByte(text, start+1) == '>' {
			t.kind, t.isSelfClosing, t.offset = tokenStart, true, start+len("/>")
			return true
		}
		equals := skipClass(text, start, className)
		quote := getByte(text, equals+1)
		if byteClasses[c]&classNameStart == 0 || getByte(text, equals) != '=' || quote != '"' && quote != '\'' {
			return false
		}
		if offset = skipCharacters(text, equals+2, quote); getByte(text, offset) != quote {
			return false
		}
		t.attributes = append(t.attributes, attribute{text[start:equals], text[equals+2 : offset]})
		offset++
	}
	return false
}

func (t *tokenizer) scanEndTag() bool {
	last := len(t.openNames) - 1
	if last < 0 || getByte(t.text, t.offset+1) != '/' {
		return false
	}
	start := t.offset + len("</")
	end := start + len(t.openNames[last])
	if getByte(t.text, end) != '>' || t.text[start:end] != t.openNames[last] {
		return false
	}
	t.kind, t.openNames, t.offset = tokenEnd, t.openNames[:last], end+1
	return true
}

// decodeToken is the slow path, which takes any one token.
func (t *tokenizer) decodeToken() error {
	rest := t.text[t.offset:]
	if first := getByte(rest, 1); rest[0] == '<' && first != '!' && first != '?' {
		if tag, _, _ := strings.Cut(rest[1:], "<"); strings.Count(tag, "=") > maxAttributes {
			return errAttributeLimit
		}
	}
	decoder := xml.NewDecoder(strings.NewReader(rest))
	// The text is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	token, err := decoder.RawToken()
	t.kind, t.offset = tokenIgnored, t.offset+int(decoder.InputOffset())
	switch token := token.(type) {
	case xml.CharData:
		t.kind, t.data, t.hasRawCR = tokenText, string(token), false
	case xml.StartElement:
		t.kind, t.name, t.attributes = tokenStart, joinName(token.Name), t.attributes[:0]
		for _, a := range token.Attr {
			t.attributes = append(t.attributes, attribute{joinName(a.Name), a.Value})
		}
		if t.isSelfClosing = strings.HasSuffix(t.text[:t.offset], "/>"); !t.isSelfClosing {
			t.openNames = append(t.openNames, t.name)
		}
	case xml.EndElement:
		last, name := len(t.openNames)-1, joinName(token.Name)
		if last < 0 || t.openNames[last] != name {
			return t.findNestingError("</" + name + ">")
		}
		t.kind, t.openNames = tokenEnd, t.openNames[:last]
	}
	return err
}

// findNestingError returns the error of encoding/xml for a text that ends with suffix in the innermost open element.
func (t *tokenizer) findNestingError(suffix string) (err error) {
	if last := len(t.openNames) - 1; last >= 0 {
		suffix = "<" + t.openNames[last] + ">" + suffix
	}
	for decoder := xml.NewDecoder(strings.NewReader(suffix)); err == nil; {
		_, err = decoder.Token()
	}
	return err
}

func joinName(name xml.Name) string {
	if name.Space == "" {
		return name.Local
	}
	return name.Space + ":" + name.Local
}

// getLocalName returns the name of a start tag without its prefix.
func (t *tokenizer) getLocalName() string {
	for i := range len(t.name) - 1 {
		if t.name[i] == ':' && i > 0 {
			return t.name[i+1:]
		}
	}
	return t.name
}

// getText returns the value of a text, with LF for each line end.
func (t *tokenizer) getText() string {
	if !t.hasRawCR {
		return t.data
	}
	return strings.ReplaceAll(strings.ReplaceAll(t.data, "\r\n", "\n"), "\r", "\n")
}

// findAttribute returns the value of a start tag's attribute. It may alias the text.
func (t *tokenizer) findAttribute(name string) (value string, isPresent bool) {
	for i := range t.attributes {
		if a := &t.attributes[i]; a.name == name {
			return a.value, true
		}
	}
	return "", false
}
