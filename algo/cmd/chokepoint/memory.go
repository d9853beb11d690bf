package main

import "runtime/debug"

// prepareHeap tunes the heap for one short run on an input of byteCount bytes: it requests huge pages, and disables GC
// until memory use nears 2.5 × byteCount + 18 MiB. At contest size, page faults on 4 KiB pages cost about as much as
// solving. docs/speed.md has the measurements.
func prepareHeap(byteCount int) {
	if byteCount < 100<<10 {
		return
	}
	debug.SetGCPercent(-1)
	if byteCount < 512<<10 {
		adviseOneHugePage()
	} else {
		adviseHugePages(min(7*byteCount, 3*byteCount+16<<20))
	}
	debug.SetMemoryLimit(int64(5*byteCount/2 + 18<<20)) // set last, since the advised block would exceed it
}

// prepareGraphHeap requests huge pages for a graph file of byteCount bytes. Its name table and its traversals access
// memory at random, and with 4 KiB pages most accesses miss the TLB.
func prepareGraphHeap(byteCount int) {
	if byteCount >= 1<<20 {
		adviseHugePages(min(10*byteCount, byteCount+160<<20))
	}
}
