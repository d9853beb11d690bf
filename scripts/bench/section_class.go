package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

func init() { registerSection(section{name: "class", order: 81, run: benchmarkClass}) }

var programCount = flag.Int("programs", 20, "number of programs that the class section judges")

const fixtureDirectory = "algo/internal/mutants/cpp/"

func benchmarkClass(*frontends) {
	benchmarkClassTime()
	benchmarkBruteForceScores()
}

// benchmarkClassTime compares judge with compiling each program and running it on each test file, one at a time.
// Every fourth program is wrong. Only judge also runs small random inputs, shrinks, and makes checked builds.
func benchmarkClassTime() {
	const testDirectory, executable = workDirectory + "class-tests", workDirectory + "class-program"
	newCLICommand("generate", "roads", "--seed", fmt.Sprint(*seed), "--set", testDirectory).run()
	testPaths := mustGet(filepath.Glob(testDirectory + "/*.in"))
	judgeCommand := newCLICommand("judge", "roads", "--seed", fmt.Sprint(*seed))
	var compileMs, runMs float64
	for i := range *programCount {
		template, path := "scripts/baselines/roads.cpp", fmt.Sprintf("%sclass-%02d.cpp", workDirectory, i+1)
		if i%4 == 3 {
			template, judgeCommand.expectedStatus = fixtureDirectory+"roads-wrong-answer.cpp", 1
		}
		must(os.WriteFile(path, fmt.Appendf(nil, "#include <bits/stdc++.h>\n%s\nint studentNumber = %d;\n", readFile(template), i), 0o644))
		judgeCommand.args = append(judgeCommand.args, path)
		compileMs += newCommand("g++", "-O2", "-std=gnu++17", "-o", executable, path).run()
		for _, testPath := range testPaths {
			runMs += command{args: []string{executable}, stdinPath: testPath}.run()
		}
	}
	idealMs, judgeMs := (compileMs+runMs)/float64(runtime.GOMAXPROCS(0)), judgeCommand.run()
	printTableHeader("Judging a class on `roads`", "programs", "compile", "run", "their sum ÷ cores", "`judge`", "ratio")
	printRow(*programCount, compileMs, runMs, idealMs, judgeMs, fmt.Sprintf("%.2f×", judgeMs/idealMs))
}

func benchmarkBruteForceScores() {
	printTableHeader("The score of a brute force", "problem", "score", "subtasks earned", "subtasks lost")
	for _, w := range workloads {
		c := newCLICommand("judge", w.name, "--seed", fmt.Sprint(*seed), "--json", fixtureDirectory+w.name+"-brute-force.cpp")
		c.expectedStatus = 1
		var output struct {
			Programs []struct {
				Score    int
				Subtasks []struct{ Name, Verdict string }
			}
		}
		must(json.Unmarshal(readFile(c.saveOutput(workDirectory+"scores.json")), &output))
		namesByIsEarned := map[bool][]string{}
		for _, subtask := range output.Programs[0].Subtasks {
			isEarned := subtask.Verdict == "Accepted"
			namesByIsEarned[isEarned] = append(namesByIsEarned[isEarned], subtask.Name)
		}
		printRow(formatCode(w.name), output.Programs[0].Score, strings.Join(namesByIsEarned[true], ", "), strings.Join(namesByIsEarned[false], ", "))
	}
}
