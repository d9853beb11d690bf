package dot

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/labeled"
)

// maxGraphNameBytes bounds the text that \G adds to all labels together, which can be 400 times the size of the escapes.
const maxGraphNameBytes = 64 << 20

// labelExpander expands the backslash escapes of labels.
type labelExpander struct {
	graphName       string
	graphNameLength int // in characters
	addedBytes      int // by \G, in all labels
}

// setLabels converts each label to one line of plain text, once for all the vertices that share it.
func (p *parser) setLabels(graphName string) error {
	graphName = labeled.NormalizeLabel(graphName)
	expander := labelExpander{graphName: graphName, graphNameLength: utf8.RuneCountInString(graphName)}
	cache := map[nodeAttributes]string{}
	for v, node := range p.nodes {
		if v == 0 || node.label.kind != tokenID {
			continue
		}
		node.weight = token{}
		line, isCached := cache[node]
		if !isCached {
			label, isHTML := p.decodeID(node.label), p.isHTML(node.label)
			if isHTML {
				label = stripTags(label)
			}
			line = labeled.NormalizeLabel(decodeEntities(expander.expandEscapes(label, node.isRecord == optionalTrue && !isHTML, isHTML)))
			if expander.addedBytes > maxGraphNameBytes {
				return p.NewLimitError(int(node.label.start), "dot.graphNameLimit", diagnostic.Count(maxGraphNameBytes>>20))
			}
			cache[node] = line
		}
		p.SetLabel(int32(v), line)
	}
	return nil
}

// expandEscapes stops where the rest would be truncated. Each field of a record becomes a line, without its <port>.
func (e *labelExpander) expandEscapes(label string, isRecord, isHTML bool) string {
	if !isRecord && !strings.Contains(label, `\`) {
		return label
	}
	const maxBytes = 1 << 16 // far longer than a first line
	var out strings.Builder
	inPort, addedLength := false, 0
	for i := 0; i < len(label) && out.Len() < maxBytes && addedLength <= labeled.MaxLabelLength; i++ {
		replacement := label[i : i+1]
		switch c := label[i]; {
		case c == '\\' && i+1 < len(label) && (!isHTML || label[i+1] == 'N' || label[i+1] == 'G'):
			i++
			replacement = expandEscape(label[i:i+1], e.graphName)
			if label[i] == 'G' && !inPort {
				addedLength += e.graphNameLength
				e.addedBytes += len(e.graphName)
			}
		case isRecord && (c == '<' || c == '>'):
			inPort, replacement = c == '<', ""
		case isRecord && (c == '{' || c == '}' || c == '|'):
			inPort, replacement = false, "\n"
		case isRecord && c == '\n':
			replacement = ""
		}
		if !inPort {
			out.WriteString(replacement)
		}
	}
	return out.String()
}

func expandEscape(letter, graphName string) string {
	switch letter {
	case "n", "l", "r":
		return "\n"
	case "N":
		return labeled.NamePlaceholder
	case "G":
		return graphName
	}
	return letter
}

// stripTags returns an HTML label's text, with a line for each break and table cell.
func stripTags(label string) string {
	var out strings.Builder
	for label != "" {
		text, rest, _ := strings.Cut(label, "<")
		out.WriteString(strings.ReplaceAll(text, "\n", " "))
		terminator := ">"
		if strings.HasPrefix(rest, "!--") {
			terminator = "-->"
		}
		var tag string
		tag, label, _ = strings.Cut(rest, terminator)
		if end := strings.IndexAny(tag, " \t\n/"); end > 0 {
			tag = tag[:end]
		}
		if strings.EqualFold(tag, "br") || strings.EqualFold(tag, "/td") {
			out.WriteByte('\n')
		}
	}
	return out.String()
}

// decodeEntities decodes numeric character references and the common named ones, and leaves the others unchanged.
func decodeEntities(label string) string {
	const maxEntityBytes = len("#x10FFFF;")
	var out strings.Builder
	for {
		text, rest, found := strings.Cut(label, "&")
		if !found && out.Len() == 0 {
			return text
		}
		out.WriteString(text)
		if !found {
			return out.String()
		}
		name, _, closed := strings.Cut(rest[:min(len(rest), maxEntityBytes)], ";")
		if r := decodeEntity(name); closed && r != 0 {
			out.WriteRune(r)
			label = rest[len(name)+1:]
		} else {
			out.WriteByte('&')
			label = rest
		}
	}
}

var entities = [...]struct {
	name string
	r    rune
}{
	{"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}, {"nbsp", ' '},
	{"ndash", '–'}, {"mdash", '—'}, {"hellip", '…'}, {"larr", '←'}, {"rarr", '→'}, {"le", '≤'}, {"ge", '≥'}, {"ne", '≠'},
}

// decodeEntity returns the character that &name; stands for, or 0.
func decodeEntity(name string) rune {
	if digits, isNumeric := strings.CutPrefix(name, "#"); isNumeric {
		base := 10
		if hex, isHex := strings.CutPrefix(strings.ToLower(digits), "x"); isHex {
			digits, base = hex, 16
		}
		if code, err := strconv.ParseUint(digits, base, 21); err == nil {
			return rune(code)
		}
	}
	for _, e := range entities {
		if e.name == name {
			return e.r
		}
	}
	return 0
}
