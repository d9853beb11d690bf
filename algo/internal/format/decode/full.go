//go:build !core

package decode

import (
	"bytes"
	"compress/gzip"
	"io"

	"golang.org/x/text/encoding/htmlindex"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/problem"
)

func decompressGzip(file []byte, maxBytes int) (content []byte, err error) {
	reader, err := gzip.NewReader(bytes.NewReader(file))
	if err == nil {
		content, err = io.ReadAll(io.LimitReader(reader, int64(maxBytes)+1))
	}
	if err != nil {
		return nil, diagnostic.New(diagnostic.CodeEncoding, "format.invalidGzip", diagnostic.Literal(err.Error()))
	}
	return content, problem.Limits{Bytes: maxBytes}.CheckByteCount(int64(len(content)))
}

// transcode keeps each byte that is invalid in the encoding as an invalid byte, 0xff, and not as U+FFFD, which would
// merge distinct names without an error.
func transcode(file []byte, label string) ([]byte, error) {
	encoding, err := htmlindex.Get(label)
	if err != nil {
		return nil, diagnostic.New(diagnostic.CodeUnknownName, "format.unknownEncoding", diagnostic.Quoted(label))
	}
	if name, _ := htmlindex.Name(encoding); name == UTF8 {
		return file, nil
	}
	text, err := encoding.NewDecoder().Bytes(file)
	return bytes.ReplaceAll(text, []byte("\ufffd"), []byte{0xff}), err
}

// FromUTF8 encodes text. It fails if the encoding lacks one of its characters.
func FromUTF8(text []byte, label string) ([]byte, error) {
	encoding, err := htmlindex.Get(label)
	if err != nil {
		return nil, err
	}
	return encoding.NewEncoder().Bytes(text)
}

// NewEncodingError returns the error for a name that is not valid UTF-8, with its text in each of Alternatives.
func NewEncodingError(name string) *diagnostic.Diagnostic {
	err := diagnostic.New(diagnostic.CodeEncoding, "format.invalidByte")
	if bytes.IndexByte([]byte(name), 0xff) >= 0 { // transcode has replaced the original bytes
		return err
	}
	for _, encoding := range Alternatives {
		if text, _ := transcode([]byte(name), encoding); FindInvalidByte(string(text)) < 0 {
			err = err.WithNote("format.encodingPreview", diagnostic.Literal(encoding), diagnostic.Quoted(text))
		}
	}
	return err
}
