package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

func isSourceFile(path string) bool {
	return slices.Contains([]string{".cpp", ".cc", ".cxx", ".c++", ".c"}, strings.ToLower(filepath.Ext(path)))
}

// isHiddenFile is true of the "._NAME" files that macOS adds to archives.
func isHiddenFile(entry fs.DirEntry) bool { return strings.HasPrefix(entry.Name(), ".") }

// listSourceFiles replaces each directory among paths by the source files below it.
func listSourceFiles(paths []string) (files []string, err error) {
	for _, root := range paths {
		info, err := os.Stat(root)
		switch {
		case err != nil:
			return nil, withFileName(root, err)
		case !info.IsDir() && !isSourceFile(root):
			return nil, withFileName(root, newUsageError("grade.notSourceFile"))
		case !info.IsDir():
			files = append(files, root)
			continue
		}
		previousCount := len(files)
		err = filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !isHiddenFile(entry) && isSourceFile(path) {
				files = append(files, path)
			}
			return withFileName(path, err)
		})
		if err != nil {
			return nil, err
		}
		if len(files) == previousCount {
			return nil, withFileName(root, newUsageError("grade.noSourceFiles"))
		}
	}
	return files, nil
}

// loadTestSet returns the tests in --tests, or else the generated set.
func (s *judgeCommand) loadTestSet(c *console) (*app.TestSet, error) {
	if s.Tests == "" {
		return app.NewTestSet(s.Problem.Name, s.Seed)
	}
	entries, err := os.ReadDir(s.Tests)
	if err != nil {
		return nil, withFileName(s.Tests, err)
	}
	// Shorter names come first, so that 2.in precedes 10.in.
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return cmp.Compare(len(a.Name()), len(b.Name())) })
	set := new(app.TestSet)
	for _, entry := range entries {
		if strings.EqualFold(filepath.Ext(entry.Name()), ".in") && !isHiddenFile(entry) {
			test, err := s.loadTest(c, entry.Name(), entries)
			if err != nil {
				return nil, err
			}
			set.Tests = append(set.Tests, test)
		}
	}
	if len(set.Tests) == 0 {
		return nil, withFileName(s.Tests, newUsageError("grade.noTests"))
	}
	manifestPath := filepath.Join(s.Tests, app.ManifestName)
	return set, withFileName(manifestPath, s.applyManifest(manifestPath, set))
}

// loadTest reads an input, and its .ans or else its .out among entries.
func (s *judgeCommand) loadTest(c *console, inputName string, entries []fs.DirEntry) (*app.Test, error) {
	name, inputPath := strings.TrimSuffix(inputName, filepath.Ext(inputName)), filepath.Join(s.Tests, inputName)
	input, err := c.readFile(inputPath)
	if err != nil {
		return nil, err
	}
	var answers []byte
	for _, extension := range []string{".ans", ".out"} {
		index := slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), name+extension) })
		if index >= 0 && answers == nil {
			if answers, err = c.readFile(filepath.Join(s.Tests, entries[index].Name())); err != nil {
				return nil, err
			}
		}
	}
	test, warning, err := app.NewFileTest(s.Problem.Name, name, input, answers)
	if warning != nil {
		c.printError(withFileName(inputPath, warning))
	}
	return test, withFileName(inputPath, err)
}

// manifest is the part of app.ManifestName that judging needs.
type manifest struct {
	Problem  string
	Subtasks []app.Subtask
	Tests    []manifestTest
}

type manifestTest struct{ Name, Subtask, Shape string }

// applyManifest groups the tests into subtasks, if there is a manifest at path.
func (s *judgeCommand) applyManifest(path string, set *app.TestSet) error {
	var m manifest
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err := cmp.Or(err, json.Unmarshal([]byte(strings.TrimPrefix(string(text), "\ufeff")), &m)); err != nil {
		return err
	}
	if m.Problem != "" && m.Problem != s.Problem.Name {
		return newUsageError("grade.manifestProblem", diagnostic.Quoted(m.Problem), diagnostic.Literal(s.Problem.Name))
	}
	for _, test := range set.Tests {
		index := slices.IndexFunc(m.Tests, func(entry manifestTest) bool { return entry.Name == test.Name })
		if index < 0 || !slices.ContainsFunc(m.Subtasks, func(subtask app.Subtask) bool { return subtask.Name == m.Tests[index].Subtask }) {
			return newUsageError("grade.testWithoutSubtask", diagnostic.Quoted(test.Name))
		}
		test.Subtask, test.Shape = m.Tests[index].Subtask, m.Tests[index].Shape
	}
	for _, subtask := range m.Subtasks {
		if !slices.ContainsFunc(set.Tests, func(test *app.Test) bool { return test.Subtask == subtask.Name }) {
			return newUsageError("grade.subtaskWithoutTests", diagnostic.Quoted(subtask.Name))
		}
	}
	set.SetSubtasks(m.Subtasks)
	return nil
}
