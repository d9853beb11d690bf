package table

import (
	"reflect"
	"testing"

	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/problem"
)

// FuzzPlainLayout checks that the core module, which only tests isPlain, reads a list as the full one does.
func FuzzPlainLayout(f *testing.F) {
	for _, seed := range []string{"a b\nb c", "1 2\n2 3", "3 2\n1 2\n2 3", "x y\n1 NA\n2 3", "to from\na b", "a: b\nb: c", "(0, 0)\n(1, 1)", "a b\nb 1\n1 2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s := ReadSample(source.NewReader([]byte(text), problem.DefaultLimits(), nil), false)
		if len(s.rows) == 0 || !s.isPlain() {
			return
		}
		if l, err := s.detectLayout(source.Options{}); err != nil || !reflect.DeepEqual(l, layout{to: 1, typeColumn: -1}) || s.CheckShape() != nil {
			t.Fatalf("got %+v, %v, %v", l, err, s.CheckShape())
		}
	})
}
