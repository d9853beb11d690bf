package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"time"
)

type file struct {
	name string // with forward slashes
	mode fs.FileMode
	data []byte
}

// archive has one top-level directory, whose name is also the archive's base name.
type archive struct {
	directory string
	isZip     bool // or else tar.gz
	files     []file
}

// modTime is the modification time of every entry, which makes the archives reproducible.
var modTime = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// encode returns the archive's file name and bytes.
func (a archive) encode() (name string, data []byte, err error) {
	extension, write := ".tar.gz", a.writeTarGz
	if a.isZip {
		extension, write = ".zip", a.writeZip
	}
	var buffer bytes.Buffer
	err = write(&buffer)
	return a.directory + extension, buffer.Bytes(), err
}

func (a archive) writeZip(out io.Writer) error {
	w := zip.NewWriter(out)
	for _, f := range a.files {
		header := &zip.FileHeader{Name: a.directory + "/" + f.name, Method: zip.Deflate, Modified: modTime}
		header.SetMode(f.mode)
		entry, err := w.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	return w.Close()
}

func (a archive) writeTarGz(out io.Writer) error {
	compressed := gzip.NewWriter(out)
	w := tar.NewWriter(compressed)
	for _, f := range a.files {
		header := &tar.Header{Name: a.directory + "/" + f.name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: modTime}
		if err := w.WriteHeader(header); err != nil {
			return err
		}
		if _, err := w.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(w.Close(), compressed.Close())
}
