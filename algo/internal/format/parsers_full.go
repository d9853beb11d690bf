//go:build !core

package format

import (
	"chokepoint/algo/internal/format/depgraph"
	"chokepoint/algo/internal/format/dot"
	"chokepoint/algo/internal/format/graphml"
	"chokepoint/algo/internal/format/matrixmarket"
	"chokepoint/algo/internal/format/table"
)

func findParser(format string) (parser, error) {
	switch format {
	case DOT:
		return parser{dot.Parse, dot.MaxBytes}, nil
	case GraphML:
		return parser{graphml.Parse, graphml.MaxBytes}, nil
	case EdgeList:
		return parser{parse: table.ParseEdgeList}, nil
	case CSV:
		return parser{parse: table.ParseCSV}, nil
	case MatrixMarket:
		return parser{parse: matrixmarket.Parse}, nil
	case Esbuild:
		return parser{depgraph.ParseEsbuild, depgraph.MaxBytes}, nil
	case NPM:
		return parser{depgraph.ParseNPM, depgraph.MaxBytes}, nil
	case GoList:
		return parser{parse: depgraph.ParseGoList}, nil
	}
	return parser{}, newUnknownFormatError(format)
}
