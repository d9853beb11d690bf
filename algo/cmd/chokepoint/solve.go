package main

import (
	"encoding/json"
	"fmt"

	"chokepoint/algo/app"
)

type solveCommand struct {
	inputArgs
	Timings bool `help:"cli.timingsFlag"`
	JSON    bool `help:"cli.solveJSONFlag"`
}

func (solveCommand) Help() string { return "cli.solveDetail" }

func (s *solveCommand) Run(c *console) error {
	timer := new(app.PhaseTimer)
	document, err := s.load(c, app.LoadOptions{PrepareSolver: true, Timer: timer})
	if err != nil {
		return err
	}
	solution, err := document.Solve(timer)
	if err != nil {
		return s.attributeError(err)
	}
	if s.JSON {
		err = json.NewEncoder(c.stdout).Encode(solution.ToJSON(timer))
	} else {
		timer.Begin("print")
		_, err = c.stdout.Write(solution.Output())
	}
	if s.Timings {
		c.printTimings(timer)
	}
	return err
}

func (c *console) printTimings(timer *app.PhaseTimer) {
	totalMilliseconds := 0.0
	for _, phase := range app.CollectTimings(timer) {
		fmt.Fprintf(c.stderr, "%-9s %9.2f ms\n", phase.Name, phase.Milliseconds)
		totalMilliseconds += phase.Milliseconds
	}
	fmt.Fprintf(c.stderr, "%-9s %9.2f ms\n", "total", totalMilliseconds)
}
