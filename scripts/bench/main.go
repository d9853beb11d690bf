// Command bench measures Chokepoint in every front end, and prints Markdown tables. `make bench` builds its
// prerequisites. The arguments name the sections to run; the default is all of them.
//
// It drives only the built artifacts. To add a section, add a section_NAME.go file that calls registerSection from
// init and, if the section drives the page, a module in web/bench/tasks.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"time"
)

const (
	cliPath       = "dist/chokepoint"
	workDirectory = ".cache/bench/"
)

var (
	seed       = flag.Uint64("seed", uint64(time.Now().Unix()), "generator seed; the default differs on every run")
	visitCount = flag.Int("visits", 5, "number of page loads per headline or graph file measurement, each in a new browser")
)

// section is a group of benchmarks that can be selected on the command line.
type section struct {
	name  string
	order int // position in a full run; ties are sorted by name
	run   func(*frontends)
}

var sections []section

func registerSection(s section) { sections = append(sections, s) }

// selectSections returns the sections with the given names, or all sections if names is empty.
func selectSections(names []string) ([]section, error) {
	slices.SortFunc(sections, func(a, b section) int { return cmp.Or(a.order-b.order, cmp.Compare(a.name, b.name)) })
	if len(names) == 0 {
		return sections, nil
	}
	var knownNames []string
	for _, s := range sections {
		knownNames = append(knownNames, s.name)
	}
	var selected []section
	for _, name := range names {
		index := slices.Index(knownNames, name)
		if index < 0 {
			return nil, fmt.Errorf("unknown section %q: expected one of %v", name, knownNames)
		}
		selected = append(selected, sections[index])
	}
	return selected, nil
}

func main() {
	flag.Parse()
	log.SetFlags(0)
	selected, err := selectSections(flag.Args())
	if err != nil {
		log.Fatal(err)
	}
	must(os.RemoveAll(workDirectory))
	must(os.MkdirAll(workDirectory, 0o755))
	f := startFrontends()
	defer f.close()
	fmt.Printf("Seed %d; %s on %d cores, %s/%s. Times are in milliseconds.\n", *seed, runtime.Version(), runtime.NumCPU(), runtime.GOOS, runtime.GOARCH)
	for _, s := range selected {
		s.run(f)
	}
}

// must panics on an error, so that deferred calls stop the servers.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func mustGet[T any](value T, err error) T {
	must(err)
	return value
}
