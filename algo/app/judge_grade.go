//go:build !core

package app

import (
	"cmp"
	"context"
	"math"
	"time"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/judge"
)

// GradeOptions configures Judge.Grade. Its callbacks may be nil, and are called by one goroutine at a time.
type GradeOptions struct {
	// TestSet is required. Small random inputs run before a generated set, and count toward its first subtask.
	TestSet *TestSet
	// Jobs is the maximum number of concurrent runs of those small inputs. All other runs are serial.
	Jobs int
	// ShrinkTimeout bounds shrinking. It is 10 s if zero.
	ShrinkTimeout time.Duration
	// IsBrief neither shrinks nor times a failure that would take long: a timeout, or one on a large input.
	IsBrief bool

	// OnProgress receives a transient status, and the completed fraction of all runs.
	OnProgress func(status diagnostic.Message, fraction float64)
	// OnTest receives the result of TestSet.Tests[index]. It is called again if the checked build changes the verdict.
	OnTest func(index int, result TestReport)
	// OnFailure receives the first failure as soon as it is shrunk, and again if the checked build locates a fault.
	// The remaining tests then run, for the score.
	OnFailure func(*Failure)
	// OnDiagnosis receives the first failure once more, when its verdict is final.
	OnDiagnosis func(*Failure)
}

// TestReport is a program's result on one test.
type TestReport struct {
	*Test
	// Verdict is VerdictSkipped if an earlier test of the subtask has exceeded the time or memory limit, or if judging was canceled.
	Verdict     Verdict
	Time        time.Duration
	MemoryBytes int64
}

// SubtaskReport is a program's result on one subtask.
type SubtaskReport struct {
	Subtask
	Verdict Verdict
	Score   int // Points or 0
}

// Report is the result of Judge.Grade.
type Report struct {
	// Verdict is that of Failure, or else VerdictInconclusive if a run was, or else VerdictAccepted.
	Verdict Verdict
	// Summary gives the cause of the verdict.
	Summary diagnostic.Message
	// Score is out of 100 for a generated set, and for one without subtasks.
	Score, MaxScore float64
	Tests           []TestReport
	Subtasks        []SubtaskReport
	// SmallInputCount is the number of small random inputs that the program passed.
	SmallInputCount int
	MaxTime         time.Duration // of the tests
	MaxMemoryBytes  int64         // of the tests
	// Failure is the first failure, shrunk and diagnosed, or nil.
	Failure *Failure
	// Notes says how the program was judged.
	Notes []diagnostic.Message
}

type grader struct {
	*Judge
	GradeOptions
	report            *Report
	fraction          float64
	smallInputVerdict Verdict
	inconclusiveCause diagnostic.Message // of the first inconclusive run
}

// Grade judges the program. The report is never nil; with an error, such as ctx.Err(), it covers the completed runs.
func (j *Judge) Grade(ctx context.Context, options GradeOptions) (*Report, error) {
	g := &grader{Judge: j, GradeOptions: options, report: &Report{}}
	for _, test := range options.TestSet.Tests {
		g.report.Tests = append(g.report.Tests, TestReport{Test: test, Verdict: VerdictSkipped})
	}
	var err error
	if g.report.Notes, err = j.detectFormat(ctx); err == nil && options.TestSet.isGenerated {
		err = g.runSmallInputs(ctx)
	}
	if err == nil {
		err = g.runTests(ctx)
	}
	g.computeScore()
	g.chooseVerdict(err)
	return g.report, err
}

// smallInputsFraction is the part of the progress that the small inputs stand for.
const smallInputsFraction = 0.2

func (g *grader) reportProgress(status diagnostic.Message) {
	if g.OnProgress != nil {
		g.OnProgress(status, g.fraction)
	}
}

func (g *grader) runSmallInputs(ctx context.Context) error {
	const searchDuration = 3 * time.Second // reached only by a program that starts slowly
	search := judge.Search{Judge: g.engine, Seed: g.TestSet.seed, Jobs: max(1, g.Jobs), Duration: searchDuration}
	search.OnProgress = func(passedCount int, next Size) {
		g.fraction = smallInputsFraction * float64(passedCount) / float64(judge.CountSmallInputs())
		g.reportProgress(diagnostic.NewMessage("judge.searchProgress", diagnostic.Count(passedCount), diagnostic.Count(next.N)))
	}
	result, err := search.RunSmall(ctx)
	g.report.SmallInputCount = result.PassedCount
	if result.Failure != nil {
		options := result.FailureOptions
		origin := diagnostic.NewMessage("judge.failedSmallInput", diagnostic.Literal(options.Shape), describeSize(g.engine.Problem, options.Size))
		g.smallInputVerdict = g.investigateRun(ctx, failureSource{result.Failure, options, result.IsNondeterministic}, origin)
	}
	return err
}

