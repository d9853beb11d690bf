//go:build !core

package exports

import (
	"context"
	"reflect"
	"time"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

const (
	// testSetSeed is fixed, so that a corrected program meets the tests that it failed.
	testSetSeed = 1
	// smallInputJobCount is the number of small inputs in flight, which hides the latency of the page's messages.
	smallInputJobCount = 16
)

// The envelopes of the judge's exports and messages.
type (
	RunOnInputRequest struct {
		Judge JudgeRequest   `js:"judge"`
		Run   app.RunRequest `js:"run"`
	}
	TestInputRequest struct {
		Problem  string `js:"problem"`
		Index    int    `js:"index"`
		IsSigned bool   `js:"isSigned"`
	}
	StatusEvent struct {
		Status   string  `js:"status"`
		Fraction float64 `js:"fraction"`
	}
	// TestEvent reports one test of the set. An empty verdict key means that the test has not run yet.
	TestEvent struct {
		Index    int          `js:"index"`
		Test     app.TestInfo `js:"test"`
		IsSigned bool         `js:"isSigned"`
	}
	// FailureEvent reports one run. Its data is standard input, standard output and standard error.
	FailureEvent struct {
		Failure app.FailureInfo `js:"failure"`
		// IsFinal is false while the checked build may still change the verdict.
		IsFinal bool `js:"isFinal"`
	}
)

// ListMessageTypes returns the envelopes that exports post on their Port.
func ListMessageTypes() []reflect.Type {
	return []reflect.Type{
		reflect.TypeFor[ProgramRequest](), reflect.TypeFor[app.WasmRun](),
		reflect.TypeFor[StatusEvent](), reflect.TypeFor[TestEvent](), reflect.TypeFor[FailureEvent](),
	}
}

// testSetCache holds the test set of the last problem, whose inputs take seconds to generate and solve.
type testSetCache struct {
	problem string
	set     *app.TestSet
}

func (cache *testSetCache) loadTestSet(problem string) (*app.TestSet, error) {
	if cache.problem != problem {
		set, err := app.NewTestSet(problem, testSetSeed)
		if err != nil {
			return nil, err
		}
		cache.problem, cache.set = problem, set
	}
	return cache.set, nil
}

func describeCompilation(outcome app.CompileOutcome, call *Call) (app.CompileInfo, error) {
	return outcome.Describe(true, call.Printer), nil
}

// loadTestInput responds with the input as bytes.
func loadTestInput(request TestInputRequest, call *Call) (Empty, error) {
	set, err := app.NewTestSet(request.Problem, testSetSeed)
	if err == nil {
		call.Output, err = set.Tests[request.Index].LoadInput(request.IsSigned)
	}
	return Empty{}, err
}

func sendFailure(call *Call, failure *app.Failure, isFinal bool) error {
	info, err := failure.Describe(call.Printer)
	if err == nil {
		call.Port.Send("failure", FailureEvent{info, isFinal}, failure.Input, failure.Stdout, failure.Stderr)
	}
	return err
}

// runOnInput takes the input as bytes, and sends the run as a FailureEvent, even if it is accepted.
func runOnInput(request RunOnInputRequest, call *Call) (Empty, error) {
	judge, err := request.Judge.newJudge(call.Port)
	if err != nil {
		return Empty{}, err
	}
	result, err := judge.RunOnInput(context.Background(), app.Run(request.Run, call.ReadInput(), nil).Document)
	if err != nil {
		return Empty{}, err
	}
	return Empty{}, sendFailure(call, result, true)
}

// gradeProgram sends its progress, each test and the first failure. The page cancels it by terminating the worker.
func (cache *testSetCache) gradeProgram(request JudgeRequest, call *Call) (app.ReportInfo, error) {
	const statusInterval = 100 * time.Millisecond
	judge, err := request.newJudge(call.Port)
	if err != nil {
		return app.ReportInfo{}, err
	}
	set, err := cache.loadTestSet(request.Problem)
	if err != nil {
		return app.ReportInfo{}, err
	}
	for index, test := range set.Tests {
		pending := app.TestReport{Test: test}.Describe(call.Printer)
		pending.Verdict = app.VerdictInfo{}
		call.Port.Send("test", TestEvent{Index: index, Test: pending})
	}

	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	createFailureHandler := func(isFinal bool) func(*app.Failure) {
		return func(failure *app.Failure) {
			if err := sendFailure(call, failure, isFinal); err != nil {
				cancel(err)
			}
		}
	}
	var lastStatusID diagnostic.MessageID
	var lastStatusTime time.Time
	report, err := judge.Grade(ctx, app.GradeOptions{
		TestSet: set,
		Jobs:    smallInputJobCount,
		OnProgress: func(status diagnostic.Message, fraction float64) {
			if status.ID != lastStatusID || time.Since(lastStatusTime) > statusInterval {
				lastStatusID, lastStatusTime = status.ID, time.Now()
				call.Port.Send("status", StatusEvent{call.Printer.Render(status), fraction})
			}
		},
		OnTest: func(index int, result app.TestReport) {
			lastStatusID = "" // the next test may be slow, so its status must not be dropped
			call.Port.Send("test", TestEvent{index, result.Describe(call.Printer), judge.IsSigned()})
		},
		OnFailure:   createFailureHandler(false),
		OnDiagnosis: createFailureHandler(true),
	})
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return report.Describe(call.Printer), err
}
