package exports

import (
	"strconv"
	"strings"

	"chokepoint/algo/app"
)

// encodeRows returns the fields of each row in the order of their declaration, each terminated by a NUL byte.
// web/src/engine/rows.ts decodes them. Through vert, a viewport of rows takes as long as solving dominators.
func encodeRows(rows []app.Row) []byte {
	var encoded []byte
	for _, row := range rows {
		for _, field := range []string{strconv.Itoa(row.Number), row.Query, strconv.Itoa(row.Answer), row.Actual, strconv.FormatBool(row.IsMismatch)} {
			encoded = append(append(encoded, strings.ReplaceAll(field, "\x00", "␀")...), 0)
		}
	}
	return encoded
}
