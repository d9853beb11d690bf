package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// programs lists the released executables. Imports depend on GOOS, so each target is listed.
var programs = []struct{ path, goos, goarch string }{
	{"./algo/cmd/chokepoint", "linux", "amd64"},
	{"./algo/cmd/chokepoint", "darwin", "arm64"},
	{"./algo/cmd/chokepoint", "windows", "amd64"},
	{"./wasm/playground", "js", "wasm"},
	{"./wasm/edge", "js", "wasm"},
}

// collectGoNotices covers Go itself, and the modules linked into the programs under root.
func collectGoNotices(root string) ([]notice, error) {
	toolchain, err := readToolchainNotice(root)
	if err != nil {
		return nil, err
	}
	directories, err := listLinkedModules(root)
	if err != nil {
		return nil, err
	}
	notices := []notice{toolchain}
	for _, title := range slices.Sorted(maps.Keys(directories)) {
		n, err := readNotice(title, directories[title])
		if err != nil {
			return nil, err
		}
		notices = append(notices, n)
	}
	return notices, nil
}

func readToolchainNotice(root string) (notice, error) {
	const title = "Go: the runtime, the standard library and wasm_exec.js"
	goRoot, err := runGo(root, nil, "env", "GOROOT")
	if err != nil {
		return notice{}, err
	}
	// Some packagers move the license out of the tree.
	if findFiles(licensePattern, goRoot) == nil {
		goRoot = filepath.Join(goRoot, "src", "vendor", "golang.org", "x", "net") // the same text, by the same authors
	}
	return readNotice(title, goRoot)
}

// listLinkedModules maps "path version" to the module's directory.
func listLinkedModules(root string) (map[string]string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	directories := map[string]string{}
	for _, p := range programs {
		env := []string{"CGO_ENABLED=0", "GOOS=" + p.goos, "GOARCH=" + p.goarch}
		list, err := runGo(root, env, "list", "-deps", "-f", format, p.path)
		if err != nil {
			return nil, err
		}
		for line := range strings.SplitSeq(list, "\n") {
			if title, directory, ok := strings.Cut(line, "\t"); ok {
				directories[title] = directory
			}
		}
	}
	return directories, nil
}

func runGo(directory string, env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Env, command.Stderr = directory, append(os.Environ(), env...), os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
