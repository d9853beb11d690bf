package main

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Viz.js ships no license file, either for itself or for what is compiled into it.
var (
	//go:embed texts/mit.txt
	mitLicense string
	//go:embed texts/graphviz.txt
	graphvizLicense string
)

const (
	vizCopyright   = "Copyright (c) Michael Daines\n\n"
	expatCopyright = "Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper\n" +
		"Copyright (c) 2001-2025 Expat maintainers\n\n"
	expatSource = "The source is at https://github.com/libexpat/libexpat.\n\n"
)

// collectVizNotices covers Viz.js, and the libraries that its provenance.json lists.
func collectVizNotices(title, directory string) ([]notice, error) {
	provenance, err := os.ReadFile(filepath.Join(directory, "lib", "provenance.json"))
	if err != nil {
		return nil, err
	}
	mit := strings.TrimSpace(mitLicense)
	notices := []notice{{title, vizCopyright + mit}}
	for _, bundled := range []notice{
		{"Graphviz", strings.TrimSpace(graphvizLicense)},
		{"Expat", expatSource + expatCopyright + mit},
	} {
		version := regexp.MustCompile(`(?i)/` + bundled.title + `-([0-9.]+)\.tar`).FindSubmatch(provenance)
		if version == nil {
			return nil, fmt.Errorf("provenance.json of %s does not list %s: update the list of bundled libraries", title, bundled.title)
		}
		notices = append(notices, notice{fmt.Sprintf("%s %s, compiled into %s", bundled.title, version[1], title), bundled.text})
	}
	return notices, nil
}
