package labeled

import (
	"slices"
	"testing"

	"chokepoint/algo/diagnostic"
)

func TestSplitNames(t *testing.T) {
	for line, expected := range map[string][]string{
		" \t":                     nil,
		" a\tb\u00a0c\u200b\r":    {"a", "b", "c"},
		`"a b" "" "\"\\\n\u00e9"`: {"a b", "", "\"\\\né"},
		`C:\new 5" "C:\Users" #x`: {`C:\new`, `5"`, `C:\Users`, "#x"},
	} {
		if got, err := SplitNames(line); err != nil || !slices.Equal(got, expected) {
			t.Errorf("SplitNames(%q) = %q, %v; expected %q", line, got, err, expected)
		}
	}
	for _, line := range []string{`"`, `a "b`, `"a\"`, `"a"b`, `"a""b"`} {
		if got, err := SplitNames(line); err == nil {
			t.Errorf("SplitNames(%q) = %q, expected an error", line, got)
		}
	}
}

func TestQuoteName(t *testing.T) {
	for name, expected := range map[string]string{
		"a": "a", "北京": "北京", `C:\x`: `C:\x`, "a#": "a#", "-1": "-1",
		"": `""`, "a b": `"a b"`, "#a": `"#a"`, `5"`: `"5\""`, "a\tb\n": `"a\tb\n"`,
		"\x1b[2J": `"\x1b[2J"`, "a\u202eb": `"a\u202eb"`, "\xff": `"\xff"`,
	} {
		if got := QuoteName(name); got != expected {
			t.Errorf("QuoteName(%q) = %s, expected %s", name, got, expected)
		}
	}
}

func FuzzSplitNames(f *testing.F) {
	f.Add("a b", `"\`)
	f.Add("", "#\xff\u200b\n")
	f.Fuzz(func(t *testing.T, a, b string) {
		line := QuoteName(a) + "\t" + QuoteName(b)
		if got, err := SplitNames(line); err != nil || !slices.Equal(got, []string{a, b}) {
			t.Fatalf("SplitNames(%q) = %q, %v", line, got, err)
		}
		if quoted := QuoteName(a); diagnostic.Escape(quoted) != quoted {
			t.Fatalf("QuoteName(%q) = %q", a, quoted)
		}
		// Quoting and splitting each name of a valid line returns that name.
		names, _ := SplitNames(a)
		for _, name := range names {
			if again, err := SplitNames(QuoteName(name)); err != nil || !slices.Equal(again, []string{name}) {
				t.Fatalf("%q comes back as %q, %v", name, again, err)
			}
		}
	})
}
