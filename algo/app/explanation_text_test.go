package app_test

import (
	"testing"

	"chokepoint/algo/diagnostic"
)

// Each row explains an input's only query: its answer if vertex is 0, else that vertex.
func TestExplanationText(t *testing.T) {
	const (
		detour = "4 4 1/1 2/2 3/3 4/1 4/"
		chain  = "4 3 1/1 2/2 3/3 4/"
	)
	for _, c := range []struct {
		problem, input string
		vertex         int32
		expected       string
	}{
		{"roads", chain + "2 2", 0, "The path from 2 to itself has no road, so nothing is closed and no city is cut off."},
		{"roads", chain + "3 4", 0, "Closing 3 → 4 cuts off 4, which has no city below it in the tree. No open road leads to it from a city that is still reached."},
		{"roads", chain + "1 3", 0, "Closing 1 → 2 → 3 cuts off every city in the subtree of 3: 3 and 4. No open road leads to them from a city that is still reached."},
		{"roads", detour + "1 2", 0, "Closing 1 → 2 cuts off 2 of the 3 cities in the subtree of 2: 2 and 3. The rest of the subtree is still reached, through the open road 1 → 4."},
		{"roads", detour + "3 4", 0, "Closing 3 → 4 cuts off no city in the subtree of 4: it is still reached through the open road 1 → 4."},
		{"roads", detour + "1 2", 4, "4 is still reached, by the route 1 → 4, which uses no closed road."},
		{"roads", chain + "1 3", 2, "No route reaches 2: its only road in, 1 → 2, is closed. It lies outside the subtree of 3, so it is not counted."},
		{"roads", chain + "1 3", 4, "No route reaches 4: it can be entered only from 3, which is not reached either."},
		{"roads", "3 3 1/1 2/2 3/2 3/1 3", 3, "No route reaches 3: the road 2 → 3 is closed, and otherwise it can be entered only from 2, which is not reached either."},

		{"dominators", chain + "1 3", 0, "Every path from 1 to 3 used to pass through 2, so 2 dominated 3. " +
			"The new edge 1 → 3 opens a way around 2, and 2 vertices lose it as a dominator: 3 and 4."},
		{"dominators", chain + "4 1", 0, "The new edge 4 → 1 leads back to 1, where every path starts, so no dominators change."},
		{"dominators", chain + "4 2", 0, "2 dominates 4: every path from 1 to 4 passes through 2. So the new edge 4 → 2 only closes a loop, and no dominators change."},
		{"dominators", detour + "2 4", 0, "The only dominators of 4 are 1 and itself, and no path to it can avoid those. So the new edge 2 → 4 bypasses nothing, and no dominators change."},
		{"dominators", chain + "1 4", 4, "4 loses the dominators 2 and 3, and keeps 1 and 4. The path 1 → 4 avoids 2."},
		{"dominators", chain + "1 4", 3, "3 keeps its dominators (1, 2 and 3): every path to it still passes through each of them."},
		{"dominators", chain + "1 4", 1, "1 is where every path starts, so it is always its own only dominator."},

		{"sabotage", chain + "0", 0, "With no reports, no channel joins an up center to a down one. At least one center is up, so they all are."},
		{"sabotage", chain + "1/2 1", 0, "1 of the 4 centers is down: 1. A report points from an up center to a down one, " +
			"and the ends of a silent channel are both up or both down, so one report determines the state of every center."},
		{"sabotage", chain + "1/1 2", 1, "1 is up: it sends the report `1 2`."},
		{"sabotage", chain + "1/1 2", 4, "4 is down, like 2, which is the subject of the report `1 2`. The channels between them, 2 – 3 – 4, are silent."},
	} {
		explanation, err := mustLoadContest(t, c.problem, expandLines(c.input)).ExplainQuery(1, c.vertex)
		if err != nil {
			t.Fatal(err)
		}
		lines := explanation.RenderLines(diagnostic.Printer{})
		if actual := lines[len(lines)-1]; actual != c.expected {
			t.Errorf("%s %q, vertex %d:\n     got %s\nexpected %s", c.problem, c.input, c.vertex, actual, c.expected)
		}
	}
}
