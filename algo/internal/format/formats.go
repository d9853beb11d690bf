// Package format detects the format of a decoded text, and dispatches to its parser.
package format

import (
	"path"
	"slices"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/source"
)

// The names of the formats.
const (
	Contest      = "contest" // the problems' own inputs
	DOT          = "dot"
	GraphML      = "graphml"
	EdgeList     = "edges"
	CSV          = "csv"
	MatrixMarket = "mtx"
	Esbuild      = "esbuild"
	NPM          = "npm"
	GoList       = "golist"
)

// entry is a format that detection knows. It either has a name, and then a parser in findParser, or an unsupportedMessage.
type entry struct {
	name               string // as a user selects it
	extensions         []string
	hasSignature       func(*source.Reader) bool // nil if the format has none
	unsupportedMessage diagnostic.MessageID      // names an unsupported format, and says what to do instead
}

// formats is the detection table. The first signature that matches decides.
var formats = []entry{
	{name: Contest},
	{name: DOT, extensions: []string{".dot", ".gv"}, hasSignature: hasDOTSignature},
	{name: GraphML, extensions: []string{".graphml", ".xml"}, hasSignature: hasGraphMLSignature},
	{name: EdgeList, extensions: []string{".edges", ".edgelist", ".el", ".tsv"}},
	{name: CSV, extensions: []string{".csv"}},
	{name: MatrixMarket, extensions: []string{".mtx"}, hasSignature: hasMatrixMarketSignature},
	{name: NPM, hasSignature: newJSONKeySignature(`"lockfileVersion"`)},
	{name: GoList, hasSignature: newJSONKeySignature(`"ImportPath"`)},
	{name: Esbuild, hasSignature: newJSONKeySignature(`"inputs"`, `"bytes"`, `"imports"`)},

	{unsupportedMessage: "format.unsupportedJSON", extensions: []string{".json"}, hasSignature: hasJSONSignature},
	{unsupportedMessage: "format.unsupportedGML", extensions: []string{".gml"}, hasSignature: hasGMLSignature},
	{unsupportedMessage: "format.unsupportedPajek", extensions: []string{".paj"}, hasSignature: hasPajekSignature},
	{unsupportedMessage: "format.unsupportedDIMACS", extensions: []string{".dimacs"}, hasSignature: hasDIMACSSignature},
	{unsupportedMessage: "format.unsupportedGEXF", extensions: []string{".gexf"}, hasSignature: hasGEXFSignature},
	{unsupportedMessage: "format.unsupportedMarkup", hasSignature: hasMarkupSignature},
	{unsupportedMessage: "format.unsupportedSpreadsheet", extensions: []string{".xlsx", ".ods"}, hasSignature: hasSpreadsheetSignature},
	{unsupportedMessage: "format.unsupportedArchive", hasSignature: hasArchiveSignature},
	{unsupportedMessage: "format.unsupportedBipartite", hasSignature: hasBipartiteSignature},
	{unsupportedMessage: "format.unsupportedTGF", extensions: []string{".tgf"}, hasSignature: hasTGFSignature},
	{unsupportedMessage: "table.adjacencyList", extensions: []string{".adjlist"}},
	{unsupportedMessage: "format.unsupportedSourceCode", extensions: []string{".c", ".cc", ".cpp", ".go", ".java", ".js", ".py", ".rs"}, hasSignature: hasSourceCodeSignature},
}

// ListFormats returns the formats that a user can select.
func ListFormats() (names []string) {
	for _, e := range formats {
		if e.name != "" {
			names = append(names, e.name)
		}
	}
	return names
}

// findEntry returns the first entry that matches, or the zero entry.
func findEntry(matches func(entry) bool) entry {
	if index := slices.IndexFunc(formats, matches); index >= 0 {
		return formats[index]
	}
	return entry{}
}

func findEntryByExtension(fileName string) entry {
	extension := path.Ext(strings.TrimSuffix(strings.ToLower(fileName), ".gz"))
	return findEntry(func(e entry) bool { return slices.Contains(e.extensions, extension) })
}
