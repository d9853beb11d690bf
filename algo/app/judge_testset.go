//go:build !core

package app

import (
	"bytes"
	"slices"
	"sync"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/internal/judge"
	"chokepoint/algo/internal/judge/compare"
	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
)

// ManifestName is the name of the file that lists a test set's subtasks and tests.
const ManifestName = generate.ManifestName

// Subtask is a group of tests. A program earns its points only by passing all of them.
type Subtask = generate.Subtask

// Test is one test of a TestSet.
type Test struct {
	Name    string
	Subtask string // "" if the set has no subtasks
	Shape   string // "" if unknown
	Size    Size   // zero if the input is invalid

	options generate.Options // zero unless the test is generated
	// loadPlain and loadSigned return the test in each format, and keep it for the next program.
	loadPlain, loadSigned func() (judge.TestData, error)
}

func (t *Test) setLoader(load func(signed bool) (judge.TestData, error)) {
	t.loadPlain = sync.OnceValues(func() (judge.TestData, error) { return load(false) })
	t.loadSigned = sync.OnceValues(func() (judge.TestData, error) { return load(true) })
}

func (t *Test) loadData(signed bool) (judge.TestData, error) {
	if signed {
		return t.loadSigned()
	}
	return t.loadPlain()
}

// LoadInput returns the test's standard input. signed is Judge.IsSigned.
func (t *Test) LoadInput(signed bool) ([]byte, error) {
	data, err := t.loadData(signed)
	return data.Stdin, err
}

// TestSet holds tests in the order of judging. Judges may share one, concurrently.
type TestSet struct {
	// Subtasks is empty if every test is worth the same.
	Subtasks []Subtask
	Tests    []*Test

	seed        uint64
	isGenerated bool
}

// NewTestSet returns the test set that WriteTestSet writes for seed, ordered by subtask. Tests are generated on first use.
func NewTestSet(problemName string, seed uint64) (*TestSet, error) {
	p, err := registry.Find(problemName)
	if err != nil {
		return nil, err
	}
	set := &TestSet{seed: seed, isGenerated: true}
	for _, generated := range generate.ListTests(p, seed, false) {
		test := &Test{Name: generated.Name, Subtask: generated.Subtask, Shape: generated.Shape, Size: generated.Size, options: generated.Options}
		test.setLoader(func(signed bool) (judge.TestData, error) {
			in, err := generate.Input(p, generated.Options)
			if err != nil {
				return judge.TestData{}, err
			}
			return judge.NewTestData(p, in, signed)
		})
		set.Tests = append(set.Tests, test)
	}
	set.SetSubtasks(generate.ListSubtasks(p))
	return set, nil
}

// SetSubtasks sets the subtasks, which must include that of every test, and sorts the tests into their order.
func (s *TestSet) SetSubtasks(subtasks []Subtask) {
	s.Subtasks = subtasks
	slices.SortStableFunc(s.Tests, func(a, b *Test) int { return s.findSubtask(a) - s.findSubtask(b) })
}

func (s *TestSet) findSubtask(test *Test) int {
	return slices.IndexFunc(s.Subtasks, func(subtask Subtask) bool { return subtask.Name == test.Subtask })
}

// NewFileTest returns a user's test. If answers is nil, the solver's are used. The warning is not nil if the input is
// invalid or the answers differ from the solver's; programs are then judged against answers all the same.
func NewFileTest(problemName, name string, input, answers []byte) (test *Test, warning *diagnostic.Diagnostic, err error) {
	p, err := registry.Find(problemName)
	if err != nil {
		return nil, nil, err
	}
	// Programs read neither UTF-16 nor a byte-order mark, and some read no CR.
	data := judge.TestData{Stdin: bytes.ReplaceAll(scan.Decode(input), []byte("\r\n"), []byte("\n"))}
	for _, token := range bytes.Fields(scan.Decode(answers)) {
		data.Expected = append(append(data.Expected, token...), '\n')
	}
	test = &Test{Name: name}
	document, err := loadContest(p, Source{Bytes: input})
	var solution *Solution
	if err == nil {
		solution, err = document.Solve(nil)
	}
	if err != nil {
		if answers == nil {
			return nil, nil, err
		}
		test.setLoader(func(bool) (judge.TestData, error) { return data, nil })
		return test, diagnostic.FromError(err).WithNote("judge.invalidTestUsed"), nil
	}

	in, isSigned := document.input, document.contest.Signed
	if report := compare.Outputs(solution.Output(), answers, false); answers == nil || report.Matches() {
		data.Input, data.Expected = in, solution.Output()
	} else {
		warning = diagnostic.NewWarning(diagnostic.CodeConstraint, "judge.answerFileDiffers", report.Summary())
	}
	test.Size = in.Size()
	test.setLoader(func(signed bool) (judge.TestData, error) { return convertFormat(p, in, data, isSigned, signed), nil })
	return test, warning, nil
}

// convertFormat returns data, whose input is in, in the signed format or the plain one.
func convertFormat(p *problem.Problem, in *problem.Input, data judge.TestData, isSigned, signed bool) judge.TestData {
	if signed != isSigned {
		data.Stdin = contest.Write(p, in, signed)
	}
	return data
}
