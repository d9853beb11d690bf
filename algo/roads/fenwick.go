package roads

// fenwickTree is a binary indexed tree on the indexes 1..len-1.
type fenwickTree []int32

func newFenwickTree(values []int32) fenwickTree {
	f := append(fenwickTree(nil), values...)
	for i := 1; i < len(f); i++ {
		if parent := i + i&-i; parent < len(f) {
			f[parent] += f[i]
		}
	}
	return f
}

// sumRange returns the sum over low+1..high. It skips the nodes that both prefix sums share.
func (f fenwickTree) sumRange(low, high int32) (sum int32) {
	for ; high > low; high &= high - 1 {
		sum += f[high]
	}
	for ; low > high; low &= low - 1 {
		sum -= f[low]
	}
	return sum
}

// moveWeight subtracts weight at from and, unless to is 0, adds it at to. to must be less than from.
func (f fenwickTree) moveWeight(weight, from, to int32) {
	size := int32(len(f))
	if to == 0 {
		to = size
	}
	for ; to < from; to += to & -to {
		f[to] += weight
	}
	for to = min(to, size); from < to; from += from & -from {
		f[from] -= weight
	}
}
