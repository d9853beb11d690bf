package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/alecthomas/kong"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/judge/subprocess"
)

type judgeCommand struct {
	Problem   problemArg    `arg:"" help:"cli.problemArgument"`
	Programs  []string      `arg:"" help:"grade.programsArgument"`
	Tests     string        `placeholder:"DIR" help:"grade.testsFlag"`
	CSV       bool          `xor:"output" help:"grade.csvFlag"`
	JSON      bool          `xor:"output" help:"grade.jsonFlag"`
	TimeLimit time.Duration `default:"2s" help:"stress.timeLimitFlag"`
	runFlags
}

func (judgeCommand) Help() string { return "grade.detail" }

// submission is a program, and its result once it has been judged.
type submission struct {
	name    string
	command []string // nil for a source file
	source  subprocess.Source

	compilation app.CompileOutcome
	report      *app.Report // nil if the program has not compiled, or has not been judged
	verdict     app.Verdict
}

// judgeRun holds what the submissions of one invocation share.
type judgeRun struct {
	*console
	flags    *judgeCommand
	options  app.JudgeOptions
	testSet  *app.TestSet
	compiler *subprocess.Compiler // nil if the submission is a command
	progress *progressLine
}

func (s *judgeCommand) Run(c *console, parsed *kong.Context) (err error) {
	r := &judgeRun{console: c, flags: s, progress: newProgressLine(c.stderr)}
	if r.options, err = s.buildJudgeOptions(s.Problem.Name, s.TimeLimit); err != nil {
		return err
	}
	submissions, err := s.listSubmissions(c, parsed.Args)
	if err != nil {
		return err
	}
	if r.testSet, err = s.loadTestSet(c); err != nil {
		return err
	}
	ctx, stop := subprocess.NotifyContext(context.Background())
	defer stop()
	if submissions[0].command == nil {
		if r.compiler, err = subprocess.NewCompiler(r.options.StackBytes); err != nil {
			return err
		}
		defer r.compiler.Close()
	}

	if len(submissions) > 1 {
		err = r.judgeAll(ctx, submissions)
	} else {
		err = r.judgeOne(ctx, submissions[0])
	}
	r.progress.clear()
	// An interrupted run still reports the results that it has.
	if err == nil || ctx.Err() != nil {
		err = cmp.Or(r.printResults(submissions), err)
	}
	if err == nil && slices.ContainsFunc(submissions, func(s *submission) bool { return s.verdict != app.VerdictAccepted }) {
		return errWrongAnswer
	}
	return replaceInterruption(ctx, err)
}

// listSubmissions returns the command that follows "--" in args, or else the source files.
func (s *judgeCommand) listSubmissions(c *console, args []string) ([]*submission, error) {
	if index := slices.Index(args, "--"); index >= 0 && index < len(args)-1 {
		if !slices.Equal(args[index+1:], s.Programs) {
			return nil, newUsageError("grade.sourcesAndCommand")
		}
		return []*submission{{name: strings.Join(s.Programs, " "), command: s.Programs, verdict: app.VerdictSkipped}}, nil
	}
	paths, err := listSourceFiles(s.Programs)
	if err != nil {
		return nil, err
	}
	var submissions []*submission
	for _, path := range paths {
		source, err := c.readSource(path)
		if err != nil {
			return nil, err
		}
		submissions = append(submissions, &submission{name: path, source: source, verdict: app.VerdictSkipped})
	}
	return submissions, nil
}

// judgeSubmission compiles and grades s.
func (r *judgeRun) judgeSubmission(ctx context.Context, s *submission, options app.GradeOptions) (err error) {
	var judge *app.Judge
	if s.command != nil {
		judge, err = newCommandJudge(s.command, r.options)
	} else {
		judge, s.compilation, err = newSourceJudge(ctx, r.compiler, s.source, r.options)
	}
	if err != nil {
		return err
	}
	if judge == nil {
		s.verdict = app.VerdictCompileError
		return nil
	}
	options.TestSet = r.testSet
	s.report, err = judge.Grade(ctx, options)
	s.verdict = s.report.Verdict
	return err
}

func (r *judgeRun) judgeOne(ctx context.Context, s *submission) error {
	options := app.GradeOptions{
		IsBrief:    r.flags.CSV,
		OnProgress: func(status diagnostic.Message, _ float64) { r.progress.update(r.printer.Render(status)) },
	}
	// A command runs in the current directory, where concurrent runs might share a file.
	if s.command == nil {
		options.Jobs = r.flags.getJobCount()
		r.progress.update(r.printer.Sprint("grade.compileProgress", diagnostic.Literal(s.name)))
	}
	return r.judgeSubmission(ctx, s, options)
}

// judgeAll judges --jobs submissions at a time. The first error stops all of them.
func (r *judgeRun) judgeAll(ctx context.Context, submissions []*submission) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	var (
		workers              sync.WaitGroup
		mutex                sync.Mutex // guards the counters and r.progress
		nextIndex, doneCount int
	)
	reportProgress := func() {
		r.progress.update(r.printer.Sprint("grade.classProgress", diagnostic.Count(doneCount), diagnostic.Count(len(submissions))))
	}
	reportProgress()
	var sources []subprocess.Source
	for _, s := range submissions {
		sources = append(sources, s.source)
	}
	for workerIndex := range min(r.flags.getJobCount(), len(submissions)) {
		workers.Go(func() {
			if workerIndex == 0 {
				r.compiler.PrecompileHeader(ctx, sources)
			}
			mutex.Lock()
			defer mutex.Unlock()
			for nextIndex < len(submissions) && ctx.Err() == nil {
				s := submissions[nextIndex]
				nextIndex++
				mutex.Unlock()
				if err := r.judgeSubmission(ctx, s, app.GradeOptions{IsBrief: true}); err != nil {
					cancel(withFileName(s.name, err))
				}
				mutex.Lock()
				if doneCount++; ctx.Err() == nil {
					reportProgress()
				}
			}
		})
	}
	workers.Wait()
	return context.Cause(ctx)
}

func (r *judgeRun) printResults(submissions []*submission) error {
	switch {
	case r.flags.JSON:
		return r.printJSON(submissions)
	case r.flags.CSV:
		return r.printCSV(submissions)
	case len(submissions) > 1:
		r.printSummaryTable(submissions)
		return nil
	}
	s := submissions[0]
	if s.verdict == app.VerdictCompileError {
		r.printCompileError(s.name, s.compilation)
	}
	if s.report == nil {
		return nil
	}
	r.printReport(s.report)
	failure := s.report.Failure
	if failure == nil {
		return nil
	}
	fmt.Fprintln(r.stdout)
	r.printMessages(failure.Origin)
	if !failure.ShrinkOutcome.IsZero() {
		r.printMessages(failure.ShrinkOutcome)
	}
	if path, err := saveFailingInput(r.options.Problem, failure.Input); err != nil {
		r.printError(err)
	} else {
		r.printMessage(r.stdout, "stress.saved", diagnostic.Literal(path))
	}
	return r.printFailure(r.options.Problem, failure)
}
