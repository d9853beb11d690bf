package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
)

func init() {
	registerSection(section{name: "chokepoints", order: 75, run: func(f *frontends) {
		inputs := [2]analysisInputs{generateAnalysisInputs(analysisVertexCounts[0]), generateAnalysisInputs(analysisVertexCounts[1])}
		benchmarkAnalyses(inputs[0], inputs[1])
		benchmarkChokepointsView(f, inputs)
	}})
}

var analysisVertexCounts = [2]int{100_000, 1_000_000}

// analysisInputs are the files of one size.
type analysisInputs struct{ directed, undirected, queries string }

// generateAnalysisInputs writes a random tree with an extra edge for every second vertex, so that it has long cycles,
// many exits and many bridges. The directed graph is a table with weights and edge types.
func generateAnalysisInputs(vertexCount int) analysisInputs {
	random := rand.New(rand.NewPCG(*seed, 0))
	directed, undirected, queries := bytes.NewBufferString("source,target,size,type\n"), new(bytes.Buffer), new(bytes.Buffer)
	addEdge := func(from, to int, edgeType string) {
		fmt.Fprintf(directed, "v%d,v%d,%d,%s\n", from, to, to%1000, edgeType)
		fmt.Fprintf(undirected, "v%d -- v%d\n", from, to)
	}
	for v := 1; v < vertexCount; v++ {
		addEdge(random.IntN(v), v, "prod")
		if v%2 == 0 {
			addEdge(v, 1+random.IntN(vertexCount-1), "dev")
		}
		fmt.Fprintf(queries, "v%d v%d\n", random.IntN(vertexCount), v)
	}
	writeInput := func(suffix string, text *bytes.Buffer) string {
		path := fmt.Sprint(workDirectory, "analysis-", vertexCount, suffix)
		must(os.WriteFile(path, text.Bytes(), 0o644))
		return path
	}
	return analysisInputs{writeInput(".csv", directed), writeInput(".edges", undirected), writeInput(".txt", queries)}
}

func printGrowthRow(name string, times [2]float64) {
	printRow(name, times[0], times[1], formatRatio(times[1]/times[0]))
}

func printGrowthHeader(title string) {
	printTableHeader(title, "analysis", formatInteger(analysisVertexCounts[0])+" vertices", formatInteger(analysisVertexCounts[1])+" vertices", "growth")
}

func benchmarkAnalyses(small, large analysisInputs) {
	printGrowthHeader("The analyses of `tree`, with parsing and printing")
	for _, flags := range []string{
		"", "--json", "--reverse", "--weight size", "--exclude-edges type=dev", "--edges", "--path v99999", "--remove-vertex v1 --remove-vertex v2",
	} {
		measure := func(in analysisInputs) float64 {
			return newCLICommand(append([]string{"tree", in.directed}, strings.Fields(flags)...)...).measureTime()
		}
		printGrowthRow(formatCode(strings.TrimSpace("tree "+flags)), [2]float64{measure(small), measure(large)})
	}
	measure := func(in analysisInputs) float64 {
		return newCLICommand("solve", "dominators", "--graph", in.undirected, in.queries).measureTime()
	}
	printGrowthRow("`solve dominators`, undirected, a query for each vertex", [2]float64{measure(small), measure(large)})
}

func benchmarkChokepointsView(f *frontends, inputs [2]analysisInputs) {
	var results [2]measurements
	for i, files := range inputs {
		in := input{mode: "chokepoints", path: files.undirected, options: map[string]string{"vertexCount": fmt.Sprint(analysisVertexCounts[i])}}
		in.answersPath = newCLICommand("tree", in.path).saveOutput(workDirectory + "tree.tsv")
		results[i] = f.measurePage(f.siteURL, "browseRanking", in)
	}
	printGrowthHeader("The Chokepoints tab, on an undirected graph")
	for _, row := range [][2]string{{"run", "parse and rank"}, {"expand", "expand all"}, {"sort", "sort by name"}, {"cuts", "cut vertices and bridges"}} {
		printGrowthRow(row[1], [2]float64{results[0][row[0]], results[1][row[0]]})
	}
}
