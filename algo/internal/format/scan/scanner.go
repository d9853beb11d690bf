// Package scan tokenizes and formats integers, and converts byte offsets to spans.
//
// Next is the slow path: it handles every accepted separator and digit. ReadPairs and ReadLists are
// fast paths for plain ASCII, and stop at the first byte that needs Next.
package scan

import (
	"bytes"
	"unicode"
	"unicode/utf8"
	"unsafe"
)

// Kind classifies a Token.
type Kind uint8

// The kinds of Token.
const (
	KindEnd    Kind = iota // no more text
	KindNumber             // an integer with an optional sign
	KindWord               // anything else
)

// MaxValue is the magnitude at which Token.Value saturates.
const MaxValue = 1e18

// maxTokenBytes is the length after which an invalid token is no longer classified.
const maxTokenBytes = 400

// Token is a run of characters between separators.
type Token struct {
	Range
	Kind       Kind
	Value      int
	StartsLine bool // no token precedes it on its line
}

// Scanner reads tokens from a decoded text. Copy it to look ahead.
type Scanner struct {
	Text   []byte
	Offset int // just past the last token read
}

// Next returns the next token.
func (s *Scanner) Next() Token {
	t := Token{StartsLine: s.Offset == 0}
	t.StartsLine = s.skipSeparators() || t.StartsLine
	t.Start = s.Offset
	if s.Offset < len(s.Text) {
		s.readToken(&t)
	}
	t.End = s.Offset
	return t
}

// Peek returns the next token without consuming it.
func (s Scanner) Peek() Token { return s.Next() }

// Slice returns the text of a range.
func (s *Scanner) Slice(at Range) string { return string(s.Text[at.Start:at.End]) }

type characterClass uint8

const (
	classOther characterClass = iota
	classDigit
	classSeparator
	classLineBreak
	classInvisible
	classPlus
	classMinus
)

// Quotation marks come from spreadsheets, and backticks from Markdown.
var asciiClass = [256]characterClass{
	'0': classDigit, '1': classDigit, '2': classDigit, '3': classDigit, '4': classDigit, '5': classDigit, '6': classDigit, '7': classDigit, '8': classDigit, '9': classDigit,
	' ': classSeparator, '\t': classSeparator, '\v': classSeparator, '\f': classSeparator, ',': classSeparator, ';': classSeparator, '"': classSeparator, '`': classSeparator,
	'\n': classLineBreak, '\r': classLineBreak, '+': classPlus, '-': classMinus,
}

const ctrlZ = 0x1a

// classifyCharacter classifies the character at s.Offset. value is meaningful only for a digit.
func (s *Scanner) classifyCharacter() (c characterClass, value, size int) {
	if b := s.Text[s.Offset]; b < utf8.RuneSelf {
		if c = asciiClass[b]; c != classOther {
			return c, int(b - '0'), 1
		}
	}
	rest := s.Text[s.Offset:]
	r, size := utf8.DecodeRune(rest)
	switch {
	case '０' <= r && r <= '９':
		return classDigit, int(r - '０'), size
	case unicode.IsSpace(r), r == '，', r == '；', r == '、':
		return classSeparator, 0, size
	case unicode.Is(unicode.Cf, r):
		return classInvisible, 0, size
	case r == '−', r == '－':
		return classMinus, 0, size
	case r == '＋':
		return classPlus, 0, size
	case bytes.HasPrefix(rest, []byte("~~~")):
		return classSeparator, 0, len(rest) - len(bytes.TrimLeft(rest, "~"))
	case r == ctrlZ && len(bytes.TrimLeftFunc(rest[1:], unicode.IsSpace)) == 0:
		return classSeparator, 0, size
	}
	return classOther, 0, size
}

// skipSeparators advances to the next token, and reports whether it passed a line break.
func (s *Scanner) skipSeparators() (passedLineBreak bool) {
	for s.Offset < len(s.Text) {
		c, _, size := s.classifyCharacter()
		if c != classSeparator && c != classLineBreak && c != classInvisible {
			break
		}
		passedLineBreak = passedLineBreak || c == classLineBreak
		s.Offset += size
	}
	return passedLineBreak
}

// readToken consumes one token, ignoring invisible characters within it.
func (s *Scanner) readToken(t *Token) {
	sign, digits, otherCount := 1, 0, 0
	for s.Offset < len(s.Text) {
		c, value, size := s.classifyCharacter()
		if c == classSeparator || c == classLineBreak {
			break
		}
		switch {
		case c == classDigit:
			digits++
			t.Value = min(min(t.Value, MaxValue/10)*10+value, MaxValue)
		case c == classMinus && s.Offset == t.Start:
			sign = -1
		case c != classInvisible && (c != classPlus || s.Offset > t.Start):
			otherCount++
		}
		s.Offset += size
		if s.Offset-t.Start > maxTokenBytes && (otherCount > 0 || t.Value == MaxValue) {
			s.skipToASCIISeparator()
			break
		}
	}
	t.Kind, t.Value = KindNumber, sign*t.Value
	if digits == 0 || otherCount > 0 {
		t.Kind, t.Value = KindWord, 0
	}
}

// skipToASCIISeparator skips the rest of an invalid token, which may be a whole file, without decoding it.
func (s *Scanner) skipToASCIISeparator() {
	for i, b := range s.Text[s.Offset:] {
		if c := asciiClass[b]; c == classSeparator || c == classLineBreak {
			s.Offset += i
			return
		}
	}
	s.Offset = len(s.Text)
}

// CountNumbers returns how many separate runs of digits a text holds.
func CountNumbers(text []byte) int {
	count, inNumber := 0, false
	for _, r := range unsafe.String(unsafe.SliceData(text), len(text)) { // a conversion would copy the text
		isDigit := '0' <= r && r <= '9' || r >= utf8.RuneSelf && unicode.IsDigit(r)
		if isDigit && !inNumber {
			count++
		}
		inNumber = isDigit
	}
	return count
}
