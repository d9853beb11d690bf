package main

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// generator converts Go types as vert converts their values. It rejects the types that vert panics on or misreads.
type generator struct {
	interfaces map[string]string // the fields of each struct, by name
	types      map[string]reflect.Type
	err        error
}

func newGenerator() *generator {
	return &generator{interfaces: map[string]string{}, types: map[string]reflect.Type{}}
}

func (g *generator) convertType(t reflect.Type) string {
	switch kind := t.Kind(); {
	case kind == reflect.Struct:
		return g.convertStruct(t)
	case kind == reflect.Pointer:
		return g.convertType(t.Elem()) + " | null"
	case kind == reflect.Slice && t.Elem().Kind() == reflect.Pointer:
		return "(" + g.convertType(t.Elem()) + ")[]"
	case kind == reflect.Slice:
		return g.convertType(t.Elem()) + "[]"
	case t.PkgPath() != "":
		return g.reject("%v is a named scalar type", t)
	case kind == reflect.String:
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	case kind == reflect.Int || kind == reflect.Int32 || kind == reflect.Float64:
		return "number"
	}
	return g.reject("%v cannot cross the bridge", t)
}

func (g *generator) convertStruct(t reflect.Type) string {
	if t.NumField() == 0 {
		return "Record<string, never>"
	}
	if previous, ok := g.types[t.Name()]; ok {
		if previous != t {
			return g.reject("%v and %v have the same name", previous, t)
		}
		return t.Name()
	}
	g.types[t.Name()] = t
	var fields strings.Builder
	for field := range t.Fields() {
		name := field.Tag.Get("js")
		if name == "" {
			return g.reject("%v.%s has no js tag", t, field.Name)
		}
		fmt.Fprintf(&fields, "  %s: %s;\n", name, g.convertType(field.Type))
	}
	g.interfaces[t.Name()] = fields.String()
	return t.Name()
}

func (g *generator) reject(format string, args ...any) string {
	g.err = errors.Join(g.err, fmt.Errorf(format, args...))
	return "never"
}
