package main

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

func isStandardInput(name string) bool { return name == "" || name == "-" }

// readFile returns the content of a file, or of standard input if name is "" or "-".
func (c *console) readFile(name string) ([]byte, error) {
	return c.readFileWithHeapHint(name, func(int) {})
}

// readFileWithHeapHint is readFile, and calls hint once with the content's size, as soon as that is known.
func (c *console) readFileWithHeapHint(name string, hint func(byteCount int)) ([]byte, error) {
	source := c.stdin
	if !isStandardInput(name) {
		file, err := os.Open(name)
		if err != nil {
			return nil, withFileName(name, err)
		}
		defer func() { _ = file.Close() }() // nothing was written
		source = file
	}
	if file, ok := source.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			content, err := readRegularFile(file, info.Size(), hint)
			return content, withFileName(name, err)
		}
	}
	content, err := readStream(source, hint)
	return content, withFileName(name, err)
}

// readRegularFile reads a file into one allocation. A file whose size changes meanwhile is an error, since a prefix of
// an input can be a valid input with other answers.
func readRegularFile(file fs.File, size int64, hint func(byteCount int)) ([]byte, error) {
	limits := app.DefaultLimits()
	if err := limits.CheckByteCount(size); err != nil {
		return nil, err
	}
	hint(int(size))
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	byteCount, err := buffer.ReadFrom(io.LimitReader(file, int64(limits.Bytes)+1))
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err == nil && info.Size() != size {
		return nil, diagnostic.New(diagnostic.CodeSystem, "cli.fileSizeChanged", diagnostic.Count(size), diagnostic.Count(info.Size()))
	}
	return buffer.Bytes(), limits.CheckByteCount(byteCount)
}

// readStream stops after the size limit, so that an infinite stream is rejected too.
func readStream(stream io.Reader, hint func(byteCount int)) ([]byte, error) {
	// Preallocating for a long stream saves over 10% of a contest-size piped run, compared with io.ReadAll.
	// Further chunks are joined only at the end, so that rejecting a stream takes no more memory than the limit.
	const prefixBytes, chunkBytes = 512 << 10, 8 << 20
	var chunks [][]byte
	chunk, byteCount := make([]byte, 0, prefixBytes), 0
	for {
		count, err := stream.Read(chunk[len(chunk):cap(chunk)])
		chunk, byteCount = chunk[:len(chunk)+count], byteCount+count
		if limitErr := app.DefaultLimits().CheckByteCount(int64(byteCount)); limitErr != nil {
			return nil, limitErr
		}
		switch {
		case errors.Is(err, io.EOF):
			if chunks != nil {
				chunk = bytes.Join(append(chunks, chunk), nil)
			}
			hint(byteCount)
			return chunk, nil
		case err != nil:
			return nil, err
		case len(chunk) == chunkBytes:
			chunks, chunk = append(chunks, chunk), make([]byte, 0, chunkBytes)
		case len(chunk) == cap(chunk):
			chunk = append(make([]byte, 0, chunkBytes), chunk...)
		}
	}
}
