package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

const lock = `{"packages": {
	"": {},
	"node_modules/a": {"version": "1.0.0"},
	"node_modules/a/node_modules/@scope/b": {"version": "2.0.0"},
	"node_modules/linter": {"version": "3.0.0", "dev": true}
}}`

func createTempTree(t *testing.T, files map[string]string) string {
	t.Helper()
	directory, tree := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(directory, tree); err != nil {
		t.Fatal(err)
	}
	return directory
}

func TestProductionPackagesShareOneText(t *testing.T) {
	notices, err := collectNpmNotices(createTempTree(t, map[string]string{
		"package-lock.json":      lock,
		"node_modules/a/LICENCE": "same terms\r\n",
		"node_modules/a/node_modules/@scope/b/MIT-License.txt": "same terms\n",
	}))
	if err != nil {
		t.Fatal(err)
	}
	text := renderNotices(notices)
	if !strings.Contains(text, "\na 1.0.0\n@scope/b 2.0.0\n") || strings.Count(text, "same terms") != 1 || strings.Contains(text, "linter") {
		t.Errorf("got\n%s", text)
	}
}

func TestMissingLicenseFails(t *testing.T) {
	_, err := collectNpmNotices(createTempTree(t, map[string]string{
		"package-lock.json":         lock,
		"node_modules/a/NOTICE":     "not a license",
		"node_modules/a/license.js": "nor is this",
	}))
	if err == nil || !strings.Contains(err.Error(), "a 1.0.0 has no license file") {
		t.Errorf("got %v", err)
	}
}

func TestLinkedModulesAreCovered(t *testing.T) {
	notices, err := collectGoNotices("../..")
	if err != nil {
		t.Fatal(err)
	}
	text := renderNotices(notices)
	for _, expected := range []string{"The Go Authors", "github.com/alecthomas/kong v", "golang.org/x/text v"} {
		if !strings.Contains(text, expected) {
			t.Errorf("%q is missing", expected)
		}
	}
	if home, err := os.UserHomeDir(); err == nil && len(home) > 1 && strings.Contains(text, home+"/") {
		t.Errorf("the notices name the local path %s", home)
	}
}

func TestCompilerLicensesAreIncluded(t *testing.T) {
	notices, err := collectNpmNotices("../../web")
	if err != nil {
		t.Fatal(err)
	}
	text := renderNotices(notices)
	for _, expected := range []string{"LLVM Exceptions to the Apache 2.0 License", "Rich Felker", "@bjorn3/browser_wasi_shim"} {
		if !strings.Contains(text, expected) {
			t.Errorf("%q is missing", expected)
		}
	}
}
