package labeled

import (
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"

	"chokepoint/algo/diagnostic"
)

// viewName returns v's name without copying it. The buffer is append-only, so the result never changes.
func (n *nameTable) viewName(v int32) string {
	name := n.nameBytes(v)
	return unsafe.String(unsafe.SliceData(name), len(name))
}

// FindInvalidName returns the first name or label that is not valid UTF-8, or "".
func (g *Graph) FindInvalidName() string {
	for v := int32(1); int(v) <= g.names.len(); v++ {
		if !utf8.Valid(g.names.nameBytes(v)) {
			return g.Name(v)
		}
	}
	for _, label := range g.labels {
		if !utf8.ValidString(label) {
			return label
		}
	}
	return ""
}

// WarnSimilarNames adds a warning for the first two names that differ only in case, outer spaces or a trailing ".0".
func (g *Graph) WarnSimilarNames() {
	var normalizedNames nameTable // of the names that appendNormalizedName may change
	var vertices []int32          // by number in normalizedNames, less 1
	var buffer []byte
	for v := int32(1); int(v) <= g.names.len(); v++ {
		name := g.names.viewName(v)
		if isNormalized(name) {
			continue
		}
		buffer = appendNormalizedName(buffer[:0], name)
		normalized := unsafe.String(unsafe.SliceData(buffer), len(buffer))
		other := g.names.find(normalized)
		if other == 0 {
			if number := normalizedNames.intern(normalized); int(number) <= len(vertices) {
				other = vertices[number-1]
			} else {
				vertices = append(vertices, v)
			}
		}
		if other != 0 && other != v {
			g.Warnings = append(g.Warnings, newSimilarNamesWarning(g.Name(min(v, other)), g.Name(max(v, other))))
			return
		}
	}
}

// isNormalized is a fast, sufficient test that appendNormalizedName would not change name.
func isNormalized(name string) bool {
	for i := range len(name) {
		if c := name[i]; c-'A' < 26 || c >= utf8.RuneSelf {
			return false
		}
	}
	return name == "" || name[0] > ' ' && name[len(name)-1] > ' ' && trimZeroFraction(name) == name
}

func appendNormalizedName(buffer []byte, name string) []byte {
	for _, r := range trimZeroFraction(TrimSpace(name)) {
		buffer = utf8.AppendRune(buffer, unicode.ToLower(r))
	}
	return buffer
}

// trimZeroFraction turns "2.0" into "2", but keeps a version such as "v1.0".
func trimZeroFraction(name string) string {
	if integer, hasFraction := strings.CutSuffix(name, ".0"); hasFraction && strings.TrimLeft(integer, "-0123456789") == "" {
		return integer
	}
	return name
}

func newSimilarNamesWarning(first, second string) *diagnostic.Diagnostic {
	var id diagnostic.MessageID
	switch {
	case TrimSpace(first) == TrimSpace(second):
		id = "labeled.namesDifferInSpaces"
	case strings.EqualFold(TrimSpace(first), TrimSpace(second)):
		id = "labeled.namesDifferInCase"
	default:
		id = "labeled.namesDifferInFraction"
	}
	return diagnostic.NewWarning(diagnostic.CodeImport, id, diagnostic.Quoted(first), diagnostic.Quoted(second))
}
