package main

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strings"
)

func init() { registerSection(section{name: "costly", order: 45, run: benchmarkCostlyInputs}) }

// costlyInput is a legal input, or a mistake, that could take far more time or memory than its size suggests.
type costlyInput struct {
	label          string
	size           int
	expectedStatus int
	// prepare writes the input of the given size to stdin, and returns the command line's arguments.
	prepare func(stdin *bytes.Buffer, size int) string
}

var costlyInputs = []costlyInput{
	{"`dominators`, a wide DAG of 1,000,000 vertices", 1_000_000, 0, writeWideDAG},
	{"`sabotage`, one report 10,000,000 times", 10_000_000, 0, repeatReport("sabotage")},
	{"the same 134,000,000 times, refused", 134_000_000, 2, repeatReport("sabotage")},
	{"that text as `roads`, rejected at 1:1", 134_000_000, 2, repeatReport("roads")},
	{"a mistyped root among 200,000 names", 200_000, 2, func(stdin *bytes.Buffer, size int) string {
		for v := 1; v < size; v++ {
			fmt.Fprintf(stdin, "example.org/module/package%d example.org/module/package%d\n", v/2, v)
		}
		return "tree --root example.org/module/pakage777x"
	}},
	{"1 MB of DOT with `\\G` labels", 1600, 0, func(stdin *bytes.Buffer, size int) string {
		fmt.Fprintf(stdin, "digraph %q {\n", strings.Repeat("x ", 100))
		for v := range size {
			fmt.Fprintf(stdin, "v%d [label=\"%s\"]; root -> v%[1]d;\n", v, strings.Repeat(`\G`, 300))
		}
		stdin.WriteString("}\n")
		return "tree"
	}},
	{"`generate`, a complete graph of 8,997,000 edges", 9_000_000, 0, func(_ *bytes.Buffer, size int) string {
		n := int(math.Sqrt(float64(size)))
		return fmt.Sprintf("generate dominators --n %d --m %d", n, n*(n-1))
	}},
}

func repeatReport(problemName string) func(*bytes.Buffer, int) string {
	return func(stdin *bytes.Buffer, size int) string {
		fmt.Fprintf(stdin, "2 1\n1 2\n1\n%d %s", size, strings.Repeat("1 ", size))
		return "solve " + problemName
	}
}

// writeWideDAG writes 1 → 2, 2 → every later vertex, eight short forward edges from each of those, and queries 1 → v.
func writeWideDAG(stdin *bytes.Buffer, n int) string {
	const forwardEdgeCount, maxEdgeLength, queryCount = 8, 50, 100
	rng := rand.New(rand.NewPCG(1, 2))
	fmt.Fprintf(stdin, "%d %d %d\n1 2\n", n, 1+(n-2)+(n-2-maxEdgeLength)*forwardEdgeCount, queryCount)
	for v := 3; v <= n; v++ {
		fmt.Fprintln(stdin, 2, v)
		for i := 0; i < forwardEdgeCount && v+maxEdgeLength <= n; i++ {
			fmt.Fprintln(stdin, v, v+1+rng.IntN(maxEdgeLength))
		}
	}
	for range queryCount {
		fmt.Fprintln(stdin, 1, 3+rng.IntN(n-2))
	}
	return "solve dominators"
}

func (c costlyInput) newCappedCommand(size int) command {
	var stdin bytes.Buffer
	capped := newShellCommand("ulimit -d 1048576; exec " + cliPath + " " + c.prepare(&stdin, size))
	capped.stdinPath, capped.expectedStatus = workDirectory+"input.txt", c.expectedStatus
	must(os.WriteFile(capped.stdinPath, stdin.Bytes(), 0o644))
	return capped
}

func benchmarkCostlyInputs(*frontends) {
	printTableHeader("Costly inputs, with data memory capped at 1 GiB", "input", "a tenth of it", "command line", "growth", "peak MB")
	for _, c := range costlyInputs {
		smallTime := c.newCappedCommand(c.size / 10).measureTime()
		large := c.newCappedCommand(c.size)
		largeTime := large.measureTime()
		// Go also exits with status 2 when it runs out of memory.
		if bytes.Contains(readFile(stderrPath), []byte("fatal error")) {
			panic(c.label + ": " + string(readFile(stderrPath)))
		}
		printRow(c.label, smallTime, largeTime, formatRatio(largeTime/smallTime), large.measurePeakMegabytes())
	}
}
