// Package depgraph parses the JSON in which build tools describe dependencies: an esbuild metafile, npm's
// package-lock.json, and the output of go list -deps -json.
package depgraph

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
)

// MaxBytes bounds a text, because encoding/json takes several times its size in memory.
const MaxBytes = 64 << 20

// builder builds a graph from decoded values, which have no offsets. It keeps its first error.
type builder struct {
	*source.Reader
	err error
}

// decode decodes the text, which must be one value.
func (b *builder) decode(value any) bool {
	b.setDecodingError(json.Unmarshal([]byte(b.Text[b.Start:]), value), 0)
	return b.err == nil
}

// setDecodingError locates an error of encoding/json in the value that starts valueOffset bytes into the text.
func (b *builder) setDecodingError(err error, valueOffset int) {
	if err == nil {
		return
	}
	if typeError, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		b.err = b.NewSyntaxError(b.Start+valueOffset+max(0, int(typeError.Offset)-1), "depgraph.unexpectedType",
			diagnostic.Literal(typeError.Value), diagnostic.Quoted(typeError.Field))
		return
	}
	offset := len(b.Text)
	if syntaxError, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = b.Start + valueOffset + max(0, int(syntaxError.Offset)-1)
	}
	b.err = b.NewSyntaxError(offset, "depgraph.malformed", diagnostic.Literal(err.Error()))
}

func (b *builder) addVertex(name string) (v int32) {
	if b.err == nil {
		v, b.err = b.AddVertex(name, b.Start)
	}
	return v
}

// addEdge adds an edge with one attribute, unless a filter excludes it.
func (b *builder) addEdge(from, to int32, attribute, value string) {
	if b.err != nil {
		return
	}
	if !b.ExcludesEdge(graph.Edge{From: from, To: to}, b.RecordEdgeAttribute(attribute, value)) {
		b.appendEdge(from, to)
	}
}

func (b *builder) appendEdge(from, to int32) {
	if err := b.CheckEdgeCount(1); err != nil {
		b.err = b.AttachSpan(b.Start, err)
		return
	}
	b.AppendEdge(graph.Edge{From: from, To: to}, false)
}

// addWeight gives v a value of the named weight.
func (b *builder) addWeight(v int32, name string, value uint64) {
	text := strconv.FormatUint(value, 10)
	if b.RecordVertexAttribute(name, text); b.err == nil && b.IsWeight(name) {
		var weight float64
		weight, b.err = b.ParseWeight(text, b.Start)
		b.SetWeight(name, v, weight)
	}
}

// setNaturalRoot roots the graph at all of required, and at enough of candidates to reach the other candidates. If that
// makes several, a new vertex named rootName joins them.
func (b *builder) setNaturalRoot(required, candidates []int32, rootName string) {
	if b.err != nil {
		return
	}
	allEdges := slices.Concat(b.Edges, b.ExcludedEdges) // a filter must not change the root
	hasDependent := make([]bool, b.Len()+1)
	for _, e := range allEdges {
		hasDependent[e.To] = hasDependent[e.To] || e.From != e.To
	}
	roots := slices.Concat(required, slices.DeleteFunc(slices.Clone(candidates), func(v int32) bool { return hasDependent[v] }))
	reached := graph.BreadthFirstSearch(graph.Successors(b.Len(), allEdges), nil, roots...).Visited
	roots = append(roots, slices.DeleteFunc(candidates, func(v int32) bool { return reached[v] })...)
	slices.Sort(roots)
	switch roots = slices.Compact(roots); len(roots) {
	case 0:
	case 1:
		b.NaturalRoot = roots[0]
	default:
		rootName = b.FindUnusedName(rootName)
		b.NaturalRoot = b.addVertex(rootName)
		b.Warn("depgraph.joinedRoots", diagnostic.Literal(rootName), diagnostic.Count(len(roots)))
		if b.WeightName != "" {
			b.SetWeight(b.WeightName, b.NaturalRoot, 0)
		}
		for i := 0; i < len(roots) && b.err == nil; i++ {
			b.appendEdge(b.NaturalRoot, roots[i])
		}
	}
}

func (b *builder) setLabel(v int32, label string) {
	b.SetLabel(v, labeled.NormalizeLabel(strings.ReplaceAll(label, labeled.NamePlaceholder, "")))
}

func listSortedKeys[Value any](object map[string]Value) []string {
	return slices.Sorted(maps.Keys(object))
}
