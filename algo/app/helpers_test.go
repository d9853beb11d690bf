package app_test

import (
	"errors"
	"strings"
	"testing"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

// expandLines replaces each "/" with a line break, so that an input fits on one line of a table.
func expandLines(text string) string { return strings.ReplaceAll(text, "/", "\n") }

// loadContest loads text as a contest input.
func loadContest(text string, options app.LoadOptions) (*app.Document, error) {
	options.Kind = app.InputContest
	return app.Load(app.Source{Bytes: []byte(text)}, options)
}

func mustLoadContest(t *testing.T, problemName, text string) *app.Document {
	t.Helper()
	document, err := loadContest(text, app.LoadOptions{Mode: problemName})
	if err != nil {
		t.Fatalf("%s rejects %.200q: %v", problemName, text, err)
	}
	return document
}

// solveContest returns the answers to a contest input, separated by spaces.
func solveContest(text string, options app.LoadOptions) (string, error) {
	document, err := loadContest(text, options)
	if err != nil {
		return "", err
	}
	solution, err := document.Solve(nil)
	if err != nil {
		return "", err
	}
	return strings.Join(strings.Fields(string(solution.Output())), " "), nil
}

// matchesDiagnostic reports whether err has the code, starts at position ("line:column"), and contains fragment.
func matchesDiagnostic(err error, code diagnostic.Code, position, fragment string) bool {
	d, ok := errors.AsType[*diagnostic.Diagnostic](err)
	return ok && d.Code == code && strings.HasPrefix(d.Error(), position+": ") && strings.Contains(d.Error(), fragment)
}
