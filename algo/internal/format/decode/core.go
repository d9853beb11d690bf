//go:build core

package decode

import "chokepoint/algo/diagnostic"

func newFullModuleError() *diagnostic.Diagnostic {
	return diagnostic.New(diagnostic.CodeFullModuleRequired, "format.fullModuleRequired")
}

func decompressGzip([]byte, int) ([]byte, error) { return nil, newFullModuleError() }

func transcode([]byte, string) ([]byte, error) { return nil, newFullModuleError() }

// NewEncodingError defers to the full module, which has the decoders for the previews.
func NewEncodingError(string) *diagnostic.Diagnostic { return newFullModuleError() }
