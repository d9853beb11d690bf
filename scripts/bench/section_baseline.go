package main

func init() {
	registerSection(section{name: "headline", order: 10, run: benchmarkHeadline})
	registerSection(section{name: "hard", order: 20, run: benchmarkAdversarialInputs})
}

func printComparisonHeader(title string) {
	printTableHeader(title, "input", "C++", "page, warm", "ratio", "`run`", "page, cold", "ratio", "`run`", "command line", "ratio")
}

// speedups holds the baseline's time divided by that of each front end, for each input.
type speedups struct{ warm, cold, cli []float64 }

// compareWithBaseline prints one input's median times, and appends its speedups. The page's time is from choosing the
// file to the paint that shows its answers.
func (s *speedups) compareWithBaseline(f *frontends, label string, baseline command, in input) {
	samples := map[string][]float64{}
	// Interleaving spreads transient system load over all the programs.
	for range *visitCount {
		warm := f.measurePageAfter(warmIdleMs, f.siteURL, "measureWait", in)
		baselineTime, cliTime := baseline.measureTime(), in.newSolveCommand().measureTime()
		cold := f.measurePageAfter(coldIdleMs, f.siteURL, "measureWait", in)
		for name, value := range (measurements{
			"baseline": baselineTime, "cli": cliTime, "warm": warm["wait"], "warmRun": warm["run"], "cold": cold["wait"], "coldRun": cold["run"],
		}) {
			samples[name] = append(samples[name], value)
		}
	}
	getTime := func(name string) float64 { return computeMedian(samples[name]) }
	warm, cold, cli := getTime("baseline")/getTime("warm"), getTime("baseline")/getTime("cold"), getTime("baseline")/getTime("cli")
	s.warm, s.cold, s.cli = append(s.warm, warm), append(s.cold, cold), append(s.cli, cli)
	printRow(label, getTime("baseline"), getTime("warm"), formatRatio(warm), getTime("warmRun"),
		getTime("cold"), formatRatio(cold), getTime("coldRun"), getTime("cli"), formatRatio(cli))
}

func (s *speedups) printGeometricMeans() {
	formatMean := func(ratios []float64) string { return "**" + formatRatio(computeGeometricMean(ratios)) + "**" }
	printRow("**geometric mean**", "", "", formatMean(s.warm), "", "", formatMean(s.cold), "", "", formatMean(s.cli))
}

func benchmarkHeadline(f *frontends) {
	for _, w := range workloads {
		printComparisonHeader(formatCode(w.name) + " at contest size")
		var results speedups
		measureInput := func(label, shape string, size inputSize) {
			in := generateInput(w, shape, size)
			results.compareWithBaseline(f, label, newBaselineCommand(in), in)
		}
		for _, shape := range headlineShapes {
			measureInput(shape, shape, w.contest)
		}
		if size := w.contest; size.m <= size.n { // the graph is almost a tree, so denser ones are measured too
			for _, size.n = range []int{1000, 50_000} {
				measureInput("random, n = "+formatInteger(size.n), "random", size)
			}
		}
		results.printGeometricMeans()
	}
}

// benchmarkAdversarialInputs also measures CRLF and UTF-16 files. The baseline always reads ASCII with LF.
func benchmarkAdversarialInputs(f *frontends) {
	printComparisonHeader("Adversarial inputs at contest size")
	var results speedups
	for _, w := range workloads {
		for _, shape := range adversarialShapes {
			in := generateInput(w, shape, w.contest)
			results.compareWithBaseline(f, formatCode(w.name)+" "+shape, newBaselineCommand(in), in)
		}
		in := generateInput(w, "random", w.contest)
		results.compareWithBaseline(f, formatCode(w.name)+" CRLF", newBaselineCommand(in), in.reencode(convertToCRLF))
		results.compareWithBaseline(f, formatCode(w.name)+" UTF-16", newBaselineCommand(in), in.reencode(encodeUTF16))
	}
}
