package labeled

import (
	"slices"
	"strconv"
	"strings"
)

// Function is one of the control-flow graphs in a file of gcc -fdump-tree-cfg-graph.
type Function struct {
	Name  string // unique in the file
	Entry int32
	// blockPrefix starts the name of each of its blocks.
	blockPrefix string
}

// AddFunction records a function if v is named like gcc's entry block. Overloads are named "f", "f#2" and so on.
func (b *Builder) AddFunction(name string, v int32) {
	block := b.Name(v)
	if !strings.HasPrefix(block, "fn_") || !strings.HasSuffix(block, "_basic_block_0") {
		return
	}
	if b.overloadCounts == nil {
		b.overloadCounts = map[string]int{}
	}
	b.overloadCounts[name]++
	if count := b.overloadCounts[name]; count > 1 {
		name += "#" + strconv.Itoa(count)
	}
	b.Functions = append(b.Functions, Function{strings.Clone(name), v, strings.TrimSuffix(block, "0")})
}

// FindFunction returns the function with the given name, or nil. A vertex's id takes precedence.
func (g *Graph) FindFunction(name string) *Function {
	for i, function := range g.Functions {
		if function.Name == name && g.Lookup(name) == 0 {
			return &g.Functions[i]
		}
	}
	return nil
}

// findEnclosingFunction returns the function that has the named block, or nil.
func (g *Graph) findEnclosingFunction(block string) *Function {
	for i, function := range g.Functions {
		if strings.HasPrefix(block, function.blockPrefix) {
			return &g.Functions[i]
		}
	}
	return nil
}

// filterBlocks returns those of vertices that are blocks of function.
func (g *Graph) filterBlocks(vertices []int32, function *Function) []int32 {
	return slices.DeleteFunc(slices.Clone(vertices), func(v int32) bool { return !strings.HasPrefix(g.Name(v), function.blockPrefix) })
}
