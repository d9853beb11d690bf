package exports

import (
	"fmt"
	"strings"
	"testing"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

func TestStaleHandleIsRejected(t *testing.T) {
	store := new(sessionStore)
	run := func(input string) int {
		response, _ := store.run(app.RunRequest{Mode: "roads"}, &Call{ReadInput: func() []byte { return []byte(input) }, Timer: new(app.PhaseTimer)})
		return response.Session
	}
	listRows := func(session, comparison int) (string, error) {
		request := RowsRequest{session, comparison, app.RowRange{Count: 1}}
		export := newSessionExport(store, "listRows", store.listRows)
		call := &Call{DecodeRequest: func(target any) { *target.(*RowsRequest) = request }}
		_, err := export.Invoke(call)
		return string(call.Output), err
	}
	first, second := run("2 1 1\n1 2\n1 1\n"), run("2 1 1\n1 2\n1 2\n")
	if rows, err := listRows(second, 0); err != nil || rows != "1\x001 2\x001\x00\x00false\x00" {
		t.Errorf("the current handle gives %q, %v", rows, err)
	}
	for _, handles := range [][2]int{{first, 0}, {second, first}} {
		if _, err := listRows(handles[0], handles[1]); err == nil || diagnostic.FromError(err).Code != diagnostic.CodeStaleHandle {
			t.Errorf("handles %v give %v", handles, err)
		}
	}
}

func TestRunReturnsFirstRowsAndFormatsOutputOnDemand(t *testing.T) {
	const queryCount = firstRowCount + 10
	input := fmt.Sprintf("2 1 %d\n1 2\n", queryCount) + strings.Repeat("1 2\n", queryCount)
	store, call := new(sessionStore), &Call{ReadInput: func() []byte { return []byte(input) }, Timer: new(app.PhaseTimer)}
	if _, err := store.run(app.RunRequest{Mode: "roads"}, call); err != nil || strings.Count(string(call.Output), "\x001 2\x001\x00") != firstRowCount {
		t.Errorf("run returns rows %q, %v", call.Output, err)
	}
	if _, err := formatAnswers(store.session, SessionRequest{}, call); err != nil || string(call.Output) != strings.Repeat("1\n", queryCount) {
		t.Errorf("formatAnswers returns %q, %v", call.Output, err)
	}
}

func TestNULInFieldDoesNotShiftEncodedRows(t *testing.T) {
	encoded := encodeRows([]app.Row{{Number: 7, Query: "a\x00b", Answer: 2, Actual: "\x00", IsMismatch: true}})
	if expected := "7\x00a␀b\x002\x00␀\x00true\x00"; string(encoded) != expected {
		t.Errorf("encodeRows returns %q, expected %q", encoded, expected)
	}
}

func TestWarmUpFinishesInEveryMode(t *testing.T) {
	const maxStepCount = 100
	warmUp := new(app.WarmUp)
	for _, mode := range []string{"roads", "dominators", "sabotage", app.ModeChokepoints} {
		var progress app.WarmUpProgress
		for step := 0; !progress.IsFinished && step < maxStepCount; step++ {
			progress = warmUp.RunStep(step, mode)
		}
		if !progress.IsFinished || !progress.IsSolverWarm {
			t.Errorf("mode %s: progress is %+v after %d steps", mode, progress, maxStepCount)
		}
	}
}
