package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

func init() { registerSection(section{name: "stress", order: 80, run: benchmarkStress}) }

func benchmarkStress(*frontends) {
	const counterexamplePath = workDirectory + "counterexample.txt"
	executable := buildGoProgram("mutant", "./algo/internal/mutants/cmd/mutant")
	mutantList := string(readFile(newCommand(executable, "--list").saveOutput(workDirectory + "mutants.txt")))
	printTableHeader("Finding and shrinking a counterexample for each mutant", "problem", "mutants", "slowest", "most vertices after shrinking")
	for _, w := range workloads {
		var durations []float64
		maxVertexCount := 0
		for _, mutant := range regexp.MustCompile(`(?m)^`+w.name+` .*`).FindAllString(mutantList, -1) {
			c := newCLICommand("stress", w.name, "--seed", fmt.Sprint(*seed), "--out", counterexamplePath, "--force", "--", executable)
			c.args, c.expectedStatus = append(c.args, strings.Fields(mutant)...), 1
			durations = append(durations, c.run())
			var vertexCount int
			mustGet(fmt.Sscan(string(readFile(counterexamplePath)), &vertexCount))
			maxVertexCount = max(maxVertexCount, vertexCount)
		}
		printRow(formatCode(w.name), len(durations), slices.Max(durations), maxVertexCount)
	}
}
