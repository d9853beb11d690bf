package app

import (
	"math"
	"strconv"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/registry"
)

// GenerateOptions identifies a generated input. The same options give the same bytes in every release.
type GenerateOptions struct {
	Problem string
	Shape   string
	Size    Size
	Seed    uint64
	// Signed writes events in the second format, as signed channel numbers.
	Signed bool
}

// Generate returns the text of a generated input.
func Generate(options GenerateOptions) ([]byte, error) {
	p, err := registry.Find(options.Problem)
	if err != nil {
		return nil, err
	}
	return generate.Text(p, generate.Options{Shape: options.Shape, Size: options.Size, Seed: options.Seed, Signed: options.Signed})
}

// DefaultEdgeCount returns the m that suits a generated input of a problem with n vertices.
func DefaultEdgeCount(problemName string, n int) (int, error) {
	p, err := registry.Find(problemName)
	if err != nil {
		return 0, err
	}
	return generate.DefaultEdgeCount(p, n), nil
}

// TestSetOptions identifies a generated test set.
type TestSetOptions struct {
	Problem string
	Seed    uint64
	Signed  bool
	Timer   *PhaseTimer // may be nil
}

// WriteTestSet passes each file of a test set to write, and returns the number of tests.
func WriteTestSet(options TestSetOptions, write func(name string, data []byte) error) (testCount int, err error) {
	p, err := registry.Find(options.Problem)
	if err != nil {
		return 0, err
	}
	return len(generate.ListTests(p, options.Seed, options.Signed)), generate.WriteTestSet(p, options.Seed, options.Signed, options.Timer, write)
}

// GenerateForm is GenerateOptions as the user typed them. Its numbers are text, so that JavaScript rounds none.
type GenerateForm struct {
	Problem string `js:"problem"`
	Shape   string `js:"shape"`
	N       string `js:"n"`
	M       string `js:"m"`
	Q       string `js:"q"`
	Seed    string `js:"seed"`
	Signed  bool   `js:"signed"`
}

// ParseTestSetOptions returns the form's options for a test set, which has its own shapes and sizes.
func (f GenerateForm) ParseTestSetOptions() (TestSetOptions, error) {
	seed, err := strconv.ParseUint(f.Seed, 10, 64)
	if err != nil {
		return TestSetOptions{}, newArgumentError("app.invalidSeed", diagnostic.Quoted(f.Seed), diagnostic.Literal(strconv.FormatUint(math.MaxUint64, 10)))
	}
	return TestSetOptions{Problem: f.Problem, Seed: seed, Signed: f.Signed}, nil
}

// ParseOptions returns the form's options for one input.
func (f GenerateForm) ParseOptions() (GenerateOptions, error) {
	common, err := f.ParseTestSetOptions()
	if err != nil {
		return GenerateOptions{}, err
	}
	var counts [3]int
	for i, text := range [...]string{f.N, f.M, f.Q} {
		if counts[i], err = strconv.Atoi(text); err != nil {
			return GenerateOptions{}, newArgumentError("app.invalidInteger", diagnostic.Literal("nmq"[i:i+1]), diagnostic.Quoted(text))
		}
	}
	return GenerateOptions{f.Problem, f.Shape, Size{N: counts[0], M: counts[1], Q: counts[2]}, common.Seed, f.Signed}, nil
}
