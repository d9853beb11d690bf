package analysis

import (
	"fmt"
	"strconv"
	"unicode/utf16"
)

// JSONOptions selects the optional keys of FormatJSON.
type JSONOptions struct {
	HasEdges bool
	// Each of these is omitted if it is nil.
	Disconnected, Path []int32
}

// FormatJSON returns one object on one line, with exact names.
func (r *Ranking) FormatJSON(options JSONOptions) Report {
	appendName := func(text []byte, v int32) []byte { return appendJSONString(text, r.Graph.RawName(v)) }
	appendTotals := func(text []byte, dominatedCount int, v int32) []byte {
		text = strconv.AppendInt(append(text, `,"dominated":`...), int64(dominatedCount), 10)
		return append(append(append(text, `,"retained":`...), FormatWeight(r.Retained(v))...), '}')
	}
	report := Report{newLiteralSection(`{"root":` + string(appendName(nil, 1)))}
	addArray := func(key string, vertices []int32, appendItem func([]byte, int32) []byte) {
		items := section{len(vertices), func(text []byte, index int) []byte {
			if index > 0 {
				text = append(text, ',')
			}
			return appendItem(text, vertices[index])
		}}
		report = append(report, newLiteralSection(`,"`+key+`":[`), items, newLiteralSection("]"))
	}
	addArray("vertices", r.Order, func(text []byte, v int32) []byte {
		text = appendName(append(text, `{"name":`...), v)
		text = appendJSONString(append(text, `,"label":`...), r.Graph.RawLabel(v))
		return appendTotals(appendName(append(text, `,"idom":`...), r.Tree.Node[v].Parent), r.DominatedCount(v), v)
	})
	if options.HasEdges {
		addArray("edges", r.ListCriticalHeads(), func(text []byte, v int32) []byte {
			text = appendName(append(text, `{"from":`...), r.GetTreeEdge(v).From)
			return appendTotals(appendName(append(text, `,"to":`...), r.GetTreeEdge(v).To), r.DominatedCount(v)+1, v)
		})
	}
	if options.Disconnected != nil {
		addArray("disconnected", options.Disconnected, appendName)
	}
	if options.Path != nil {
		addArray("path", options.Path, appendName)
	}
	return append(report, newLiteralSection("}\n"))
}

// appendJSONString escapes every nonprintable character, including those that encoding/json leaves to a terminal.
func appendJSONString(text []byte, value string) []byte {
	text = append(text, '"')
	for _, r := range value {
		switch {
		case r == '"' || r == '\\':
			text = append(text, '\\', byte(r))
		case strconv.IsPrint(r):
			text = append(text, string(r)...)
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				text = fmt.Appendf(text, `\u%04x`, unit)
			}
		}
	}
	return append(text, '"')
}
