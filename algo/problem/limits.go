package problem

import "chokepoint/algo/diagnostic"

// Limits bounds what a parser accepts. A problem's MaxVertices applies as well.
type Limits struct {
	Bytes, Vertices, Edges, Queries int
	// Reports bounds the reports of one event, and Numbers the numbers in a whole contest input. 0 means no bound.
	Reports, Numbers int
	// TotalReports bounds the reports of all events. Half of it applies to an input on one line, which is parsed in
	// both event formats. 0 means no bound.
	TotalReports int
}

// DefaultLimits returns the limits of the page and the command line.
func DefaultLimits() Limits {
	return Limits{Bytes: 256 << 20, Vertices: 2_000_000, Edges: 10_000_000, Queries: 10_000_000, Reports: 10_000_000, TotalReports: 60_000_000}
}

// CheckByteCount returns an error with diagnostic.CodeLimitExceeded if byteCount exceeds l.Bytes.
func (l Limits) CheckByteCount(byteCount int64) error {
	if byteCount > int64(l.Bytes) {
		return diagnostic.New(diagnostic.CodeLimitExceeded, "app.byteLimit", diagnostic.Count(l.Bytes>>20))
	}
	return nil
}
