package main

import (
	"context"
	"runtime"
	"strconv"
	"strings"
	"time"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/judge/subprocess"
)

// byteSize is a flag such as 512MiB or 1G. Every unit is binary, as on contest judges, and the default one is MiB.
type byteSize int64

func (s *byteSize) UnmarshalText(text []byte) error {
	const maxMebibytes = 1 << 20
	number := strings.TrimRight(string(text), "BGIMbgim ")
	mebibytesByUnit := map[string]float64{"": 1, "m": 1, "mb": 1, "mib": 1, "g": 1024, "gb": 1024, "gib": 1024}
	value, _ := strconv.ParseFloat(number, 64) // 0 if invalid
	value *= mebibytesByUnit[strings.ToLower(strings.TrimSpace(string(text[len(number):])))]
	if isValid := value >= 1 && value <= maxMebibytes; !isValid {
		return newUsageError("stress.invalidSize", diagnostic.Quoted(text))
	}
	*s = byteSize(value) << 20
	return nil
}

// runFlags say how judge and stress run a program.
type runFlags struct {
	MemoryLimit byteSize `default:"512MiB" help:"stress.memoryLimitFlag"`
	StackLimit  byteSize `default:"512MiB" help:"stress.stackLimitFlag"`
	Seed        uint64   `default:"1" help:"stress.seedFlag"`
	Jobs        *int     `placeholder:"N" help:"stress.jobsFlag"`
	Signed      bool     `help:"stress.signedFlag"`
	Exact       bool     `help:"cli.exactFlag"`
}

func (f *runFlags) getJobCount() int {
	if f.Jobs != nil {
		return *f.Jobs
	}
	return runtime.GOMAXPROCS(0)
}

// buildJudgeOptions validates the flags, and converts them.
func (f *runFlags) buildJudgeOptions(problemName string, timeLimit time.Duration) (app.JudgeOptions, error) {
	options := app.JudgeOptions{
		Problem: problemName, TimeLimit: timeLimit, MemoryBytes: int64(f.MemoryLimit), StackBytes: int64(f.StackLimit), Signed: f.Signed, Exact: f.Exact,
	}
	switch {
	case timeLimit <= 0:
		return options, newUsageError("stress.invalidTimeLimit", diagnostic.Literal(timeLimit.String()))
	case f.getJobCount() < 1:
		return options, newUsageError("stress.invalidJobs", diagnostic.Integer(f.getJobCount()))
	}
	_, err := app.NewJudge(nil, options)
	return options, err
}

func newCommandJudge(command []string, options app.JudgeOptions) (*app.Judge, error) {
	runner, err := subprocess.NewRunner(command)
	if err != nil {
		return nil, err
	}
	options.HasSmallStack, options.CallsFreopen = !runner.HasJudgeStack, runner.CallsFreopen()
	return app.NewJudge(runner, options)
}

// newSourceJudge compiles source. The judge is nil unless the outcome has succeeded.
func newSourceJudge(ctx context.Context, compiler *subprocess.Compiler, source subprocess.Source, options app.JudgeOptions) (*app.Judge, app.CompileOutcome, error) {
	build, err := compiler.Compile(ctx, source, false)
	outcome := app.CompileOutcome{Log: build.Log, Succeeded: build.Runner != nil, TimedOut: build.TimedOut}
	if err != nil || !outcome.Succeeded {
		return nil, outcome, err
	}
	options.HasSmallStack = !build.Runner.HasJudgeStack && runtime.GOOS != "windows"
	options.BuildChecked = func(ctx context.Context) (app.Runner, error) {
		checked, err := compiler.Compile(ctx, source, true)
		if checked.Runner == nil {
			return nil, err
		}
		return checked.Runner, err
	}
	judge, err := app.NewJudge(build.Runner, options)
	return judge, outcome, err
}

func (c *console) readSource(path string) (subprocess.Source, error) {
	text, err := c.readFile(path)
	return subprocess.Source{Path: path, Text: text}, err
}

// replaceInterruption returns a readable error if ctx was canceled, and else err.
func replaceInterruption(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil {
		return diagnostic.New(diagnostic.CodeSystem, "grade.interrupted")
	}
	return err
}
