// Command notices prints Chokepoint's license, and the licenses of everything that is bundled into
// the site, the command line and the edge API. Run it from the repository's
// root, after `npm ci` in web/.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// notice is one library and the license text that must be distributed with it.
type notice struct{ title, text string }

func main() {
	text, err := collectNotices()
	if err == nil {
		_, err = os.Stdout.WriteString(text)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "notices:", err)
		os.Exit(1)
	}
}

func collectNotices() (string, error) {
	project, err := readNotice("Chokepoint", ".")
	if err != nil {
		return "", err
	}
	goNotices, err := collectGoNotices(".")
	if err != nil {
		return "", err
	}
	npmNotices, err := collectNpmNotices("web")
	if err != nil {
		return "", err
	}
	return renderNotices(slices.Concat([]notice{project}, goNotices, npmNotices)), nil
}

// renderNotices prints a text that several libraries share once, under all their names.
func renderNotices(notices []notice) string {
	var texts []string
	titles := map[string][]string{}
	for _, n := range notices {
		if titles[n.text] == nil {
			texts = append(texts, n.text)
		}
		titles[n.text] = append(titles[n.text], n.title)
	}
	var out strings.Builder
	out.WriteString("The licenses of Chokepoint, and of the third-party software in its site, command line and edge API.\n")
	separator := strings.Repeat("=", 80)
	for _, text := range texts {
		fmt.Fprintf(&out, "\n%s\n%s\n%s\n\n%s\n", separator, strings.Join(titles[text], "\n"), separator, text)
	}
	return out.String()
}

var (
	licensePattern    = regexp.MustCompile(`(?i)^(\w+-)?(licen[cs]e|copying)(-\w+)?(\.(md|txt))?$`)
	supplementPattern = regexp.MustCompile(`(?i)^(notice|patents)(\.(md|txt))?$`)
)

// readNotice joins the license files of a library's directory, and fails if there is none.
func readNotice(title, directory string) (notice, error) {
	licenses := findFiles(licensePattern, directory)
	if licenses == nil {
		return notice{}, fmt.Errorf("%s has no license file in %s", title, directory)
	}
	var texts []string
	for _, file := range slices.Concat(licenses, findFiles(supplementPattern, directory)) {
		text, err := os.ReadFile(file)
		if err != nil {
			return notice{}, err
		}
		texts = append(texts, strings.Trim(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n"))
	}
	return notice{title, strings.Join(texts, "\n\n")}, nil
}

func findFiles(pattern *regexp.Regexp, directory string) (files []string) {
	entries, _ := os.ReadDir(directory) // a missing directory has no such files
	for _, entry := range entries {
		if !entry.IsDir() && pattern.MatchString(entry.Name()) {
			files = append(files, filepath.Join(directory, entry.Name()))
		}
	}
	return files
}
