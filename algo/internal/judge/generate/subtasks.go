package generate

import (
	"fmt"

	"chokepoint/algo/graph"
	"chokepoint/algo/internal/judge/shape"
	"chokepoint/algo/problem"
)

// Subtask is a group of tests. A program earns its points only by passing all of them.
type Subtask struct {
	Name   string
	Points int
}

// ListSubtasks returns a problem's subtasks in the order of judging. Their points sum to 100.
// Only a problem on general directed graphs has an acyclic subtask that differs from "tree" and "full".
func ListSubtasks(p *problem.Problem) []Subtask {
	if p.Kind == graph.KindDirected {
		return []Subtask{{"small", 20}, {"medium", 20}, {"tree", 10}, {"acyclic", 15}, {"full", 35}}
	}
	return []Subtask{{"small", 20}, {"medium", 20}, {"chain", 10}, {"tree", 15}, {"full", 35}}
}

// Test is one test of a generated set.
type Test struct {
	Options
	Name    string // the base name of its files, such as "07"
	Subtask string
}

// ListTests lists a test set in the order of its names. All tests are valid by the contest's rules.
// A test's seed depends on its index, so new tests are only appended.
func ListTests(p *problem.Problem, seed uint64, signed bool) []Test {
	var tests []Test
	add := func(subtask string, size problem.Size, shapeNames ...string) {
		for _, name := range shapeNames {
			options := Options{Shape: name, Size: size, Seed: seed + uint64(len(tests))<<32, Signed: signed, Acyclic: subtask == "acyclic"}
			tests = append(tests, Test{options, fmt.Sprintf("%02d", len(tests)+1), subtask})
		}
	}
	maxSize := p.Contest.Max
	divideSize := func(divisor int) problem.Size {
		return problem.Size{N: maxSize.N / divisor, M: min(2*(maxSize.N/divisor), maxSize.M), Q: maxSize.Q / divisor}
	}
	treeSize := problem.Size{N: maxSize.N, M: maxSize.N - 1, Q: maxSize.Q}

	add("small", problem.Size{N: 2, M: DefaultEdgeCount(p, 2), Q: 2}, "chain")
	add("small", problem.Size{N: 6, M: 9, Q: 20}, "random")
	for i, s := range shape.All {
		add("small", problem.Size{N: 8 + 3*i*i/2, M: 12 + 9*i*i/4, Q: 100 + 50*i}, s.Name)
	}
	add("medium", divideSize(10), "random", "local", "binary", "diamonds", "tangle")
	add("full", maxSize, "random", "chain", "deep", "caterpillar", "comb", "loops", "siblings", "hub")
	add("medium", divideSize(3), "deep", "caterpillar")
	add("medium", divideSize(2), "local")
	if p.Kind == graph.KindDirected {
		add("tree", treeSize, "chain", "deep", "random")
		add("acyclic", maxSize, "local", "diamonds", "siblings")
	} else {
		add("chain", treeSize, "chain")
		add("tree", treeSize, "deep", "random")
	}
	return tests
}
