package problem

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// ParallelFor splits [0, count) into chunks and distributes them over up to four workers, or one in WebAssembly. A
// worker returns false on failure; then only the chunks before the failed one are guaranteed to be processed.
func ParallelFor(count int, timer *PhaseTimer, newWorker func() func(start, end int) bool) {
	const chunkSize, minChunksPerWorker, maxWorkers = 2048, 2, 4
	var nextIndex atomic.Int64
	runWorker := func(timer *PhaseTimer) {
		worker := newWorker()
		for {
			start := int(nextIndex.Add(chunkSize)) - chunkSize
			if start >= count {
				return
			}
			timer.Progress(start, count)
			if !worker(start, min(start+chunkSize, count)) {
				nextIndex.Store(int64(count))
			}
		}
	}
	var waitGroup sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), maxWorkers, count/(chunkSize*minChunksPerWorker)) - 1 {
		waitGroup.Go(func() { runWorker(nil) })
	}
	runWorker(timer)
	waitGroup.Wait()
}
