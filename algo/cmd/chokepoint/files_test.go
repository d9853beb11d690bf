package main

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
)

// resizingFile changes its file's size at the first Read, which is after the command has called Stat.
type resizingFile struct {
	*os.File
	newSize int64
}

func (f resizingFile) Read(buffer []byte) (int, error) {
	if err := os.Truncate(f.Name(), f.newSize); err != nil {
		return 0, err
	}
	return f.File.Read(buffer)
}

func TestFileSizeChangeDuringReadIsAnError(t *testing.T) {
	size := len(roadsInput)
	// At size-1 the file is still a valid input, so only the size check can reject it.
	for _, newSize := range []int{0, size - 1, size + 900} {
		t.Run(fmt.Sprint(newSize), func(t *testing.T) {
			enterFixtureDirectory(t)
			file, err := os.Open("roads.txt")
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = file.Close() }()
			status, stdout, stderr := runCommandLine("solve roads", resizingFile{file, int64(newSize)})
			if status != 2 || stdout != "" || !strings.Contains(stderr, fmt.Sprintf("size changed from %d to %d bytes", size, newSize)) {
				t.Errorf("status %d\nstdout: %q\nstderr: %q", status, stdout, stderr)
			}
		})
	}
}

func TestStreamsOfEverySizeAreReadWhole(t *testing.T) {
	for _, size := range []int{0, 1, 512<<10 - 1, 512 << 10, 512<<10 + 1, 8 << 20, 17 << 20} {
		expected := bytes.Repeat([]byte("1234567"), size/7+1)[:size]
		c := console{stdin: iotest.HalfReader(bytes.NewReader(expected))}
		if actual, err := c.readFile("-"); err != nil || !bytes.Equal(actual, expected) {
			t.Errorf("read %d of %d bytes: %v", len(actual), size, err)
		}
	}
}

type infiniteReader struct{}

func (infiniteReader) Read(buffer []byte) (int, error) { return len(buffer), nil }

func TestInfiniteStreamIsRejected(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	defer func() {
		if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 320<<20 {
			t.Errorf("allocated %d MiB, expected little more than the limit", (after.TotalAlloc-before.TotalAlloc)>>20)
		}
	}()
	if status, _, stderr := runCommandLine("solve roads", infiniteReader{}); status != 2 || !strings.Contains(stderr, "exceeds the limit of 256 MiB") {
		t.Errorf("status %d: %s", status, stderr)
	}
}
