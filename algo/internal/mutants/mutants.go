// Package mutants holds solutions with bugs that contestants commonly write. Tests use them to verify that the
// generated test sets detect bugs, and that stress testing finds and shrinks counterexamples.
//
// Each problem has one correct solution here, with a flag for each mutation.
package mutants

import (
	"chokepoint/algo/dominators"
	"chokepoint/algo/problem"
	"chokepoint/algo/roads"
	"chokepoint/algo/sabotage"
)

// Mutant is a solution with one bug. Every mutant is fast enough for contest-size inputs.
type Mutant struct {
	Problem *problem.Problem
	Name    string
	// MinQueryCount is the smallest number of queries in a counterexample.
	MinQueryCount int
	Solve         func(in *problem.Input) []int32
}

// All returns every mutant.
func All() []Mutant {
	return []Mutant{
		{roads.Problem, "unsorted-roads", 1, roadsMutations{unsorted: true}.solve},
		{roads.Problem, "depth-off-by-one", 1, roadsMutations{offByOne: true}.solve},
		{roads.Problem, "one-detour", 1, roadsMutations{oneDetour: true}.solve},
		{roads.Problem, "semidominator", 1, roadsMutations{semidominator: true}.solve},
		{roads.Problem, "last-road-wins", 1, roadsMutations{lastRoadWins: true}.solve},
		{roads.Problem, "whole-subtree", 1, roadsMutations{wholeSubtree: true}.solve},

		{dominators.Problem, "one-pass", 1, dominatorsMutations{onePass: true}.solve},
		{dominators.Problem, "search-tree", 1, dominatorsMutations{searchTree: true}.solve},
		{dominators.Problem, "subtree-only", 1, dominatorsMutations{subtreeOnly: true}.solve},
		{dominators.Problem, "immediate-only", 1, dominatorsMutations{immediateOnly: true}.solve},
		{dominators.Problem, "through-dominator", 1, dominatorsMutations{throughDominator: true}.solve},
		{dominators.Problem, "stale-marks", 2, dominatorsMutations{staleMarks: true}.solve},

		{sabotage.Problem, "root-always-up", 1, sabotageMutations{rootAlwaysUp: true}.solve},
		{sabotage.Problem, "no-reports", 1, sabotageMutations{noReports: true}.solve},
		{sabotage.Problem, "no-nesting", 1, sabotageMutations{noNesting: true}.solve},
		{sabotage.Problem, "first-report", 1, sabotageMutations{firstReport: true}.solve},
		{sabotage.Problem, "counts-chords", 1, sabotageMutations{countsChords: true}.solve},
		{sabotage.Problem, "stale-root", 2, sabotageMutations{staleRoot: true}.solve},
	}
}
