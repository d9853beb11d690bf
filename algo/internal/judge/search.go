package judge

import (
	"context"
	"sync"
	"time"

	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/problem"
)

// Search looks for an input on which a program fails.
type Search struct {
	Judge
	Seed uint64
	Jobs int // maximum number of concurrent runs
	// Duration is the time after which no run starts, except that one input of contest size always runs.
	Duration time.Duration
	// OnProgress is called as each run starts, by one goroutine at a time. It may be nil.
	OnProgress func(passedCount int, next problem.Size)
}

// SearchResult is the result of a Search.
type SearchResult struct {
	Failure        *TestResult      // nil if there was none
	FailureOptions generate.Options // the options that generated Failure.Input
	SizeRanges     []SizeRange
	PassedCount    int
	LargestSize    problem.Size  // of the inputs passed
	MaxRunTime     time.Duration // of the runs passed
	// TimedOutOnlyInParallel means that a run timed out concurrently with others but passed alone. Later runs were serial.
	TimedOutOnlyInParallel bool
	// IsNondeterministic means that the program passed Failure's input when it was run again.
	IsNondeterministic bool
}

type searcher struct {
	Search
	SearchResult
	// batchJudge runs the batches. Its time limit may be shorter than that of Search.Judge, which confirms failures.
	batchJudge Judge
	mutex      sync.Mutex // guards Search and SearchResult during a batch
}

// Run repeats rounds from the smallest inputs to the largest, until a failure or the end of s.Duration.
// The result is never nil. The error is the Runner's.
func (s Search) Run(ctx context.Context) (*SearchResult, error) {
	state := s.newSearcher()
	deadline := time.Now().Add(s.Duration)
	for {
		if err := state.runRound(ctx, deadline); err != nil || state.Failure != nil || !time.Now().Before(deadline) {
			return &state.SearchResult, err
		}
	}
}

func (s Search) newSearcher() *searcher {
	return &searcher{Search: s, SearchResult: SearchResult{SizeRanges: newSizeRanges(s.Problem)}, batchJudge: s.Judge}
}

// smallRangeCount is the number of size ranges that RunSmall covers, which end at n = 30.
const smallRangeCount = 5

// CountSmallInputs returns the maximum number of inputs that RunSmall runs.
func CountSmallInputs() int { return smallRangeCount * new(SizeRange).batchSize() }

// RunSmall runs one batch of each of the smallest size ranges, which share s.Duration. Its results are those of Run.
func (s Search) RunSmall(ctx context.Context) (*SearchResult, error) {
	state, start := s.newSearcher(), time.Now()
	state.batchJudge.TimeLimit, state.batchJudge.TimeAllowance = s.TimeLimit/4, 0 // finds an infinite loop sooner
	for i := range smallRangeCount {
		deadline := start.Add(s.Duration * time.Duration(i+1) / smallRangeCount)
		if err := state.runBatch(ctx, &state.SizeRanges[i], deadline, i == 0); err != nil || state.Failure != nil {
			return &state.SearchResult, err
		}
	}
	return &state.SearchResult, nil
}

// runRound runs one batch for each size range. All ranges but the last share half of the remaining time,
// and one whose deadline has passed is skipped, so that a slow program also reaches contest size.
func (s *searcher) runRound(ctx context.Context, deadline time.Time) error {
	start, remaining, last := time.Now(), time.Until(deadline), len(s.SizeRanges)-1
	for i := range s.SizeRanges {
		sizeRange, batchDeadline := &s.SizeRanges[i], start.Add(remaining/2*time.Duration(i+1)/time.Duration(last))
		if i == last {
			batchDeadline = deadline
		}
		mustRunOne := (i == 0 || i == last) && sizeRange.startedCount == 0
		if err := s.runBatch(ctx, sizeRange, batchDeadline, mustRunOne); err != nil || s.Failure != nil {
			return err
		}
	}
	return nil
}

// failedRun is a run that ended in an error or in a verdict other than VerdictAccepted.
type failedRun struct {
	index   int
	options generate.Options
	result  *TestResult
	err     error
}

// runBatch runs up to batchSize inputs before batchDeadline, and at least one if mustRunOne is set.
func (s *searcher) runBatch(ctx context.Context, sizeRange *SizeRange, batchDeadline time.Time, mustRunOne bool) error {
	var firstFailure *failedRun // lowest index, so that the result does not depend on scheduling
	endIndex := sizeRange.startedCount + sizeRange.batchSize()
	cancelByIndex := map[int]context.CancelFunc{} // of the runs in progress
	var workers sync.WaitGroup
	for range min(s.Jobs, sizeRange.batchSize()) {
		workers.Go(func() {
			s.mutex.Lock()
			defer s.mutex.Unlock()
			for firstFailure == nil && sizeRange.startedCount < endIndex && (mustRunOne || time.Now().Before(batchDeadline)) {
				run := failedRun{index: sizeRange.startedCount, options: sizeRange.planInput(s.Problem, s.Seed, sizeRange.startedCount)}
				sizeRange.startedCount, mustRunOne = sizeRange.startedCount+1, false
				if s.OnProgress != nil {
					s.OnProgress(s.PassedCount, run.options.Size)
				}
				runCtx, cancel := context.WithCancel(ctx)
				cancelByIndex[run.index] = cancel
				s.mutex.Unlock()
				run.result, run.err = s.batchJudge.runGeneratedTest(runCtx, run.options)
				cancel()
				s.mutex.Lock()
				delete(cancelByIndex, run.index)
				if run.err == nil && run.result.Verdict == VerdictAccepted {
					s.recordPass(sizeRange, run.result)
				} else if firstFailure == nil || run.index < firstFailure.index {
					firstFailure = &run
					cancelRunsAfter(run.index, cancelByIndex)
				}
			}
		})
	}
	workers.Wait()
	if firstFailure == nil {
		return nil
	}
	return s.confirmFailure(ctx, sizeRange, firstFailure)
}

// cancelRunsAfter cancels the runs whose results cannot matter, each of which might otherwise take the whole time limit.
func cancelRunsAfter(failedIndex int, cancelByIndex map[int]context.CancelFunc) {
	for index, cancel := range cancelByIndex {
		if index > failedIndex {
			cancel()
		}
	}
}

// confirmFailure repeats a failed run alone. Competition for cores excuses a timeout, but no other failure.
func (s *searcher) confirmFailure(ctx context.Context, sizeRange *SizeRange, run *failedRun) error {
	if run.err != nil {
		return run.err
	}
	repeated := run.result
	if s.Jobs > 1 || s.batchJudge.TimeLimit < s.TimeLimit {
		var err error
		if repeated, err = s.RunData(ctx, run.result.TestData); err != nil {
			return err
		}
	}
	switch {
	case repeated.Verdict != VerdictAccepted:
		s.Failure, s.FailureOptions = repeated, run.options
	case run.result.Verdict.IsFailure() && run.result.Verdict != VerdictTimeLimitExceeded:
		s.Failure, s.FailureOptions, s.IsNondeterministic = run.result, run.options, true
	default:
		s.TimedOutOnlyInParallel, s.Jobs, s.batchJudge = s.Jobs > 1, 1, s.Judge
		s.recordPass(sizeRange, repeated)
	}
	return nil
}

func (s *searcher) recordPass(sizeRange *SizeRange, result *TestResult) {
	size := result.Input.Size()
	sizeRange.PassedCount++
	s.PassedCount++
	s.MaxRunTime = max(s.MaxRunTime, result.Duration)
	if size.N+size.M+size.Q > s.LargestSize.N+s.LargestSize.M+s.LargestSize.Q {
		s.LargestSize = size
	}
}
