package app_test

import (
	"testing"

	"chokepoint/algo/app"

	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/judge/shape"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
)

// BenchmarkSolve is for profiling. It reports each phase, at contest size.
func BenchmarkSolve(b *testing.B) {
	for _, p := range registry.Problems {
		for _, name := range shape.Names() {
			b.Run(p.Name+"/"+name, func(b *testing.B) {
				text, err := generate.Text(p, generate.Options{Shape: name, Size: p.Contest.Max, Seed: 1})
				if err != nil {
					b.Fatal(err)
				}
				total := map[string]float64{}
				for b.Loop() {
					timer := new(problem.PhaseTimer)
					document, _ := app.Load(app.Source{Bytes: text}, app.LoadOptions{Mode: p.Name, Kind: app.InputContest, Timer: timer})
					solution, err := document.Solve(timer)
					if err != nil {
						b.Fatal(err)
					}
					timer.Begin("print")
					solution.Output()
					for _, phase := range app.CollectTimings(timer) {
						total[phase.Name] += phase.Milliseconds
					}
				}
				for phase, ms := range total {
					b.ReportMetric(ms/float64(b.N), phase+"-ms")
				}
			})
		}
	}
}
