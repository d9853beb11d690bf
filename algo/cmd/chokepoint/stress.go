package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/judge/subprocess"
)

type stressCommand struct {
	Problem   problemArg    `arg:"" help:"cli.problemArgument"`
	Command   []string      `arg:"" optional:"" help:"stress.commandArgument"`
	Source    string        `placeholder:"FILE.cpp" help:"stress.sourceFlag"`
	Input     string        `placeholder:"FILE" help:"stress.inputFlag"`
	Out       string        `placeholder:"FILE" help:"stress.outFlag"`
	Force     bool          `help:"stress.forceFlag"`
	JSON      bool          `help:"stress.jsonFlag"`
	For       time.Duration `default:"10s" help:"stress.forFlag"`
	ShrinkFor time.Duration `default:"20s" help:"stress.shrinkForFlag"`
	TimeLimit time.Duration `default:"5s" help:"stress.timeLimitFlag"`
	runFlags
}

func (stressCommand) Help() string { return "stress.detail" }

func (s *stressCommand) Run(c *console) error {
	options, err := s.buildJudgeOptions(s.Problem.Name, s.TimeLimit)
	if err := cmp.Or(err, s.validateFlags(), s.validateOutputPath()); err != nil {
		return err
	}
	// Input is read before signals are caught, so that Ctrl-C ends a read from the terminal.
	stressOptions, err := s.buildStressOptions(c)
	if err != nil {
		return err
	}
	var source subprocess.Source
	if s.Source != "" {
		if source, err = c.readSource(s.Source); err != nil {
			return err
		}
	}
	ctx, stop := subprocess.NotifyContext(context.Background())
	defer stop()
	if s.Source == "" {
		judge, err := newCommandJudge(s.Command, options)
		if err != nil {
			return err
		}
		return s.stressProgram(ctx, c, judge, stressOptions)
	}

	compiler, err := subprocess.NewCompiler(options.StackBytes)
	if err != nil {
		return err
	}
	defer compiler.Close()
	judge, outcome, err := newSourceJudge(ctx, compiler, source, options)
	switch {
	case err != nil:
		return replaceInterruption(ctx, err)
	case outcome.Succeeded:
		return s.stressProgram(ctx, c, judge, stressOptions)
	case s.JSON:
		err = writeEscapedJSON(c.stdout, stressJSON{Verdict: formatVerdictName(app.VerdictCompileError), Failure: c.newCompileErrorJSON(outcome)})
	default:
		c.printCompileError(s.Source, outcome)
	}
	return cmp.Or(err, errWrongAnswer)
}

func (s *stressCommand) stressProgram(ctx context.Context, c *console, judge *app.Judge, options app.StressOptions) error {
	result, err := c.runStress(ctx, judge, options, s.JSON)
	var savedPath string
	if result.Failure != nil {
		// The failure is printed even if it cannot be saved.
		if path, err := s.saveInput(result.Failure.Input); err != nil {
			c.printError(err)
		} else {
			savedPath = path
		}
		err = errWrongAnswer
	}
	if s.JSON {
		return cmp.Or(c.printStressJSON(result, savedPath, err == nil), err)
	}
	return cmp.Or(c.printStressResult(s.Problem.Name, result, savedPath), err)
}

func (s *stressCommand) validateFlags() error {
	switch {
	case (s.Source == "") == (len(s.Command) == 0):
		return newUsageError("stress.sourceOrCommand")
	case s.Source == "-" && s.Input == "-":
		return newUsageError("stress.sourceAndInputOnStdin")
	case s.For < 0:
		return newUsageError("stress.negativeDuration", diagnostic.Literal("--for"), diagnostic.Literal(s.For.String()))
	case s.ShrinkFor < 0:
		return newUsageError("stress.negativeDuration", diagnostic.Literal("--shrink-for"), diagnostic.Literal(s.ShrinkFor.String()))
	}
	return nil
}

// validateOutputPath rejects an unusable --out before the search, so that no failing input is lost after it.
func (s *stressCommand) validateOutputPath() error {
	switch info, err := os.Lstat(s.Out); {
	case s.Out == "":
		return nil
	case s.Out == "-":
		return newUsageError("stress.outIsStandardOutput")
	case errors.Is(err, fs.ErrNotExist):
		_, err = os.Stat(filepath.Dir(s.Out))
		return withFileName(s.Out, err)
	case err != nil:
		return withFileName(s.Out, err)
	case info.IsDir():
		return newUsageError("stress.outIsDirectory", diagnostic.Quoted(s.Out))
	case !s.Force:
		return newFileExistsError(s.Out)
	}
	return nil
}

// buildStressOptions converts the flags, and loads --input.
func (s *stressCommand) buildStressOptions(c *console) (app.StressOptions, error) {
	options := app.StressOptions{Seed: s.Seed, Jobs: s.getJobCount(), SearchDuration: s.For, ShrinkTimeout: s.ShrinkFor}
	if s.Input == "" {
		return options, nil
	}
	data, err := c.readFile(s.Input)
	if err != nil {
		return options, err
	}
	options.TestCase, err = app.LoadTestCase(s.Problem.Name, app.Source{Bytes: data})
	return options, withFileName(s.Input, err)
}

// saveInput writes data to --out, or else under an unused name, and returns the path.
func (s *stressCommand) saveInput(data []byte) (path string, err error) {
	if s.Out != "" {
		return s.Out, createFile(s.Out, data, s.Force)
	}
	return saveFailingInput(s.Problem.Name, data)
}
