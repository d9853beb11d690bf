//go:build !core

package exports

import (
	"context"
	"time"

	"chokepoint/algo/app"
)

// ProgramRequest asks the page to run one build of the program. Its data is standard input, and that of its reply is
// standard output and standard error.
type ProgramRequest struct {
	IsChecked   bool    `js:"isChecked"`
	TimeMs      float64 `js:"timeMs"`
	MemoryBytes float64 `js:"memoryBytes"`
	OutputBytes float64 `js:"outputBytes"`
}

// pageRunner is the app.Runner of a program that the page has compiled.
type pageRunner struct {
	port      Port
	isChecked bool
}

func (r pageRunner) Run(ctx context.Context, stdin []byte, limits app.RunLimits) (app.ProgramResult, error) {
	request := ProgramRequest{r.isChecked, limits.Time.Seconds() * 1000, float64(limits.MemoryBytes), float64(limits.OutputBytes)}
	var run app.WasmRun
	outputs, err := r.port.Request(ctx, "runProgram", request, &run, stdin)
	if err != nil {
		return app.ProgramResult{}, err
	}
	return run.ToProgramResult(outputs[0], outputs[1]), nil
}

// JudgeRequest describes the compiled program and its limits.
type JudgeRequest struct {
	Problem       string  `js:"problem"`
	TimeSeconds   float64 `js:"timeSeconds"`
	MemoryMiB     float64 `js:"memoryMiB"`
	HasNarrowLong bool    `js:"hasNarrowLong"`
}

func (r JudgeRequest) newJudge(port Port) (*app.Judge, error) {
	return app.NewJudge(pageRunner{port: port}, app.JudgeOptions{
		Problem:       r.Problem,
		TimeLimit:     time.Duration(r.TimeSeconds * float64(time.Second)).Round(time.Millisecond),
		TimeAllowance: app.WasmTimeAllowance,
		MemoryBytes:   int64(r.MemoryMiB * (1 << 20)),
		HasNarrowLong: r.HasNarrowLong,
		BuildChecked: func(ctx context.Context) (app.Runner, error) {
			if _, err := port.Request(ctx, "buildChecked", Empty{}, &Empty{}); err != nil {
				return nil, err
			}
			return pageRunner{port, true}, nil
		},
	})
}
