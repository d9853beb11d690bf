package subprocess

import (
	"context"
	"time"

	"chokepoint/algo/internal/judge"
)

// waitForTimeLimit blocks until the program exceeds limits.Time or ctx is canceled, and reports whether it exceeded it.
//
// Contest judges count CPU time. A program that was descheduled may therefore run past limits.Time,
// while its CPU time is below that limit and it is waiting for a core or, for a bounded time, making progress.
func waitForTimeLimit(ctx context.Context, limits judge.RunLimits, readCPUTime func() time.Duration, isRunnable func() bool) bool {
	const (
		maxWallClockFactor = 10
		pollInterval       = 400 * time.Millisecond // long enough for a starved process to be scheduled
	)
	start := time.Now()
	for delay, previous := limits.Time, time.Duration(0); ; delay = pollInterval {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(delay):
		}
		cpuTime := readCPUTime()
		isIdle := cpuTime == previous || time.Since(start)/maxWallClockFactor >= limits.Time
		if limits.WallClockOnly || cpuTime >= limits.Time || isIdle && !isRunnable() {
			return true
		}
		previous = cpuTime
	}
}
