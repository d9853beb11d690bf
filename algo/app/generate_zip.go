//go:build !core

package app

import (
	"io"

	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/registry"
)

// ZipTestSet writes a test set as a zip archive, and returns the number of tests.
func ZipTestSet(options TestSetOptions, out io.Writer) (testCount int, err error) {
	p, err := registry.Find(options.Problem)
	if err != nil {
		return 0, err
	}
	return len(generate.ListTests(p, options.Seed, options.Signed)), generate.ZipTestSet(out, p, options.Seed, options.Signed, options.Timer)
}
