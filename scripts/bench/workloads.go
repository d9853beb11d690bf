package main

import (
	"bytes"
	"fmt"
	"os"
	"slices"

	"golang.org/x/text/encoding/unicode"
)

// inputSize is an input's header: vertex, edge and query counts.
type inputSize struct{ n, m, q int }

func (s inputSize) scale(factor int) inputSize {
	return inputSize{s.n * factor, s.m * factor, s.q * factor}
}

// workload is a problem and the sizes at which it is measured. The sizes are fixed here so that runs stay comparable.
type workload struct {
	name          string
	tiny, contest inputSize
	largest       inputSize // near the default limits; all the count limits together would exceed the byte limit
}

var (
	roads      = workload{"roads", inputSize{6, 8, 4}, inputSize{100_000, 150_000, 100_000}, inputSize{2_000_000, 5_000_000, 10_000_000}}
	dominators = workload{"dominators", inputSize{6, 8, 4}, inputSize{3000, 6000, 20_000}, inputSize{1_000_000, 5_000_000, 10_000_000}}
	sabotage   = workload{"sabotage", inputSize{6, 8, 4}, inputSize{100_000, 100_000, 100_000}, inputSize{2_000_000, 2_000_000, 2_000_000}}
	workloads  = []workload{roads, dominators, sabotage}

	headlineShapes = []string{"random", "chain", "deep", "local", "caterpillar", "binary", "star", "diamonds"}
	// adversarialShapes target the worst cases of Chokepoint's own algorithms.
	adversarialShapes = []string{"comb", "loops", "siblings", "tangle", "hub"}
	allShapes         = slices.Concat(headlineShapes, adversarialShapes)
)

// input is a file and the command line's answers to it, which every other front end must match.
type input struct {
	mode              string // a problem's name, or "chokepoints"
	path, answersPath string
	options           map[string]string // passed to page tasks; for a generated input, the flags of `chokepoint generate`
}

// generateInput writes an input and its answers, overwriting the previous call's files.
func generateInput(w workload, shape string, size inputSize) input {
	in := input{mode: w.name, options: map[string]string{
		"shape": shape, "n": fmt.Sprint(size.n), "m": fmt.Sprint(size.m), "q": fmt.Sprint(size.q), "seed": fmt.Sprint(*seed),
	}}
	in.path = in.newGenerateCommand().saveOutput(workDirectory + "input.txt")
	in.answersPath = in.newSolveCommand().saveOutput(workDirectory + "answers.txt")
	return in
}

func (in input) newGenerateCommand() command {
	c := newCLICommand("generate", in.mode)
	for name, value := range in.options {
		c.args = append(c.args, "--"+name, value)
	}
	return c
}

func (in input) newSolveCommand() command {
	c := newCLICommand("solve", in.mode)
	c.stdinPath, c.expectedOutputPath = in.path, in.answersPath
	return c
}

func (in input) getMegabytes() float64 { return float64(mustGet(os.Stat(in.path)).Size()) / 1e6 }

// reencode returns a copy of the input whose file is transformed by encode.
func (in input) reencode(encode func([]byte) []byte) input {
	text := encode(readFile(in.path))
	in.path = workDirectory + "reencoded.txt"
	must(os.WriteFile(in.path, text, 0o644))
	return in
}

func convertToCRLF(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")) }

func encodeUTF16(text []byte) []byte {
	return mustGet(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(convertToCRLF(text)))
}
