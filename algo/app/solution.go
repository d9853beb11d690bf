package app

import (
	"time"

	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/problem"
)

// Solution is the answers to a document's queries.
type Solution struct {
	Document *Document
	Answers  []int32
}

// Solve answers the document's queries. timer may be nil.
func (d *Document) Solve(timer *PhaseTimer) (*Solution, error) {
	if err := d.requireProblem(); err != nil {
		return nil, err
	}
	var answers []int32
	timer.Begin("build")
	solver, err := d.prepareSolver(timer)
	if err == nil {
		timer.Begin("answer")
		answers, err = solver(d.input, timer)
	}
	if err != nil {
		return nil, d.suggestOtherProblems(d.attachLocation(err))
	}
	d.isValid = true
	return &Solution{d, answers}, nil
}

func (d *Document) prepareSolver(timer *PhaseTimer) (problem.Solver, error) {
	if ahead := d.ahead; ahead != nil {
		d.ahead = nil // an incremental solver would return the same slice twice
		if d.problem.PrepareIncremental != nil {
			timer.Begin("answer") // what remains is mostly the last answers
		}
		if solver, err := ahead.waitForSolver(); solver != nil || err != nil {
			return solver, err
		}
	}
	return d.problem.Prepare(d.input)
}

// Output returns the answers, one a line.
func (s *Solution) Output() []byte { return scan.FormatLines(s.Answers, s.Document.input.N) }

// SolutionJSON is the JSON form of a Solution, on the command line and in the edge API.
type SolutionJSON struct {
	Problem string   `json:"problem"`
	N       int      `json:"n"`
	M       int      `json:"m"`
	Q       int      `json:"q"`
	Answers []int32  `json:"answers"`
	Timings []Timing `json:"timings"`
}

// ToJSON stops timer, and returns the solution's JSON form.
func (s *Solution) ToJSON(timer *PhaseTimer) SolutionJSON {
	size := s.Document.input.Size()
	return SolutionJSON{s.Document.problem.Name, size.N, size.M, size.Q, s.Answers, CollectTimings(timer)}
}

// Timing is the duration of one phase.
type Timing struct {
	Name         string  `json:"name" js:"name"`
	Milliseconds float64 `json:"ms" js:"ms"`
}

// CollectTimings stops timer, and returns its phases.
func CollectTimings(timer *PhaseTimer) []Timing {
	timings := []Timing{}
	for _, phase := range timer.Finish() {
		timings = append(timings, Timing{phase.Name, float64(phase.Duration/time.Microsecond) / 1000})
	}
	return timings
}
