package locale_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"math/bits"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"chokepoint/algo/internal/locale"
)

var (
	idPattern      = regexp.MustCompile(`^[a-z]+(\.[A-Za-z0-9-]*)+$`)
	helpTagPattern = regexp.MustCompile(`help:"([^"]+)"`)
)

// parseSources parses the module's Go files, except tests.
func parseSources(t *testing.T, fileSet *token.FileSet) (files []*ast.File) {
	t.Helper()
	for _, root := range []string{"../../../algo", "../../../wasm"} {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Name() == "node_modules" {
				return fs.SkipDir
			}
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(fileSet, path, nil, parser.SkipObjectResolution)
			files = append(files, file)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

// findID returns the message ID that a node spells, if any: a string literal or a help tag that starts with a catalog's name.
func findID(node ast.Node) string {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return ""
	}
	id, _ := strconv.Unquote(literal.Value)
	if match := helpTagPattern.FindStringSubmatch(id); match != nil {
		id = match[1]
	}
	if !idPattern.MatchString(id) {
		return ""
	}
	area, _, _ := strings.Cut(id, ".")
	if _, err := os.Stat("en/" + area + ".txt"); err != nil {
		return ""
	}
	return id
}

// countImplicitArguments returns the number of message arguments that the called function supplies itself.
func countImplicitArguments(call *ast.CallExpr) int {
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		return map[string]int{"Description": 1, "WarnAtLine": 2, "newUnexpectedTokenError": 1}[selector.Sel.Name]
	}
	return 0
}

// An ID that ends with a dot is a prefix that the code completes at run time.
func TestCodeAndCatalogAgree(t *testing.T) {
	catalog, fileSet, used := locale.English(), token.NewFileSet(), map[string]bool{}
	checkArguments := func(call *ast.CallExpr) {
		for i, arg := range call.Args {
			id := findID(arg)
			template, exists := catalog[id]
			if !exists || call.Ellipsis.IsValid() || strings.HasPrefix(id, "term.") {
				continue
			}
			if passed, expected := len(call.Args)-i-1+countImplicitArguments(call), bits.Len(locale.ArgumentIndexes(template)); passed != expected {
				t.Errorf("%s: %s is passed %d arguments, expected %d", fileSet.Position(arg.Pos()), id, passed, expected)
			}
		}
	}
	for _, file := range parseSources(t, fileSet) {
		ast.Inspect(file, func(node ast.Node) bool {
			if call, ok := node.(*ast.CallExpr); ok {
				checkArguments(call)
			}
			if id := findID(node); id != "" {
				used[id] = true
				if _, exists := catalog[id]; !exists && !strings.HasSuffix(id, ".") {
					t.Errorf("%s: %s is not in the catalog", fileSet.Position(node.Pos()), id)
				}
			}
			return true
		})
	}
	for id := range catalog {
		isUsed := used[id] || used[strings.TrimSuffix(id, ".count")]
		for end := range id {
			isUsed = isUsed || id[end] == '.' && used[id[:end+1]]
		}
		if !isUsed {
			t.Errorf("%s is in the catalog, but no code uses it", id)
		}
	}
}

func TestCatalogFilesAreWellFormed(t *testing.T) {
	paths, err := filepath.Glob("*/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no catalog files: %v", err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		seen, prefix := map[string]bool{}, strings.TrimSuffix(filepath.Base(path), "txt")
		for line := range strings.Lines(string(text)) {
			id, _, isEntry := strings.Cut(line, " = ")
			switch {
			case !strings.HasSuffix(line, "\n"):
				t.Errorf("%s does not end with a line break", path)
			case line == "\n" || line[0] == '#':
			case !isEntry || !strings.HasPrefix(id, prefix) || seen[id]:
				t.Errorf("%s: %q is malformed, repeated or in the wrong file", path, line)
			}
			seen[id] = true
		}
	}
}
