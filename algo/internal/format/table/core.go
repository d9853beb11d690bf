//go:build core

package table

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/source"
)

// detectLayout accepts only a plain list, so that the page's first module need not analyze tables.
func (s *Sample) detectLayout(options source.Options) (layout, error) {
	if options.Header != source.HeaderAuto || options.Columns != "" || !s.isPlain() {
		return layout{}, diagnostic.New(diagnostic.CodeFullModuleRequired, "format.fullModuleRequired")
	}
	return layout{to: 1, typeColumn: -1}, nil
}

// CheckShape defers all but a plain list to the full module.
func (s *Sample) CheckShape() (err error) {
	if len(s.rows) > 0 {
		_, err = s.detectLayout(s.Options)
	}
	return err
}
