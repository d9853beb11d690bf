package subprocess

import (
	"io"
	"os"
	"slices"
)

// createStdinFile writes data to a temporary file. Contest judges pass a regular file, and fast
// readers depend on that: they call mmap or fstat on standard input, or read it in one call.
func createStdinFile(data []byte) (file *os.File, cleanup func(), err error) {
	if file, err = os.CreateTemp("", "chokepoint-*.in"); err != nil {
		return nil, nil, err
	}
	isRemoved := os.Remove(file.Name()) == nil // Windows cannot remove an open file
	cleanup = func() {
		_ = file.Close()
		if !isRemoved {
			_ = os.Remove(file.Name())
		}
	}
	if _, err = file.Write(data); err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err != nil {
		cleanup()
		return nil, nil, err
	}
	return file, cleanup, nil
}

// limitedBuffer keeps the first maxBytes of a stream, and calls onOverflow if there are more.
type limitedBuffer struct {
	data       []byte
	maxBytes   int
	overflowed bool
	onOverflow func()
}

func (b *limitedBuffer) Write(p []byte) (int, error) {
	count := min(len(p), b.maxBytes-len(b.data))
	b.data = append(b.data, p[:count]...)
	if count < len(p) {
		b.overflowed = true
		b.onOverflow()
		return count, io.ErrShortWrite
	}
	return count, nil
}

// stderrExcerptBytes holds a sanitizer's report with a full stack trace.
const stderrExcerptBytes = 48 << 10

// excerptBuffer keeps the first and the last stderrExcerptBytes of a stream of any length.
type excerptBuffer struct {
	head, tail []byte
	hasGap     bool
}

func (b *excerptBuffer) Write(p []byte) (int, error) {
	headCount := min(len(p), stderrExcerptBytes-len(b.head))
	b.head, b.tail = append(b.head, p[:headCount]...), append(b.tail, p[headCount:]...)
	if excess := len(b.tail) - stderrExcerptBytes; excess > 0 {
		b.tail, b.hasGap = b.tail[excess:], true
	}
	return len(p), nil
}

func (b *excerptBuffer) getBytes() []byte {
	if b.hasGap {
		return slices.Concat(b.head, []byte("\n…\n"), b.tail)
	}
	return slices.Concat(b.head, b.tail)
}
