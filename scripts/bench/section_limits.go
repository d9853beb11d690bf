package main

import "fmt"

func init() { registerSection(section{name: "limits", order: 50, run: benchmarkLimits}) }

func benchmarkLimits(f *frontends) {
	printTableHeader("At the limits", "input", "MB", "command line", "peak MB", "page", "longest main-thread task", "page MB")
	for _, w := range workloads {
		in := generateInput(w, "local", w.largest)
		result := f.measurePage(f.siteURL, "openInput", in)
		label := fmt.Sprintf("`%s` n = %s, m = %s, q = %s", w.name, formatInteger(w.largest.n), formatInteger(w.largest.m), formatInteger(w.largest.q))
		printRow(label, in.getMegabytes(), in.newSolveCommand().run(), in.newSolveCommand().measurePeakMegabytes(),
			result["run"], formatLongestTask(result), result["megabytes"])
	}

	printTableHeader("Rejecting inputs over the limits, within 2 GB of address space and 20 s of CPU time", "input", "command line")
	for _, invalid := range []struct{ label, producer string }{
		{"infinite standard input", "yes '1 2'"},
		{"n over the limit", "echo 2000001 1 1"},
		{"a header that declares 10,000,000 edges", "echo 2000000 10000000 10000000"},
	} {
		script := "ulimit -v 2000000; ulimit -t 20; " + invalid.producer + " | " + cliPath + " solve roads 2>&1 | grep '^<stdin>:'"
		printRow(invalid.label, newShellCommand(script).measureTime())
	}
}
