package labeled_test

import (
	"strings"
	"testing"

	"chokepoint/algo/internal/labeled"
)

func TestCompleteLastNameOfLine(t *testing.T) {
	const text = `digraph { 377 -> 70 -> 7 -> "New York" -> "São Paulo" -> n1 -> Łódź; n1 [label="Hà Nội"] }`
	r := mustRoot(t, mustOpen(t, text), "377", labeled.Forward)
	for _, c := range []struct{ line, partialName, names string }{
		{"70 7", "7", "7,70,377"},
		{"7 new y", "new y", `"New York"`},
		{"7 New ", "New ", `"New York"`},
		{`"New York" "sao p`, `"sao p`, `"São Paulo"`},
		{`7 "New York"`, `"New York"`, `"New York"`},
		{"unknown ha noi", "ha noi", "n1"},
		{"7 LODZ", "LODZ", "Łódź"},
		{"7 Sa\u0303o", "Sa\u0303o", `"São Paulo"`},
		{`7 "zz\`, `"zz\`, ""},
	} {
		partialName := r.FindPartialName(c.line)
		var names []string
		for _, suggestion := range r.Complete(partialName) {
			names = append(names, suggestion.Name)
		}
		if partialName != c.partialName || strings.Join(names, ",") != c.names {
			t.Errorf("%q: partial name %q completes to %v; expected %q and %s", c.line, partialName, names, c.partialName, c.names)
		}
	}
}
