package app

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format"
	"chokepoint/algo/internal/format/decode"
)

// Decompress returns the content of a gzip file, within the input limit. It returns any other file as it is.
func Decompress(file []byte) ([]byte, error) { return decode.Decompress(file, DefaultLimits().Bytes) }

// ImportInfo describes how a source was read, for the page's import bar.
type ImportInfo struct {
	// Encoding is the one that the user chose or the source declares, or "" for Unicode.
	Encoding string `js:"encoding"`
	// Table is nil unless the source was read as a table with columns.
	Table *TableInfo `js:"table"`
	// OffersEdgeList means that the source was rejected in the detected format, and may be an edge list.
	OffersEdgeList bool `js:"offersEdgeList"`
}

// TableInfo is the layout in which a table was read.
type TableInfo struct {
	HasHeader bool `js:"hasHeader"`
	// ColumnNames has the header's cell for each column, or with no header the first row's.
	ColumnNames []string `js:"columnNames"`
	// SourceColumn and TargetColumn count from 1.
	SourceColumn int `js:"sourceColumn"`
	TargetColumn int `js:"targetColumn"`
	// FirstEdges is empty if the table was rejected.
	FirstEdges []EdgePreview `js:"firstEdges"`
}

// EdgePreview is an edge as it was read, with its names escaped and truncated.
type EdgePreview struct {
	From         string `js:"from"`
	To           string `js:"to"`
	IsUndirected bool   `js:"isUndirected"`
}

func (d *Document) describeImport() ImportInfo {
	return ImportInfo{Encoding: d.encoding, Table: d.describeTable(), OffersEdgeList: d.offersEdgeList()}
}

func (d *Document) describeTable() *TableInfo {
	const maxEdges, maxCharacters = 4, 40
	layout := format.DescribeTable(d.toFile(d.format))
	if layout == nil {
		return nil
	}
	info := &TableInfo{layout.HasHeader, layout.ColumnNames, layout.Source + 1, layout.Target + 1, []EdgePreview{}}
	if d.rooted == nil {
		return info
	}
	g := d.rooted.Graph
	formatName := func(v int32) string { return diagnostic.Truncate(diagnostic.Escape(g.Name(v)), maxCharacters) }
	for i, e := range g.Edges[:min(len(g.Edges), maxEdges)] {
		info.FirstEdges = append(info.FirstEdges, EdgePreview{formatName(e.From), formatName(e.To), g.Undirected != nil && g.Undirected[i]})
	}
	return info
}

func (d *Document) offersEdgeList() bool {
	if d.loadError == nil || d.options.Format != "" || d.options.Strict && d.problem != nil {
		return false
	}
	switch cause := diagnostic.FromError(d.loadError); cause.Code {
	case diagnostic.CodeAmbiguous: // the shape of a matrix or of an adjacency list
		return d.format == ""
	case diagnostic.CodeSyntax, diagnostic.CodeLimitExceeded:
		return d.format == format.Contest && (d.problem == nil || d.ResemblesGraphFile())
	}
	return false
}
