// Package library_test verifies offline that another module can import the library, and that go install builds the command.
package library_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

const repositoryRoot = "../.."

func readRepositoryFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(repositoryRoot, path))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// copyModule copies the Go module to a directory named chokepoint, and returns its path. Unlike
// git clone, this includes uncommitted changes, and makes the test cache depend on the sources.
func copyModule(t *testing.T) string {
	t.Helper()
	directory := filepath.Join(t.TempDir(), "chokepoint")
	if err := os.CopyFS(filepath.Join(directory, "algo"), os.DirFS(filepath.Join(repositoryRoot, "algo"))); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		writeFile(t, filepath.Join(directory, name), readRepositoryFile(t, name))
	}
	return directory
}

// runScript runs a shell script with module downloads disabled, and returns its standard output.
func runScript(t *testing.T, directory, script string) string {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.Command("sh", "-ec", script)
	command.Dir, command.Stderr = directory, &stderr
	// CGO_ENABLED and -trimpath match `make cli`, so the build cache is shared with it.
	command.Env = append(os.Environ(), "GOPROXY=off", "GOSUMDB=off", "GOWORK=off", "GOFLAGS=-trimpath", "CGO_ENABLED=0")
	stdout, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, &stderr)
	}
	return string(stdout)
}

func TestGoInstallBuildsWorkingCommand(t *testing.T) {
	moduleDirectory, binDirectory := copyModule(t), t.TempDir()
	t.Setenv("GOBIN", binDirectory)
	runScript(t, moduleDirectory, "go install ./algo/cmd/chokepoint")

	if version := runScript(t, binDirectory, "./chokepoint --version"); !regexp.MustCompile(`^chokepoint \S.*\n$`).MatchString(version) {
		t.Errorf("--version printed %q, expected the command name and a version", version)
	}
	// Removing the first edge of a path of 4 vertices disconnects 3.
	if answers := runScript(t, binDirectory, `printf '4 3 1\n1 2\n2 3\n3 4\n1 2\n' | ./chokepoint solve roads`); answers != "3\n" {
		t.Errorf("solve printed %q, expected %q", answers, "3\n")
	}
}

// problemSolveProgram removes each of the first two edges of a path of 4 vertices.
const problemSolveProgram = `package main

import (
	"fmt"

	"chokepoint/algo/graph"
	"chokepoint/algo/problem"
	"chokepoint/algo/roads"
)

func main() {
	edges := []graph.Edge{{From: 1, To: 2}, {From: 2, To: 3}, {From: 3, To: 4}}
	input := &problem.Input{N: 4, Edges: edges, Pairs: edges[:2]}
	fmt.Println(roads.Problem.Solve(input, nil))
}
`

// findSubmatch returns the first capture group of pattern in text.
func findSubmatch(t *testing.T, text, pattern string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		t.Fatalf("docs/library.md has no match for %q", pattern)
	}
	return match[1]
}

func TestAnotherModuleImportsLibraryAsDocumented(t *testing.T) {
	manual, moduleDirectory := readRepositoryFile(t, "docs/library.md"), copyModule(t)
	script := findSubmatch(t, manual, "```sh\n(go mod init[^`]*)```")
	manualProgram := findSubmatch(t, manual, "```go\n(package main[^`]*)```")
	for _, client := range []struct{ name, program, expectedOutput string }{
		{"manual", manualProgram, findSubmatch(t, manualProgram, `// prints (.*\n)`)},
		{"problem-solve", problemSolveProgram, "[3 2] <nil>\n"},
	} {
		clientDirectory := filepath.Join(moduleDirectory, "..", client.name)
		if err := os.Mkdir(clientDirectory, 0o755); err != nil {
			t.Fatal(err)
		}
		writeFile(t, filepath.Join(clientDirectory, "main.go"), client.program)
		if actual := runScript(t, clientDirectory, script); actual != client.expectedOutput {
			t.Errorf("client %s printed %q, expected %q", client.name, actual, client.expectedOutput)
		}
	}
}
