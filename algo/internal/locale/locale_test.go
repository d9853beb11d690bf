package locale_test

import (
	"testing"

	"chokepoint/algo/internal/locale"
)

func TestExpand(t *testing.T) {
	values := []locale.Value{{Text: "1", Count: 1}, {Text: `{0}\n`, Count: 2}}
	for template, expected := range map[string]string{
		"{0} {0|city|cities}, {1|is|are}": "1 city, are",
		"{1} is not expanded again":       `{0}\n is not expanded again`,
		`a\nb\tc\sd\\n`:                   "a\nb\tc d\\n",
		`{problem} {7} { \N {0`:           `{problem} {7} { \N {0`,
	} {
		if actual := locale.Expand(template, values); actual != expected {
			t.Errorf("Expand(%q) = %q, expected %q", template, actual, expected)
		}
	}
}

func TestParseSkipsCommentsAndKeepsEqualsSigns(t *testing.T) {
	catalog := locale.Parse("# a.comment = no\r\n\r\na.b = k = {0}\r\n")
	if len(catalog) != 1 || catalog["a.b"] != "k = {0}" {
		t.Errorf("catalog = %q", catalog)
	}
}
