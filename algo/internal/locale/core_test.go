package locale_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestCoreBuildEmbedsEveryMessageThatItUses(t *testing.T) {
	const template = `{{if .Module}}{{if .Module.Main}}{{range .GoFiles}}{{$.Dir}}/{{.}}` + "\n" + `{{end}}{{range .EmbedFiles}}{{.}}` + "\n" + `{{end}}{{end}}{{end}}`
	list := exec.Command("go", "list", "-tags", "core", "-deps", "-f", template, "chokepoint/wasm/playground", "chokepoint/wasm/edge")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	paths := strings.Split(string(output), "\n")
	if err != nil || !slices.Contains(paths, "en/syntax.txt") {
		t.Fatalf("go list: %v\n%s", err, output)
	}
	for _, path := range paths {
		if !strings.HasSuffix(path, ".go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if area, _, ok := strings.Cut(findID(node), "."); ok && !slices.Contains(paths, "en/"+area+".txt") {
				t.Errorf("%s uses %s, which english_core.go does not embed", path, findID(node))
			}
		}
	}
}
