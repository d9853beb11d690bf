package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"unicode/utf16"
)

// writeEscapedJSON writes value as one line of JSON. Unlike encoding/json, it escapes every nonprintable character,
// such as DEL, C1 controls and bidirectional overrides, which a terminal would interpret.
func writeEscapedJSON(out io.Writer, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	escaped := make([]byte, 0, len(text)+1)
	for _, r := range string(text) {
		if strconv.IsPrint(r) {
			escaped = append(escaped, string(r)...)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
	}
	_, err = out.Write(append(escaped, '\n'))
	return err
}
