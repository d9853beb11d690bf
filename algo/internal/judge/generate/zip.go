//go:build !core

package generate

import (
	"archive/zip"
	"compress/flate"
	"io"
	"time"

	"chokepoint/algo/problem"
)

// ZipTestSet writes a test set as a zip archive.
func ZipTestSet(out io.Writer, p *problem.Problem, seed uint64, signed bool, timer *problem.PhaseTimer) error {
	archive := zip.NewWriter(out)
	// Shuffled numbers hold few repeats, so searching for them would only cost time.
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.HuffmanOnly) })
	modified := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC) // the same seed gives the same bytes
	err := WriteTestSet(p, seed, signed, timer, func(name string, data []byte) error {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: modified})
		if err == nil {
			_, err = file.Write(data)
		}
		return err
	})
	if err != nil {
		return err
	}
	return archive.Close()
}
