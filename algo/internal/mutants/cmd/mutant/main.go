// Command mutant runs one mutant as a contest program.
//
//	mutant PROBLEM NAME < input
//	mutant --list
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/mutants"
	"chokepoint/algo/problem"
)

func main() {
	out := bufio.NewWriter(os.Stdout)
	if err := errors.Join(run(os.Args[1:], out), out.Flush()); err != nil {
		fmt.Fprintln(os.Stderr, "mutant:", err)
		os.Exit(2)
	}
}

func run(args []string, out io.Writer) error {
	if slices.Equal(args, []string{"--list"}) {
		for _, mutant := range mutants.All() {
			fmt.Fprintln(out, mutant.Problem.Name, mutant.Name)
		}
		return nil
	}
	for _, mutant := range mutants.All() {
		if slices.Equal(args, []string{mutant.Problem.Name, mutant.Name}) {
			return printAnswers(mutant, out)
		}
	}
	return errors.New("usage: mutant PROBLEM NAME < input, with a pair from mutant --list")
}

func printAnswers(mutant mutants.Mutant, out io.Writer) error {
	text, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	source, err := contest.Read(mutant.Problem, text, problem.DefaultLimits(), nil)
	if err != nil {
		return err
	}
	for _, answer := range mutant.Solve(source.Input) {
		fmt.Fprintln(out, answer)
	}
	return nil
}
