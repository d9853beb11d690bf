package problem

import "time"

// Phase is one timed part of a run.
type Phase struct {
	Name     string
	Duration time.Duration
}

// PhaseTimer times the phases of a run and reports its progress. The methods of a nil *PhaseTimer do nothing.
type PhaseTimer struct {
	// OnProgress, if not nil, is called with the current phase and its completed fraction, in 0..1.
	OnProgress func(phase string, fraction float64)

	phases       []Phase
	currentPhase string
	startTime    time.Time
}

// Begin ends the current phase, and starts the named one, unless that is the current one.
func (t *PhaseTimer) Begin(name string) {
	if t == nil || name == t.currentPhase {
		return
	}
	now := time.Now()
	if t.currentPhase != "" {
		t.phases = append(t.phases, Phase{t.currentPhase, now.Sub(t.startTime)})
	}
	t.currentPhase, t.startTime = name, now
	t.Progress(0, 1)
}

// Progress reports that completed of the current phase's total steps are done.
func (t *PhaseTimer) Progress(completed, total int) {
	if t != nil && t.OnProgress != nil && t.currentPhase != "" {
		t.OnProgress(t.currentPhase, float64(completed)/float64(max(total, 1)))
	}
}

// Finish ends the current phase, and returns all phases.
func (t *PhaseTimer) Finish() []Phase {
	if t == nil {
		return nil
	}
	t.Begin("")
	return t.phases
}
