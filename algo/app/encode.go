//go:build !core

package app

import "chokepoint/algo/internal/format/decode"

// EncodeText returns a UTF-8 text in the given encoding. If the encoding lacks one of the text's characters, it returns
// UTF-8 with a byte-order mark, which loses nothing.
func EncodeText(text []byte, encoding string) []byte {
	if encoded, err := decode.FromUTF8(text, encoding); err == nil {
		return encoded
	}
	return append([]byte("\ufeff"), text...)
}
