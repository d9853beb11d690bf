package main

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// adviseHugePages requests transparent huge pages for the next byteCount bytes of heap. The runtime has no such
// setting, so this allocates a block, calls madvise on it, and frees it for reuse.
// It does nothing under a limit on address space, which the block could exceed.
func adviseHugePages(byteCount int) {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_AS, &limit) != nil || limit.Cur != unix.RLIM_INFINITY {
		return
	}
	_ = unix.Madvise(make([]byte, byteCount), unix.MADV_HUGEPAGE) // only a hint
	runtime.GC()
}

// allocationSink keeps the compiler from eliminating the allocations of adviseOneHugePage.
var allocationSink []byte

// adviseOneHugePage pads the heap to the next 2 MiB boundary, and requests a huge page there. Unlike adviseHugePages
// it runs no GC cycle, which would cost a short run more than the page saves.
func adviseOneHugePage() {
	const hugePageBytes, probeBytes = 2 << 20, 128 << 10
	allocationSink = make([]byte, probeBytes)
	heapEnd := uintptr(unsafe.Pointer(&allocationSink[0])) + probeBytes
	padding := -heapEnd % hugePageBytes
	// The allocation crosses the boundary, so that the runtime maps the memory after it.
	allocationSink = make([]byte, padding+probeBytes/2)
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, heapEnd+padding, hugePageBytes, unix.MADV_HUGEPAGE) // only a hint
}
