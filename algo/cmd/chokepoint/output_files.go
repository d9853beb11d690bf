package main

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

// checkedWriter keeps the first write error, so that a command need not check each line that it prints.
type checkedWriter struct {
	writer io.Writer
	err    error
}

func (w *checkedWriter) Write(data []byte) (int, error) {
	byteCount, err := w.writer.Write(data)
	w.err = cmp.Or(w.err, err)
	return byteCount, err
}

// createFile writes a whole file, or nothing. An existing file is an error unless overwrite is set.
func createFile(name string, data []byte, overwrite bool) error {
	if !overwrite {
		err := writeNewFile(name, data, 0o666)
		if errors.Is(err, fs.ErrExist) {
			return newFileExistsError(name)
		}
		return withFileName(name, err)
	}
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return withFileName(name, os.WriteFile(name, data, 0o666)) // a device or a pipe must not be replaced
	}
	var files stagedFiles
	defer files.discard()
	return cmp.Or(files.add(name, data), files.commit())
}

// writeNewFile removes the file if it cannot write all of data.
func writeNewFile(name string, data []byte, permissions fs.FileMode) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Close()); err != nil {
		_ = os.Remove(name)
	}
	return err
}

func newFileExistsError(name string) error {
	return withFileName(name, newUsageError("cli.fileExists"))
}

// stagedFiles holds files under temporary names, next to the files that they will replace.
type stagedFiles []stagedFile

type stagedFile struct{ temporaryPath, path string }

// add stages data for name. It keeps the permissions of an existing file, and follows a symbolic link.
func (s *stagedFiles) add(name string, data []byte) error {
	path, permissions := name, fs.FileMode(0o666)
	if target, err := filepath.EvalSymlinks(name); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		permissions = info.Mode().Perm()
	}
	temporaryPath := filepath.Join(filepath.Dir(path), ".chokepoint-"+strconv.FormatUint(rand.Uint64(), 36))
	if err := writeNewFile(temporaryPath, data, permissions); err != nil {
		return withFileName(name, err)
	}
	*s = append(*s, stagedFile{temporaryPath, path})
	return nil
}

// commit gives every file its name.
func (s *stagedFiles) commit() error {
	for ; len(*s) > 0; *s = (*s)[1:] {
		file := (*s)[0]
		if err := os.Rename(file.temporaryPath, file.path); err != nil {
			return withFileName(file.path, errors.Unwrap(err))
		}
	}
	return nil
}

// discard removes the files that have not been committed.
func (s *stagedFiles) discard() {
	for _, file := range *s {
		_ = os.Remove(file.temporaryPath)
	}
}
