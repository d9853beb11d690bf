//go:build !core

package app

import (
	"cmp"
	"unicode/utf8"

	"chokepoint/algo/internal/format"
	"chokepoint/algo/internal/labeled"
	"chokepoint/algo/internal/registry"
)

// MigrateVersion1 returns the options under which the input of a version 1 link or saved input has the format, the
// header, the columns and the root that version 1 showed. It sets only those whose default has changed for this input.
func MigrateVersion1(mode string, options InputOptions, input []byte) InputOptions {
	d := &Document{source: Source{Name: options.FileName, Bytes: input}, options: LoadOptions{Mode: mode, Limits: DefaultLimits()}}
	d.problem, _ = registry.Find(mode) // nil in ModeChokepoints
	if d.decode() != nil {
		return options
	}
	oldFormat, tableOptions := format.DetectVersion1(d.toFile(options.Format), d.isContestInput)
	if oldFormat == "" { // version 1 showed an error
		return options
	}
	options.Header, options.Columns = tableOptions.Header, tableOptions.Columns
	d.format, d.options.Header, d.options.Columns = oldFormat, options.Header, options.Columns
	if detected, _ := format.Detect(d.toFile(options.Format), d.problem != nil); detected != oldFormat { // "" after an error
		options.Format = oldFormat
	}
	if oldFormat == format.Contest && d.problem != nil {
		return options
	}
	options.Strict = false // it had no effect on a graph file
	if oldFormat == format.DOT && !utf8.Valid(d.text) {
		options.Encoding, d.options.Encoding = "windows-1252", "windows-1252"
		_ = d.decode() // every byte is valid in this encoding
	}
	if g, err := d.parseGraph(nil); err == nil && options.Root == "" {
		d.options.Reverse = options.Reverse
		options.Root = findVersion1Root(g, d.getDirection())
	}
	return options
}

func (d *Document) isContestInput() bool {
	var err error
	if d.problem != nil {
		_, err = parseContestText(d.problem, d.text, d.options.Limits, nil, nil)
	} else {
		_, err = format.ParseContestGraph(d.text, registry.Problems, nil)
	}
	return err == nil
}

// findVersion1Root returns the name of the first vertex with no incoming edge, or else of the first vertex. It returns
// "" if that is still the default root.
func findVersion1Root(g *labeled.Graph, direction labeled.Direction) string {
	rooted, _ := g.Root("", direction) // the default root always exists
	root := int32(1)
	if len(rooted.Sources) > 0 && (g.Format != format.Contest || direction == labeled.Backward) {
		root = rooted.Sources[0]
	}
	current := g.SimplifyGoModGraph()
	if current.Lookup(g.Name(root)) == 0 { // a Go version, which is no longer a vertex
		return ""
	}
	if byDefault, _ := current.SelectRoot("", direction); byDefault.Exits == nil && byDefault.RawName(1) == g.Name(root) {
		return ""
	}
	return cmp.Or(g.Name(root), g.QuotedName(root))
}
