package main

import "fmt"

func init() { registerSection(section{name: "scale", order: 40, run: benchmarkScaling}) }

// shapeMaximum is the largest value seen, and the shape that produced it.
type shapeMaximum struct {
	value float64
	shape string
}

func (m *shapeMaximum) update(value float64, shape string) {
	if value > m.value {
		*m = shapeMaximum{value, shape}
	}
}

func (m *shapeMaximum) format(unit string) string {
	return formatNumber(m.value) + unit + " (" + m.shape + ")"
}

func benchmarkScaling(f *frontends) {
	printTableHeader("At ten times contest size, over all shapes",
		"problem", "command line: growth", "worst", "page: growth", "worst", "worst peak memory, of 4 × input + 32 MB")
	for _, w := range workloads {
		var cliGrowths, pageGrowths []float64
		var maxCLIGrowth, maxPageGrowth, maxMemoryPercent shapeMaximum
		for _, shape := range allShapes {
			in := generateInput(w, shape, w.contest)
			cliTime, pageTime := in.newSolveCommand().measureTime(), f.measurePageRun(f.siteURL, in)
			in = generateInput(w, shape, w.contest.scale(10))
			cliGrowth, pageGrowth := in.newSolveCommand().measureTime()/cliTime, f.measurePageRun(f.siteURL, in)/pageTime
			cliGrowths, pageGrowths = append(cliGrowths, cliGrowth), append(pageGrowths, pageGrowth)
			maxCLIGrowth.update(cliGrowth, shape)
			maxPageGrowth.update(pageGrowth, shape)
			maxMemoryPercent.update(100*in.newSolveCommand().measurePeakMegabytes()/(4*in.getMegabytes()+32), shape)
		}
		printRow(formatCode(w.name), formatRatio(computeGeometricMean(cliGrowths)), maxCLIGrowth.format("×"),
			formatRatio(computeGeometricMean(pageGrowths)), maxPageGrowth.format("×"), maxMemoryPercent.format("%"))
	}

	var maxPageTime shapeMaximum
	for _, shape := range allShapes {
		in := generateInput(dominators, shape, inputSize{100_000, 200_000, 200_000})
		maxPageTime.update(f.measurePageRun(f.siteURL, in), shape)
	}
	fmt.Printf("\n`dominators` with n = 100,000 and m = q = 200,000 takes at most %s in the page.\n", maxPageTime.format(" ms"))
}
