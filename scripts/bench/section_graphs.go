package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

func init() {
	registerSection(section{name: "graphs", order: 70, run: func(f *frontends) {
		benchmarkGraphFormats(f)
		compareWithPeers(f)
	}})
}

// graphFormat is a file template. vertexTemplate, which may be empty, takes a vertex's number, and edgeTemplate takes
// the two endpoints' numbers as strings.
type graphFormat struct{ extension, header, vertexTemplate, edgeTemplate, footer string }

var (
	edgeListFormat = graphFormat{"edges", "", "", "v%s v%s\n", ""}
	csvFormat      = graphFormat{"csv", "source,target,weight\n", "", "v%s,v%s,1\n", ""}
	dotFormat      = graphFormat{"dot", "digraph {\n", "", "v%s -> v%s;\n", "}\n"}
	graphMLFormat  = graphFormat{
		"graphml", `<graphml xmlns="http://graphml.graphdrawing.org/xmlns"><graph edgedefault="directed">`,
		"<node id=\"v%d\"/>\n", "<edge source=\"v%s\" target=\"v%s\"/>\n", "</graph></graphml>\n",
	}
)

// generateGraphFile writes a graph whose default root, v1, reaches every vertex. Its answers are the output of `tree`.
func generateGraphFile(format graphFormat, shape string, edgeCount int) input {
	vertexCount := edgeCount / 2
	contestInput := generateInput(dominators, shape, inputSize{vertexCount, edgeCount - 1, 1})
	text := bytes.NewBufferString(format.header)
	for v := 1; v <= vertexCount && format.vertexTemplate != ""; v++ {
		fmt.Fprintf(text, format.vertexTemplate, v)
	}
	fmt.Fprintf(text, format.edgeTemplate, "1", "1") // makes v1 the first vertex
	for _, line := range strings.Split(string(readFile(contestInput.path)), "\n")[1:edgeCount] {
		if from, to, _ := strings.Cut(line, " "); to != "1" {
			fmt.Fprintf(text, format.edgeTemplate, from, to)
		}
	}
	in := input{mode: "chokepoints", path: workDirectory + "graph." + format.extension}
	must(os.WriteFile(in.path, append(text.Bytes(), format.footer...), 0o644))
	in.answersPath = newCLICommand("tree", in.path).saveOutput(workDirectory + "tree.tsv")
	return in
}

func benchmarkGraphFormats(f *frontends) {
	printTableHeader("Ranking the chokepoints of a graph file of 30,000 edges", "format", "command line", "page", "single file")
	for _, format := range []graphFormat{edgeListFormat, csvFormat, dotFormat, graphMLFormat} {
		in := generateGraphFile(format, "local", 30_000)
		printRow(format.extension, newCLICommand("tree", in.path).measureTime(), f.measurePageRun(f.siteURL, in), f.measurePageRun(f.singleFileURL, in))
	}
}

// peer is another program that reads graph files.
type peer struct {
	name, debianPackage string
	probeArgs           []string // succeeds if the program is installed
	args                []string // the file's path follows
	// getExpectedCount returns the first number that the program must print, from the output of `tree`.
	getExpectedCount func(tree []byte) int
}

var (
	igraph = peer{
		"igraph", "python3-igraph", []string{"/usr/bin/python3", "-c", "import igraph"}, []string{"/usr/bin/python3", "scripts/baselines/igraph_dominators.py"},
		func(tree []byte) int { return bytes.Count(tree, []byte("\tv1\t")) },
	}
	graphvizCounter = peer{
		"Graphviz `gc`", "graphviz", []string{"gc", "-?"}, []string{"gc", "-n"},
		func(tree []byte) int { return bytes.Count(tree, []byte("\n")) + 1 },
	}
)

// measureTime runs the peer once, and verifies its result.
func (p peer) measureTime(in input) float64 {
	peerTime := newCommand(append(p.args, in.path)...).run()
	var count int
	mustGet(fmt.Sscan(string(readFile(stdoutPath)), &count))
	if expected := p.getExpectedCount(readFile(in.answersPath)); count != expected {
		panic(fmt.Sprintf("%s on %s: expected the count %d, got %d", p.name, in.path, expected, count))
	}
	return peerTime
}

func compareWithPeers(f *frontends) {
	printTableHeader("`tree` on a random graph of a million edges", "format", "MB", "peer", "its time", "`tree`", "speedup", "page", "page over `tree`")
	for _, c := range []struct {
		format graphFormat
		peer   peer
	}{{edgeListFormat, igraph}, {graphMLFormat, igraph}, {dotFormat, graphvizCounter}} {
		in := generateGraphFile(c.format, "random", 1_000_000)
		isPeerInstalled := exec.Command(c.peer.probeArgs[0], c.peer.probeArgs[1:]...).Run() == nil
		var treeTimes, peerTimes, pageTimes []float64
		for range *visitCount { // interleaved, as in the headline
			treeTimes = append(treeTimes, newCLICommand("tree", in.path).measureTime())
			pageTimes = append(pageTimes, f.measurePage(f.siteURL, "solveInput", in)["openToPaint"])
			if isPeerInstalled {
				peerTimes = append(peerTimes, c.peer.measureTime(in))
			}
		}
		treeTime, pageTime := computeMedian(treeTimes), computeMedian(pageTimes)
		peerTime, speedup := "install Debian's "+formatCode(c.peer.debianPackage), ""
		if isPeerInstalled {
			peerTime, speedup = formatNumber(computeMedian(peerTimes)), formatRatio(computeMedian(peerTimes)/treeTime)
		}
		printRow(c.format.extension, in.getMegabytes(), c.peer.name, peerTime, treeTime, speedup, pageTime, formatRatio(pageTime/treeTime))
	}
}
