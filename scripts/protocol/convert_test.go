package main

import (
	"reflect"
	"testing"
	"time"
)

func TestConvertType(t *testing.T) {
	type Item struct {
		Names []string `js:"names"`
		Next  *Item    `js:"next"`
	}
	g := newGenerator()
	if name := g.convertType(reflect.TypeFor[[]Item]()); name != "Item[]" || g.err != nil {
		t.Errorf("type = %q, error = %v", name, g.err)
	}
	if expected := "  names: string[];\n  next: Item | null;\n"; g.interfaces["Item"] != expected {
		t.Errorf("fields = %q, expected %q", g.interfaces["Item"], expected)
	}
}

func TestTypesThatVertMishandlesAreRejected(t *testing.T) {
	type Untagged struct{ Count int }
	for _, value := range []any{time.Second, [2]int{}, map[int]int{}, Untagged{}} {
		g := newGenerator()
		if g.convertType(reflect.TypeOf(value)); g.err == nil {
			t.Errorf("%T is accepted", value)
		}
	}
}
