package main

func init() {
	registerSection(section{name: "features", order: 30, run: func(f *frontends) {
		benchmarkFeatures(f)
		benchmarkSlowestShape(f)
	}})
}

func benchmarkFeatures(f *frontends) {
	printTableHeader("Each feature in each front end", "input", "front end", "solve", "check", "explain: text", "diagram", "compare", "generate")
	for _, w := range workloads {
		sizes := []inputSize{w.tiny, w.contest, w.contest.scale(10)}
		for i, sizeName := range []string{"tiny", "contest", "ten times"} {
			in := generateInput(w, "tangle", sizes[i])
			printRow(formatCode(w.name)+" "+sizeName, "command line",
				in.newSolveCommand().measureTime(),
				newCLICommand("check", w.name, in.path).measureTime(),
				newCLICommand("explain", w.name, in.path, "--query", "2").measureTime(),
				newCLICommand("explain", w.name, in.path, "--query", "2", "--dot").measureTime(),
				newCLICommand("compare", w.name, in.path, in.answersPath).measureTime(),
				in.newGenerateCommand().measureTime())
			for _, page := range []struct{ label, url string }{{"page", f.siteURL}, {"single file", f.singleFileURL}} {
				result := f.measurePage(page.url, "runFeatures", in)
				printRow("", page.label, result["run"], result["check"], result["text"], result["diagram"], result["compare"], result["generate"])
			}
			printRow("", "edge API", f.measureEdgeAPI(in), "", "", "", "", "")
		}
	}
}

func benchmarkSlowestShape(f *frontends) {
	printTableHeader("The slowest headline shape at contest size", "problem", "click to text", "click to diagram", "generate ÷ solve", "compare ÷ solve")
	for _, w := range workloads {
		var textLatency, diagramLatency, generateRatio, compareRatio float64
		for _, shape := range headlineShapes {
			in := generateInput(w, shape, w.contest)
			result, solveTime := f.measurePage(f.siteURL, "explainRows", in), in.newSolveCommand().measureTime()
			textLatency, diagramLatency = max(textLatency, result["text"]), max(diagramLatency, result["diagram"])
			generateRatio = max(generateRatio, in.newGenerateCommand().measureTime()/solveTime)
			compareRatio = max(compareRatio, newCLICommand("compare", w.name, in.path, in.answersPath).measureTime()/solveTime)
		}
		printRow(formatCode(w.name), textLatency, diagramLatency, formatRatio(generateRatio), formatRatio(compareRatio))
	}
}
