package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// collectNpmNotices covers the production dependencies in a directory's package-lock.json.
func collectNpmNotices(directory string) ([]notice, error) {
	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	if err := readJSON(filepath.Join(directory, "package-lock.json"), &lock); err != nil {
		return nil, err
	}
	var notices []notice
	for _, path := range slices.Sorted(maps.Keys(lock.Packages)) {
		const prefix = "node_modules/"
		entry, index := lock.Packages[path], strings.LastIndex(path, prefix)
		if index < 0 || entry.Dev {
			continue
		}
		found, err := collectPackageNotices(path[index+len(prefix):], entry.Version, filepath.Join(directory, path))
		if err != nil {
			return nil, err
		}
		notices = append(notices, found...)
	}
	return notices, nil
}

func collectPackageNotices(name, version, directory string) ([]notice, error) {
	if _, err := os.Stat(directory); err != nil {
		return nil, fmt.Errorf("%s is not installed; run npm ci first: %w", name, err)
	}
	title := name + " " + version
	if name == "@viz-js/viz" {
		return collectVizNotices(title, directory)
	}
	if name == "@yowasp/clang" {
		return collectClangNotices(title), nil
	}
	n, err := readNotice(title, directory)
	return []notice{n}, err
}

func readJSON(file string, target any) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, target); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return nil
}
