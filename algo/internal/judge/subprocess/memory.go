package subprocess

import (
	"context"
	"time"
)

// exitUsage describes a program at its exit. A field is zero where the system does not report it.
type exitUsage struct {
	peakBytes  int64 // peak resident set size
	stackBytes int64 // size of the main thread's stack
	// crashStackDepth is the depth of the stack pointer, in bytes, if a segmentation fault has ended the program.
	crashStackDepth int64
	// hasOverflowStatus means that the exit status names a stack overflow.
	hasOverflowStatus bool
}

func (u exitUsage) isStackOverflow(stackLimit int64) bool {
	// The limit also covers the arguments and the environment. A pointer far beyond it is corrupt, or on another stack.
	const maxEnvironmentBytes, maxFrameBytes = 256 << 10, 16 << 30
	return u.hasOverflowStatus || stackLimit > 0 && u.crashStackDepth > stackLimit-maxEnvironmentBytes && u.crashStackDepth < stackLimit+maxFrameBytes
}

// monitorMemory samples readMemory until ctx is canceled, and returns the largest sample.
// It calls onExceeded if a sample is well over limitBytes, unless that is 0.
func monitorMemory(ctx context.Context, limitBytes int64, readMemory func() int64, onExceeded func()) (peakBytes int64) {
	const pollInterval = 100 * time.Millisecond
	// The margin lets infinite recursion reach a stack limit that equals limitBytes, and so be named as such.
	killThreshold := limitBytes + limitBytes/8
	for {
		select {
		case <-ctx.Done():
			return peakBytes
		case <-time.After(pollInterval):
		}
		if peakBytes = max(peakBytes, readMemory()); limitBytes > 0 && peakBytes > killThreshold {
			onExceeded()
		}
	}
}
