package sabotage_test

import (
	"errors"
	"testing"

	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
	"chokepoint/algo/sabotage"
)

// Events are evaluated in parallel batches, but the error must name the first impossible one.
func TestErrorNamesFirstImpossibleEvent(t *testing.T) {
	ring := []graph.Edge{{From: 1, To: 2}, {From: 2, To: 3}, {From: 3, To: 1}}
	valid, repeated := []graph.Edge{{From: 1, To: 2}, {From: 3, To: 2}}, []graph.Edge{{From: 1, To: 2}, {From: 3, To: 2}, {From: 1, To: 2}}
	for _, firstInvalid := range []int{0, 255, 256, 2047, 2048, 40_000, 69_999} {
		in := &problem.Input{N: 3, Edges: ring}
		for event := range 70_000 {
			switch {
			case event >= firstInvalid && (event-firstInvalid)%3000 == 0:
				sabotage.Problem.AppendQuery(in, valid[:1])
			case event%100 == 1:
				sabotage.Problem.AppendQuery(in, repeated)
			default:
				sabotage.Problem.AppendQuery(in, valid)
			}
		}
		_, err := sabotage.Problem.Solve(in, nil)
		if inputError, ok := errors.AsType[*problem.InputError](err); !ok || inputError.Item.Index != firstInvalid {
			t.Errorf("expected an error for event %d, got %v", firstInvalid+1, err)
		}
	}
}

// The flows of a chord that is reported in both directions cancel, so only the collision filter finds it.
func TestChannelReportedBothWaysIsRejectedInAnyBatch(t *testing.T) {
	ring := []graph.Edge{{From: 1, To: 2}, {From: 2, To: 3}, {From: 3, To: 1}}
	for _, channel := range ring {
		for _, invalidIndex := range []int{0, 1, 255, 256, 3000} {
			in := &problem.Input{N: 3, Edges: ring}
			for event := range invalidIndex {
				sabotage.Problem.AppendQuery(in, []graph.Edge{ring[event%3], ring[(event+1)%3].Reversed()})
			}
			sabotage.Problem.AppendQuery(in, []graph.Edge{channel, channel.Reversed()})
			_, err := sabotage.Problem.Solve(in, nil)
			if inputError, ok := errors.AsType[*problem.InputError](err); !ok || inputError.Item.Index != invalidIndex {
				t.Errorf("channel %v: expected an error for event %d, got %v", channel, invalidIndex+1, err)
			}
		}
	}
}
