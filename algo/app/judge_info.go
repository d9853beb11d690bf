//go:build !core

package app

import (
	"slices"
	"time"

	"chokepoint/algo/diagnostic"
)

// TestInfo is a TestReport as the page shows it.
type TestInfo struct {
	Name        string      `js:"name"`
	Subtask     string      `js:"subtask"`
	Shape       string      `js:"shape"`
	N           int         `js:"n"`
	M           int         `js:"m"`
	Q           int         `js:"q"`
	Verdict     VerdictInfo `js:"verdict"`
	TimeMs      float64     `js:"timeMs"`
	MemoryBytes float64     `js:"memoryBytes"`
}

// Describe renders the result for the page.
func (r TestReport) Describe(printer diagnostic.Printer) TestInfo {
	return TestInfo{r.Name, r.Subtask, r.Shape, r.Size.N, r.Size.M, r.Size.Q, NewVerdictInfo(r.Verdict, printer), toMilliseconds(r.Time), float64(r.MemoryBytes)}
}

func toMilliseconds(duration time.Duration) float64 { return float64(duration.Microseconds()) / 1000 }

// SubtaskInfo is a SubtaskReport as the page shows it.
type SubtaskInfo struct {
	Name    string      `js:"name"`
	Points  int         `js:"points"`
	Verdict VerdictInfo `js:"verdict"`
}

// ReportInfo is a Report as the page shows it, without its Failure.
type ReportInfo struct {
	Verdict         VerdictInfo   `js:"verdict"`
	Summary         string        `js:"summary"`
	Score           float64       `js:"score"`
	MaxScore        float64       `js:"maxScore"`
	SmallInputCount int           `js:"smallInputCount"`
	Subtasks        []SubtaskInfo `js:"subtasks"`
	Tests           []TestInfo    `js:"tests"`
	Notes           []string      `js:"notes"`
}

// Describe renders the report for the page.
func (r *Report) Describe(printer diagnostic.Printer) ReportInfo {
	info := ReportInfo{
		NewVerdictInfo(r.Verdict, printer), printer.Render(r.Summary), r.Score, r.MaxScore, r.SmallInputCount,
		[]SubtaskInfo{}, []TestInfo{}, renderMessages(printer, r.Notes),
	}
	for _, subtask := range r.Subtasks {
		info.Subtasks = append(info.Subtasks, SubtaskInfo{subtask.Name, subtask.Points, NewVerdictInfo(subtask.Verdict, printer)})
	}
	for _, test := range r.Tests {
		info.Tests = append(info.Tests, test.Describe(printer))
	}
	return info
}

// SizeTimingInfo is a SizeTiming as the page shows it.
type SizeTimingInfo struct {
	N        int     `js:"n"`
	M        int     `js:"m"`
	Q        int     `js:"q"`
	TimeMs   float64 `js:"timeMs"`
	TimedOut bool    `js:"timedOut"`
}

// FailureInfo is a Failure and its Diagnosis as the page shows them, without the input and the output.
type FailureInfo struct {
	Verdict VerdictInfo `js:"verdict"`
	// Summary is the most specific cause.
	Summary string `js:"summary"`
	// Details holds the other causes, the first mismatches, the outcome of shrinking, and hints.
	Details            []string         `js:"details"`
	Line               int              `js:"line"`        // of the source, from 1; 0 if unknown
	QueryNumber        int              `js:"queryNumber"` // from 1; 0 if no one query is at fault
	Timings            []SizeTimingInfo `js:"timings"`
	IsNondeterministic bool             `js:"isNondeterministic"`
	TimeMs             float64          `js:"timeMs"`
	MemoryBytes        float64          `js:"memoryBytes"`
}

// Describe diagnoses the failure, and renders it for the page.
func (f *Failure) Describe(printer diagnostic.Printer) (FailureInfo, error) {
	const maxMismatches = 3
	d, err := f.Diagnose()
	if err != nil {
		return FailureInfo{}, err
	}
	details := d.Causes[min(1, len(d.Causes)):]
	if d.Comparison != nil {
		details = append(details, d.Comparison.DescribeMismatches(maxMismatches)...)
	}
	details = slices.DeleteFunc(append(details, f.Origin, f.ShrinkOutcome), diagnostic.Message.IsZero)
	info := FailureInfo{
		NewVerdictInfo(f.Verdict, printer), printer.Render(f.Summary()), renderMessages(printer, append(details, d.Hints...)),
		d.Line, d.QueryNumber, []SizeTimingInfo{}, f.IsNondeterministic, toMilliseconds(f.Time()), float64(f.MemoryBytes),
	}
	for _, timing := range d.Timings {
		info.Timings = append(info.Timings, SizeTimingInfo{timing.Size.N, timing.Size.M, timing.Size.Q, toMilliseconds(timing.Time), timing.TimedOut})
	}
	return info, nil
}

func renderMessages(printer diagnostic.Printer, messages []diagnostic.Message) []string {
	texts := make([]string, len(messages))
	for i, message := range messages {
		texts[i] = printer.Render(message)
	}
	return texts
}
