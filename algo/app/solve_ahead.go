package app

import "chokepoint/algo/problem"

// aheadSolver prepares the solver on another core while the queries are parsed. If the problem has an incremental
// solver, it also answers the queries that have been parsed so far.
type aheadSolver struct {
	prefixes chan *problem.Input // holds only the latest
	done     chan struct{}
	solver   problem.Solver
	err      error
}

func startAheadSolver(p *problem.Problem) *aheadSolver {
	a := &aheadSolver{prefixes: make(chan *problem.Input, 1), done: make(chan struct{})}
	go func() {
		defer close(a.done)
		graph, ok := <-a.prefixes
		if !ok {
			return
		}
		if p.PrepareIncremental == nil {
			a.solver, a.err = p.Prepare(graph)
			return
		}
		a.solver, a.err = p.PrepareIncremental(graph)
		for prefix := range a.prefixes {
			if a.err == nil {
				_, a.err = a.solver(prefix, nil)
			}
		}
	}()
	return a
}

// addPrefix replaces the pending prefix of the input. It does not block.
func (a *aheadSolver) addPrefix(prefix *problem.Input) {
	select {
	case <-a.prefixes:
	default:
	}
	a.prefixes <- prefix
}

// finish must be called after the last addPrefix.
func (a *aheadSolver) finish() { close(a.prefixes) }

// waitForSolver returns the solver, or the first error in a prefix. Both are nil if no prefix was added.
func (a *aheadSolver) waitForSolver() (problem.Solver, error) {
	<-a.done
	return a.solver, a.err
}
