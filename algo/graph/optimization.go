package graph

// ChunkSize is the number of iterations that a hot loop runs per call. Browsers replace a WebAssembly function with
// its optimized code only between calls.
const ChunkSize = 4096

// BoolToInt returns 1 for true and 0 for false. Adding it to a count filters a slice without a branch.
func BoolToInt(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// Gather copies items[indexes[i]] to buffer[i]. Its loads are independent, so their cache misses overlap.
func Gather[T any](buffer, items []T, indexes []int32) []T {
	buffer = buffer[:len(indexes)]
	for i, index := range indexes {
		buffer[i] = items[index]
	}
	return buffer
}
