//go:build core

package format

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/table"
)

// findParser has only the edge list in the page's first module.
func findParser(format string) (parser, error) {
	if format == EdgeList {
		return parser{parse: table.ParseEdgeList}, nil
	}
	return parser{}, diagnostic.New(diagnostic.CodeFullModuleRequired, "format.fullModuleRequired")
}
