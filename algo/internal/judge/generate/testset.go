package generate

import (
	"fmt"
	"strings"

	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/problem"
)

// ManifestName is the name of the file that lists a test set's subtasks and tests.
const ManifestName = "manifest.json"

// WriteTestSet passes the files of a test set, 01.in, 01.ans and so on, and then the manifest, to write. timer may be nil.
func WriteTestSet(p *problem.Problem, seed uint64, signed bool, timer *problem.PhaseTimer, write func(name string, data []byte) error) error {
	tests := ListTests(p, seed, signed)
	for i, test := range tests {
		timer.Progress(i, len(tests))
		in, err := Input(p, test.Options)
		if err != nil {
			return err
		}
		answers, err := p.Solve(in, nil)
		if err != nil {
			return err
		}
		if err := write(test.Name+".in", contest.Write(p, in, signed)); err != nil {
			return err
		}
		if err := write(test.Name+".ans", scan.FormatLines(answers, in.N)); err != nil {
			return err
		}
	}
	return write(ManifestName, formatManifest(p, seed, tests))
}

// formatManifest writes JSON with one line for each subtask and test. Every string in it is an ASCII identifier.
func formatManifest(p *problem.Problem, seed uint64, tests []Test) []byte {
	var subtaskLines, testLines []string
	for _, subtask := range ListSubtasks(p) {
		subtaskLines = append(subtaskLines, fmt.Sprintf(`    {"name": %q, "points": %d}`, subtask.Name, subtask.Points))
	}
	for _, test := range tests {
		testLines = append(testLines, fmt.Sprintf(`    {"name": %q, "subtask": %q, "shape": %q, "n": %d, "m": %d, "q": %d}`,
			test.Name, test.Subtask, test.Shape, test.N, test.M, test.Q))
	}
	return fmt.Appendf(nil, "{\n  \"problem\": %q,\n  \"seed\": \"%d\",\n  \"subtasks\": [\n%s\n  ],\n  \"tests\": [\n%s\n  ]\n}\n",
		p.Name, seed, strings.Join(subtaskLines, ",\n"), strings.Join(testLines, ",\n"))
}
