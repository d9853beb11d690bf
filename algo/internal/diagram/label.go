package diagram

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"chokepoint/algo/diagnostic"
)

// maxLabelCharacters limits a line of a label on screen. An export has no limit.
const maxLabelCharacters = 28

// formatLabel returns one or two lines of text, not truncated.
func (w *dotWriter) formatLabel(target node) []string {
	if target.vertexCount == 1 {
		lines := []string{fmt.Sprint(w.names.ID(target.topVertex))}
		if label := w.names.Label(target.topVertex); label != "" {
			lines = append(lines, label)
		}
		return lines
	}
	lines := []string{w.printer.Sprint("diagram.collapsedCount", diagnostic.Count(target.vertexCount))}
	if target.isPartlyCounted() {
		lines = append(lines, w.printer.Sprint("diagram.countedCount", diagnostic.Count(target.countedVertices)))
	}
	return lines
}

// truncateLines removes the middle of a long line, since qualified names and paths differ mostly at their ends.
func truncateLines(lines []string) []string {
	const headLength = 10
	truncated := slices.Clone(lines)
	for i, line := range lines {
		if runes := []rune(line); len(runes) > maxLabelCharacters {
			truncated[i] = string(runes[:headLength]) + "…" + string(runes[len(runes)-(maxLabelCharacters-headLength-1):])
		}
	}
	return truncated
}

// estimateTextWidth returns the width of text in inches, at 14 points in a sans-serif font. Graphviz cannot measure
// it, since it has no access to the browser's fonts.
func estimateTextWidth(text string) (width float64) {
	for _, r := range diagnostic.Escape(text) {
		switch {
		case strings.ContainsRune("mwMW@%…", r):
			width += 0.18
		case strings.ContainsRune("fijlrtI.,:;'!|/ ()[]-", r):
			width += 0.065
		case unicode.IsUpper(r):
			width += 0.14
		case r < unicode.MaxASCII:
			width += 0.11
		default:
			width += 0.1 * float64(diagnostic.DisplayWidth(string(r)))
		}
	}
	return width
}

// computeNodeSize returns a size in inches at which lines fit inside a box or, unless isBox, inside any shape.
// It does not depend on the style, so that styles do not affect the layout.
func computeNodeSize(lines []string, isBox bool) (width, height float64) {
	for _, line := range lines {
		width = max(width, estimateTextWidth(line))
	}
	if !isBox {
		width *= 1.05 + 0.15*float64(len(lines))
	}
	return max(0.42, width+0.16), 0.13 + 0.22*float64(len(lines))
}

// QuoteDOT returns a DOT string that shows lines as plain text. Graphviz interprets \ and &.
func QuoteDOT(lines ...string) string {
	escaped := make([]string, len(lines))
	for i, text := range lines {
		escaped[i] = dotEscaper.Replace(diagnostic.Escape(text))
	}
	return `"` + strings.Join(escaped, `\n`) + `"`
}

var dotEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")
