package app_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

// crashingRunner reports a runtime error on every input.
type crashingRunner struct{}

func (crashingRunner) Run(ctx context.Context, _ []byte, _ app.RunLimits) (app.ProgramResult, error) {
	return app.ProgramResult{Verdict: app.VerdictRuntimeError, ExitStatus: "trap"}, ctx.Err()
}

func listMessageIDs(messages []diagnostic.Message) (ids []diagnostic.MessageID) {
	for _, message := range messages {
		ids = append(ids, message.ID)
	}
	return ids
}

func TestStressReportsMessagesAndSmallStack(t *testing.T) {
	text := []byte("2000 1999 1\n")
	for v := 2; v <= 2000; v++ {
		text = fmt.Appendf(text, "%d %d\n", v-1, v)
	}
	text = append(text, "1 2\n"...)
	for hasSmallStack, expected := range map[bool][]diagnostic.MessageID{false: {"judge.crashed"}, true: {"judge.crashed", "judge.smallStack"}} {
		judge, err := app.NewJudge(crashingRunner{}, app.JudgeOptions{Problem: "roads", HasSmallStack: hasSmallStack})
		if err != nil {
			t.Fatal(err)
		}
		test, err := app.LoadTestCase("roads", app.Source{Bytes: text})
		if err != nil {
			t.Fatal(err)
		}
		var streamed []diagnostic.Message
		result, err := judge.Stress(t.Context(), app.StressOptions{TestCase: test, OnMessage: func(m diagnostic.Message) { streamed = append(streamed, m) }})
		if err != nil || !result.Failure.ShrinkTimedOut || !reflect.DeepEqual(streamed, result.Messages) ||
			!slices.Equal(listMessageIDs(streamed), []diagnostic.MessageID{"judge.inputFailed", "judge.shrinkTimedOut"}) {
			t.Fatalf("streamed %v, result %v, error %v", listMessageIDs(streamed), listMessageIDs(result.Messages), err)
		}
		diagnosis, err := result.Failure.Diagnose()
		if err != nil {
			t.Fatal(err)
		}
		if actual := listMessageIDs(append(diagnosis.Causes, diagnosis.Hints...)); !slices.Equal(actual, expected) {
			t.Errorf("HasSmallStack = %t: causes %v, expected %v", hasSmallStack, actual, expected)
		}
	}
}
