// Package decode turns a file's bytes into text: it decompresses them, and decodes them to UTF-8.
package decode

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"chokepoint/algo/internal/format/scan"
)

// UTF8 is the name of the default encoding.
const UTF8 = "utf-8"

// Alternatives are the encodings that are offered for a text that is not UTF-8.
var Alternatives = []string{"gb18030", "windows-1252"}

// Decompress returns the content of a gzip file, which may have up to maxBytes. It returns any other file as it is.
func Decompress(file []byte, maxBytes int) ([]byte, error) {
	if !bytes.HasPrefix(file, []byte("\x1f\x8b")) {
		return file, nil
	}
	return decompressGzip(file, maxBytes)
}

// ToUTF8 returns a file's text with no byte-order mark. The encoding is a WHATWG label. If it is empty, a byte-order
// mark decides, and else UTF-8. Bytes that are invalid in UTF-8 are kept, so that a parser can tell where they are.
func ToUTF8(file []byte, encoding string) ([]byte, error) {
	if encoding == "" {
		return scan.Decode(file), nil
	}
	text, err := transcode(file, encoding)
	return bytes.TrimPrefix(text, []byte("\ufeff")), err
}

// FindDeclaredEncoding returns the encoding that an XML declaration or a DOT charset attribute names, or "". It ignores
// the declaration of a file that is valid UTF-8, since pasted text keeps its declaration and loses its encoding.
func FindDeclaredEncoding(file []byte) string {
	const maxPrefixBytes = 4 << 10
	prefix := strings.TrimSpace(string(file[:min(len(file), maxPrefixBytes)]))
	var value string
	if declaration, isXML := strings.CutPrefix(prefix, "<?xml"); isXML {
		declaration, _, _ = strings.Cut(declaration, ">")
		_, value, _ = strings.Cut(declaration, "encoding")
	} else if _, body, isDOT := strings.Cut(prefix, "graph"); isDOT && strings.Contains(body, "{") {
		_, value, _ = strings.Cut(body, "charset")
	}
	value, isAssigned := strings.CutPrefix(strings.TrimSpace(value), "=")
	words := strings.FieldsFunc(strings.ToLower(value), func(r rune) bool { return r <= ' ' || strings.ContainsRune(`"';,]}?`, r) })
	if !isAssigned || len(words) == 0 || strings.HasPrefix(words[0], "utf") || utf8.Valid(file) {
		return ""
	}
	// Graphviz has spellings of its own.
	return strings.NewReplacer("latin-1", "latin1", "big-5", "big5").Replace(words[0])
}

// FindInvalidByte returns the offset of the first byte of text that is not UTF-8, or -1.
func FindInvalidByte(text string) int {
	for offset, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[offset:], "\ufffd") {
			return offset
		}
	}
	return -1
}
