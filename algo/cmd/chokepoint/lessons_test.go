//go:build unix

package main

import (
	"path/filepath"
	"testing"
)

func TestLessonSolutionsAreAccepted(t *testing.T) {
	requireCompiler(t)
	contentDirectory, err := filepath.Abs("../../../web/src/features/learn/content")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	for _, problem := range []string{"roads", "dominators", "sabotage"} {
		path := filepath.Join(contentDirectory, problem, "solution.cpp")
		// The limit is generous, so that the verdict does not depend on the machine's load.
		if programs := judgeAsJSON(t, problem, "--time-limit", "20s", path); programs[0].Verdict != "Accepted" {
			t.Errorf("%s: got %+v, expected Accepted", problem, programs[0])
		}
	}
}
