package api

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

func handleSolve(w http.ResponseWriter, r *http.Request) *problemDetails {
	name := r.PathValue("problem")
	if err := app.CheckProblemName(name); err != nil {
		return newProblemDetails(http.StatusNotFound, diagnostic.FromError(err).Message)
	}
	asJSON, details := negotiateJSON(r)
	if details != nil {
		return details
	}
	body, details := readBody(r)
	if details != nil {
		return details
	}
	if bytes.HasPrefix(body, []byte("\x1f\x8b")) {
		return describeInputError(diagnostic.New(diagnostic.CodeEncoding, "api.gzipBody"))
	}
	source := app.Source{Bytes: bytes.TrimPrefix(body, []byte("\ufeff"))} // the decoder would copy the body to remove the byte-order mark
	timer := new(app.PhaseTimer)
	document, _ := app.Load(source, app.LoadOptions{Mode: name, Kind: app.InputContest, Limits: apiLimits.toAppLimits(), Timer: timer})
	solution, err := document.Solve(timer) // it also returns the error of Load
	if err != nil {
		return describeInputError(err)
	}
	writeAnswers(w, solution, timer, asJSON)
	return nil
}

func writeAnswers(w http.ResponseWriter, solution *app.Solution, timer *app.PhaseTimer, asJSON bool) {
	var contentType string
	var answers []byte
	if asJSON {
		result := solution.ToJSON(timer)
		if !hasClockAdvanced(result.Timings) {
			result.Timings = []app.Timing{}
		}
		contentType, answers = "application/json", encodeJSON(result)
	} else {
		timer.Begin("print")
		contentType, answers = "text/plain; charset=utf-8", solution.Output()
	}
	w.Header()["Server-Timing"] = formatServerTiming(app.CollectTimings(timer))
	w.Header().Set("Vary", "Accept")
	writeResponse(w, http.StatusOK, contentType, answers)
}

// hasClockAdvanced reports whether timings are measurements. A deployed Worker's clock stands still during computation.
func hasClockAdvanced(timings []app.Timing) bool {
	return slices.ContainsFunc(timings, func(phase app.Timing) bool { return phase.Milliseconds > 0 })
}

func formatServerTiming(timings []app.Timing) (metrics []string) {
	for _, phase := range timings {
		if hasClockAdvanced(timings) {
			metrics = append(metrics, fmt.Sprintf("%s;dur=%g", phase.Name, phase.Milliseconds))
		} else {
			metrics = append(metrics, phase.Name+";desc=unmeasured")
		}
	}
	return metrics
}
