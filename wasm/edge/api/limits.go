package api

import "chokepoint/algo/app"

// MaxBytes is the maximum size of a request body.
const MaxBytes = 8 << 20

type limits struct {
	Bytes int `json:"bytes"`
	// Numbers bounds the reports of all events together, which no header states.
	// A report takes as few as 2 bytes of text, and always 8 bytes of memory.
	Numbers  int `json:"numbers"`
	Vertices int `json:"vertices"`
	Edges    int `json:"edges"`
	Queries  int `json:"questions"`
	// Reports bounds one event. It equals Edges, so a longer event has duplicate or inconsistent reports.
	Reports int `json:"reports"`
}

// apiLimits admits the contests' sizes, and keeps memory well below Cloudflare's 128 MB. `make measure-edge` measures it.
var apiLimits = limits{Bytes: MaxBytes, Numbers: 1_500_000, Vertices: 100_000, Edges: 200_000, Queries: 200_000, Reports: 200_000}

func (l limits) toAppLimits() app.Limits {
	return app.Limits{Bytes: l.Bytes, Vertices: l.Vertices, Edges: l.Edges, Queries: l.Queries, Reports: l.Reports, Numbers: l.Numbers}
}
