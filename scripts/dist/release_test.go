//go:build release

// `make test-dist` runs these on the archives that it has just written to the directory $RELEASE.

package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// On this path, closing the first road cuts off three cities, and the second two.
const input, expectedAnswers = "4 3 2\n1 2\n2 3\n3 4\n1 2\n2 3\n", "3\n2\n"

func readTestFile(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func runCommand(t *testing.T, directory string, stdin []byte, program string, args ...string) string {
	t.Helper()
	command := exec.Command(program, args...)
	command.Dir, command.Stdin, command.Stderr = directory, bytes.NewReader(stdin), os.Stderr
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v", program, err)
	}
	return string(out)
}

// extractArchive verifies an archive's checksum and license files, and returns the temporary directory that it was extracted to.
func extractArchive(t *testing.T, name, extension string) string {
	t.Helper()
	release, directory := os.Getenv("RELEASE"), t.TempDir()
	data := readTestFile(t, release, name+extension)
	if line := fmt.Sprintf("%x  %s\n", sha256.Sum256(data), name+extension); !bytes.Contains(readTestFile(t, release, "SHA256SUMS"), []byte(line)) {
		t.Errorf("SHA256SUMS does not contain %s", line)
	}
	if extension == ".zip" {
		files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err == nil {
			err = os.CopyFS(directory, files)
		}
		if err != nil {
			t.Fatal(err)
		}
	} else {
		runCommand(t, directory, data, "tar", "-xzf", "-")
	}
	for fileName, expected := range map[string]string{"README.md": "Chokepoint", "LICENSE": "The Chokepoint authors", "notices.txt": "The Go Authors"} {
		if !strings.Contains(string(readTestFile(t, directory, name, fileName)), expected) {
			t.Errorf("%s does not contain %q", fileName, expected)
		}
	}
	if !bytes.Contains(readTestFile(t, directory, name, "notices.txt"), bytes.TrimSpace(readTestFile(t, directory, name, "LICENSE"))) {
		t.Error("notices.txt does not contain the text of LICENSE")
	}
	return directory
}

func TestExtractedCommandLineSolves(t *testing.T) {
	name, extension := "chokepoint-"+runtime.GOOS+"-"+runtime.GOARCH, ".tar.gz"
	if runtime.GOOS == "windows" {
		extension = ".zip"
	}
	directory := extractArchive(t, name, extension)
	if actual := runCommand(t, directory, []byte(input), filepath.Join(directory, name, "chokepoint"), "solve", "roads"); actual != expectedAnswers {
		t.Errorf("got %q, expected %q", actual, expectedAnswers)
	}
}

func TestExtractedSiteSolves(t *testing.T) {
	server := httptest.NewServer(http.FileServer(http.Dir(extractArchive(t, "chokepoint-site", ".zip"))))
	defer server.Close()
	if actual := runCommand(t, ".", []byte(input), "node", "solve-in-browser.mjs", server.URL+"/chokepoint-site/#roads"); actual != expectedAnswers {
		t.Errorf("got %q, expected %q", actual, expectedAnswers)
	}
}
