// Package trace steps through each problem's intended method on a small input, for teaching.
//
// The methods are plain reference algorithms that share no loop with the solvers. A trace stores no steps: it
// replays its method up to the step that is requested.
package trace

import (
	"strconv"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
)

// The size of the largest input that can be traced. A larger diagram is unreadable.
const (
	MaxVertices = 40
	MaxEdges    = 100
)

// A method is one problem's reference algorithm.
type method struct {
	// run records the preprocessing and then, if the recorder has one, the query.
	run        func(r *recorder)
	lineCount  int
	arrayNames []string
	// example is a small input in the contest format.
	example string
}

var methods = map[string]method{
	"roads":      {traceRoads, roadsLineCount, []string{"depth", "finish", "bypass", "low"}, roadsExample},
	"dominators": {traceDominators, dominatorsLineCount, []string{"dom", "idom", "changed"}, dominatorsExample},
	"sabotage":   {traceSabotage, sabotageLineCount, []string{"parent", "size", "level"}, sabotageExample},
}

// Example returns a small input of p, in the contest format.
func Example(p *problem.Problem) string { return methods[p.Name].example }

// IsTraceable reports whether in is within MaxVertices and MaxEdges.
func IsTraceable(in *problem.Input) bool { return in.N <= MaxVertices && len(in.Edges) <= MaxEdges }

// Phase is a range of steps with one purpose.
type Phase struct {
	Title     diagnostic.Message
	FirstStep int
}

// Trace is the run of a method on one graph and one query.
type Trace struct {
	StepCount int
	Phases    []Phase

	problem     *problem.Problem
	input       *problem.Input
	queryNumber int
	vertexName  func(vertex int32) string
	drawing     drawing
}

// New traces a valid, traceable input of p. queryNumber counts from 1; 0 traces only the preprocessing.
func New(p *problem.Problem, in *problem.Input, queryNumber int, vertexName func(vertex int32) string) *Trace {
	t := &Trace{problem: p, input: in, queryNumber: queryNumber, vertexName: vertexName}
	r := t.replay(-1)
	t.StepCount, t.Phases, t.drawing = r.stepCount, r.phases, r.drawing
	return t
}

// ComputeStep returns the step at index, which must be in 0..StepCount-1.
func (t *Trace) ComputeStep(index int) Step { return t.replay(index).captured }

// ListPseudocode returns the lines that Step.Line counts.
func (t *Trace) ListPseudocode() []diagnostic.Message {
	lines := make([]diagnostic.Message, methods[t.problem.Name].lineCount)
	for i := range lines {
		lines[i] = diagnostic.NewMessage(diagnostic.MessageID("trace.code." + t.problem.Name + "." + strconv.Itoa(i+1)))
	}
	return lines
}

func (t *Trace) replay(captureIndex int) *recorder {
	r := newRecorder(t.input, t.vertexName, captureIndex)
	if t.queryNumber > 0 {
		r.query, r.hasQuery = t.input.Query(t.queryNumber-1), true
	}
	r.drawing.isUndirected = t.problem.Kind == graph.KindUndirected
	r.declareArrays(methods[t.problem.Name].arrayNames)
	r.emit(0, "trace.start", t.problem.VertexTerm.Count(t.input.N), t.problem.EdgeTerm.Count(len(t.input.Edges)))
	methods[t.problem.Name].run(r)
	if !r.hasQuery {
		r.emit(0, "trace.noQuery")
	}
	return r
}
