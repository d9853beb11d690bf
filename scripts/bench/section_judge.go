package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
)

func init() { registerSection(section{name: "judge", order: 85, run: benchmarkJudge}) }

// stopAfterSmallInputs makes a program fail on the first input that is larger than the page's small inputs, so that
// `chokepoint stress` ends there. It puts back the digits of any other n.
const stopAfterSmallInputs = `
#include <cstdio>
#include <cstdlib>
static const int smallInputGuard = [] {
  int n;
  if (std::scanf("%d", &n) != 1 || n > 30) std::exit(1);
  for (; n > 0; n /= 10) std::ungetc('0' + n % 10, stdin);
  return 0;
}();
`

func benchmarkJudge(f *frontends) {
	const wrongPath, guardedPath, executable = workDirectory + "wrong.cpp", workDirectory + "guarded.cpp", workDirectory + "judged"
	const baselinePath, mutantPath = "scripts/baselines/roads.cpp", "algo/internal/mutants/cpp/roads-wrong-answer.cpp"
	newCompileCommand := func(path string) command { return newCommand("g++", "-O2", "-o", executable, path) }
	must(os.WriteFile(wrongPath, slices.Concat([]byte("#include <bits/stdc++.h>\n"), readFile(mutantPath)), 0o644))
	must(os.WriteFile(guardedPath, append(readFile(baselinePath), stopAfterSmallInputs...), 0o644))
	wrongPaths, headers := []string{resolvePath(wrongPath), resolvePath(mutantPath)}, []string{"`bits/stdc++.h`", "three"}
	pausesMs := []int{0, 3000} // the page compiles during a pause
	page := f.measurePage(f.siteURL, "judgePrograms", input{mode: roads.name, options: map[string]string{
		"wrongPaths":  string(mustGet(json.Marshal(wrongPaths))),
		"pausesMs":    string(mustGet(json.Marshal(pausesMs))),
		"correctPath": resolvePath(baselinePath),
	}})

	printTableHeader("From the click on Judge to a wrong answer, with the compiler cached",
		"headers", "pause before the click", "shrunk input", "verdict, after the checked build", "`g++ -O2` alone", "shrunk ÷ g++")
	for i, path := range wrongPaths {
		compileTime := newCompileCommand(path).measureTime()
		for _, pauseMs := range pausesMs {
			key := fmt.Sprintf(" %s %d", path, pauseMs)
			printRow(headers[i], fmt.Sprint(pauseMs), page["shrunk"+key], page["verdict"+key], compileTime, formatRatio(page["shrunk"+key]/compileTime))
		}
	}

	newCompileCommand(guardedPath).run()
	stress := newCLICommand("stress", roads.name, "--for", "1m", "--shrink-for", "0s", "--out", workDirectory+"counterexample.txt", "--force", "--", executable)
	stress.expectedStatus = 1
	pageRate, nativeRate := 1000*page["smallInputCount"]/page["smallInputs"], 1000*page["smallInputCount"]/stress.measureTime()
	printTableHeader("Small inputs a second, on the `roads` baseline", "inputs", "page", "`chokepoint stress`", "page ÷ command line")
	printRow(fmt.Sprint(page["smallInputCount"]), pageRate, nativeRate, formatRatio(pageRate/nativeRate))
}