func (g *grader) runTests(ctx context.Context) error {
	abandonedSubtask := ""
	for index := range g.report.Tests {
		row := &g.report.Tests[index]
		if row.Subtask != "" && row.Subtask == abandonedSubtask {
			g.reportTest(index)
			continue
		}
		g.fraction = smallInputsFraction + (1-smallInputsFraction)*float64(index)/float64(len(g.report.Tests))
		g.reportProgress(diagnostic.NewMessage("judge.testProgress", diagnostic.Count(index+1), diagnostic.Count(len(g.report.Tests))))
		data, err := row.loadData(g.engine.Signed)
		if err != nil {
			return err
		}
		result, err := g.engine.RunData(ctx, data)
		if err != nil {
			return err
		}
		row.Verdict, row.Time, row.MemoryBytes = result.Verdict, result.Time(), result.MemoryBytes
		g.report.MaxTime, g.report.MaxMemoryBytes = max(g.report.MaxTime, row.Time), max(g.report.MaxMemoryBytes, row.MemoryBytes)
		g.reportTest(index)
		// The subtask is lost, and each further test would be as costly.
		if result.Verdict == VerdictTimeLimitExceeded || result.Verdict.IsFailure() && result.MemoryBytes >= g.engine.MemoryBytes {
			abandonedSubtask = row.Subtask
		}
		origin := diagnostic.NewMessage("judge.failedTest", diagnostic.Literal(row.Name))
		if verdict := g.investigateRun(ctx, failureSource{result: result, options: row.options}, origin); verdict != row.Verdict {
			row.Verdict = verdict
			g.reportTest(index)
		}
	}
	return nil
}

func (g *grader) reportTest(index int) {
	if g.OnTest != nil {
		g.OnTest(index, g.report.Tests[index])
	}
}

// investigateRun shrinks and diagnoses a run if it is the first failure. It returns the run's final verdict.
func (g *grader) investigateRun(ctx context.Context, source failureSource, origin diagnostic.Message) Verdict {
	const maxBriefInputBytes = 16 << 10
	result := source.result
	if result.Verdict == VerdictInconclusive && g.inconclusiveCause.IsZero() {
		g.inconclusiveCause = result.Cause
	}
	if !result.Verdict.IsFailure() || g.report.Failure != nil {
		return result.Verdict
	}
	var failure *Failure
	if isQuick := result.Verdict == VerdictWrongAnswer && len(result.Stdin) <= maxBriefInputBytes; g.IsBrief && !isQuick {
		failure = g.newFailure(result)
	} else {
		failure = g.minimizeFailure(ctx, source, cmp.Or(g.ShrinkTimeout, 10*time.Second), g.reportProgress)
	}
	failure.Origin = origin
	g.setFailure(failure)
	if g.options.BuildChecked != nil {
		g.reportProgress(diagnostic.NewMessage("judge.checkProgress"))
	}
	if located := g.runChecked(ctx, g.report.Failure); located != g.report.Failure {
		g.setFailure(located)
	}
	if g.OnDiagnosis != nil {
		g.OnDiagnosis(g.report.Failure)
	}
	return g.report.Failure.Verdict
}

func (g *grader) setFailure(failure *Failure) {
	g.report.Failure = failure
	if g.OnFailure != nil {
		g.OnFailure(failure)
	}
}

// combineVerdicts returns the earlier verdict, unless it blames nothing and the later one is more informative.
func combineVerdicts(earlier, later Verdict) Verdict {
	if earlier == VerdictAccepted || !earlier.IsFailure() && later.IsFailure() {
		return later
	}
	return earlier
}

func (g *grader) computeScore() {
	r := g.report
	if len(g.TestSet.Subtasks) == 0 {
		acceptedCount := 0
		for _, test := range r.Tests {
			if test.Verdict == VerdictAccepted {
				acceptedCount++
			}
		}
		r.Score, r.MaxScore = math.Floor(1000*float64(acceptedCount)/float64(len(r.Tests)))/10, 100
		return
	}
	for i, subtask := range g.TestSet.Subtasks {
		verdict := VerdictAccepted
		if i == 0 {
			verdict = g.smallInputVerdict
		}
		for _, test := range r.Tests {
			if test.Subtask == subtask.Name {
				verdict = combineVerdicts(verdict, test.Verdict)
			}
		}
		result := SubtaskReport{Subtask: subtask, Verdict: verdict}
		if verdict == VerdictAccepted {
			result.Score = subtask.Points
		}
		r.Subtasks, r.Score, r.MaxScore = append(r.Subtasks, result), r.Score+float64(result.Score), r.MaxScore+float64(subtask.Points)
	}
}

func (g *grader) chooseVerdict(err error) {
	switch r := g.report; {
	case r.Failure != nil:
		r.Verdict, r.Summary = r.Failure.Verdict, r.Failure.Summary()
	case err != nil:
		r.Verdict, r.Summary = VerdictInconclusive, diagnostic.NewMessage("judge.incomplete")
	case !g.inconclusiveCause.IsZero():
		r.Verdict, r.Summary = VerdictInconclusive, g.inconclusiveCause
	case r.SmallInputCount > 0:
		r.Summary = diagnostic.NewMessage("judge.passedAllWithSmallInputs", diagnostic.Count(len(r.Tests)), diagnostic.Count(r.SmallInputCount))
	default:
		r.Summary = diagnostic.NewMessage("judge.passedAll", diagnostic.Count(len(r.Tests)))
	}
}
