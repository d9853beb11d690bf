package diagram

import (
	"fmt"
	"strings"

	"chokepoint/algo/diagnostic"
)

var htmlLabelEscaper = strings.NewReplacer(`\`, `\\`, "&", "&amp;", "<", "&lt;", ">", "&gt;")

// formatCaption returns the DOT statement that labels an exported graph with its title, legend and note.
func formatCaption(title string, legend []RenderedLegendEntry, note string) string {
	var rows strings.Builder
	if title != "" {
		fmt.Fprintf(&rows, `<tr><td colspan="2" align="left" balign="left"><b>%s</b></td></tr>`+"\n", formatHTMLText(title))
	}
	for _, entry := range legend {
		fmt.Fprintf(&rows, `<tr><td fixedsize="true" width="28" height="14" %s></td><td align="left">%s</td></tr>`+"\n",
			formatSwatch(entry.Class), formatHTMLText(entry.Meaning))
	}
	if note != "" {
		fmt.Fprintf(&rows, `<tr><td colspan="2" align="left" balign="left">%s</td></tr>`+"\n", formatHTMLText(note))
	}
	if rows.Len() == 0 {
		return ""
	}
	return `graph [labelloc=b, labeljust=l, label=<<table border="0" cellborder="0" cellspacing="4">` + "\n" + rows.String() + "</table>>];\n"
}

// formatHTMLText escapes text for an HTML-like label, and wraps it at spaces.
func formatHTMLText(text string) string {
	const maxLineCells = 72
	var out strings.Builder
	lineCells := 0
	for word := range strings.SplitAfterSeq(diagnostic.Escape(text), " ") {
		cells := diagnostic.DisplayWidth(word)
		if lineCells > 0 && lineCells+cells > maxLineCells {
			out.WriteString(`<br align="left"/>`)
			lineCells = 0
		}
		out.WriteString(htmlLabelEscaper.Replace(word))
		lineCells += cells
	}
	return out.String()
}
