package scan

import (
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a file's text as UTF-8 with no byte-order mark. Offsets in
// this package are offsets into that text.
func Decode(file []byte) []byte {
	if len(file) == 0 || file[0] < utf8.RuneSelf {
		return file // the decoder would only copy it, which costs as much as scanning it
	}
	// These decoders replace what is malformed, and so never fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	return text
}
