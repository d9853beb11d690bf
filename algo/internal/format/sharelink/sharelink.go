// Package sharelink is the one codec for share links.
//
// A link's fragment is "v", a format version, ".", and then a zlib stream in unpadded base64url. The stream is a list
// of items, each a uvarint length and its bytes.
//
// Version 2 has two items: the settings, as [Marshal] encodes them, and the input.
// Version 1 has eight: problem, selected query, flags, file name, format, root, queries, input.
package sharelink

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"io"
	"strconv"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/problem"
)

const (
	currentVersion = 2
	// MaxLength bounds a fragment. Longer ones are lost by some browsers and most chat programs.
	MaxLength = 64_000
	// Pattern is a regular expression for text that is one link, or one fragment. "eJw" to "eJz" encode the zlib header,
	// so a version tag such as "docker#v5.9.0" does not match.
	Pattern = `^\s*\S*#v\d+\.eJ[w-z]\S*\s*$`
)

// SiteURL is the playground's address, given at build time. It may be empty.
var SiteURL string

// Payload is what a link holds.
type Payload struct {
	// Settings is a result of Marshal. Decode converts those of version 1 to it.
	Settings []byte
	Input    []byte
	// IsVersion1 is set by Decode, and ignored by Encode.
	IsVersion1 bool
}

// Errors of Encode and Decode.
var (
	ErrTooLong         = diagnostic.New(diagnostic.CodeLimitExceeded, "sharelink.tooLong", diagnostic.Count(MaxLength*3/4/1000))
	ErrCorrupt         = diagnostic.New(diagnostic.CodeSyntax, "sharelink.corrupt")
	ErrPayloadTooLarge = diagnostic.New(diagnostic.CodeLimitExceeded, "sharelink.payloadTooLarge", diagnostic.Count(problem.DefaultLimits().Bytes>>20))
)

// Encode returns a link to payload. Its base is pageURL if that is a web address, else
// SiteURL if that is one. With neither it is the fragment alone.
func Encode(pageURL string, payload Payload) (string, error) {
	compressed := boundedBuffer{capacity: MaxLength*3/4 - 8}
	stream, _ := zlib.NewWriterLevel(&compressed, zlib.DefaultCompression) // fails only on a bad level
	header := binary.AppendUvarint(appendItem(nil, payload.Settings), uint64(len(payload.Input)))
	for _, part := range [][]byte{header, payload.Input} {
		if _, err := stream.Write(part); err != nil {
			return "", err
		}
	}
	if err := stream.Close(); err != nil {
		return "", err
	}
	return chooseBaseURL(pageURL) + "#v" + strconv.Itoa(currentVersion) + "." + base64.RawURLEncoding.EncodeToString(compressed.data), nil
}

func chooseBaseURL(pageURL string) string {
	for _, address := range []string{pageURL, SiteURL} {
		if strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://") {
			address, _, _ = strings.Cut(address, "#")
			return address
		}
	}
	return ""
}

// boundedBuffer fails as soon as it is full, so that a huge input is rejected without being compressed whole.
type boundedBuffer struct {
	data     []byte
	capacity int
}

func (b *boundedBuffer) Write(p []byte) (int, error) {
	if len(b.data)+len(p) > b.capacity {
		return 0, ErrTooLong
	}
	b.data = append(b.data, p...)
	return len(p), nil
}

// Decode reads a link of any version, or its fragment alone.
func Decode(link string) (Payload, error) {
	_, fragment, _ := strings.Cut(strings.TrimSpace(link), "#v")
	versionText, data, ok := strings.Cut(fragment, ".")
	version, err := strconv.Atoi(versionText)
	switch {
	case !ok || err != nil || version < 1 || versionText != strconv.Itoa(version):
		return Payload{}, ErrCorrupt
	case version > currentVersion:
		return Payload{}, diagnostic.New(diagnostic.CodeSyntax, "sharelink.newerVersion", diagnostic.Integer(version))
	case version == 1:
		return decodeVersion1(data)
	}
	items, err := decompressItems(data, 2)
	if err != nil {
		return Payload{}, err
	}
	return Payload{Settings: items[0], Input: items[1]}, nil
}

func decodeVersion1(data string) (Payload, error) {
	items, err := decompressItems(data, 8)
	if err != nil {
		return Payload{}, err
	}
	if row, err := strconv.Atoi(string(items[1])); err != nil || row < 0 {
		return Payload{}, ErrCorrupt
	}
	var options, settings []byte
	options = appendField(options, "fileName", items[3])
	options = appendField(options, "format", items[4])
	options = appendField(options, "root", items[5])
	if bytes.ContainsRune(items[2], 'r') {
		options = appendField(options, "reverse", []byte(trueText))
	}
	if bytes.ContainsRune(items[2], 's') {
		options = appendField(options, "strict", []byte(trueText))
	}
	settings = appendField(settings, "mode", items[0])
	settings = appendField(settings, "options", options)
	settings = appendField(settings, "queries", items[6])
	settings = appendField(settings, "selection", appendField(nil, "row", items[1]))
	return Payload{Settings: settings, Input: items[7], IsVersion1: true}, nil
}

func decompressItems(data string, itemCount int) ([][]byte, error) {
	// A link in running text often picks up the punctuation after it.
	compressed, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(data, ".,;:!?)]>'\""))
	if err != nil {
		return nil, ErrCorrupt
	}
	inflated, err := zlib.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, ErrCorrupt
	}
	stream, capacity := bufio.NewReader(inflated), uint64(problem.DefaultLimits().Bytes)
	items := make([][]byte, itemCount)
	for i := range items {
		length, err := binary.ReadUvarint(stream)
		if err != nil {
			return nil, ErrCorrupt
		}
		if length > capacity {
			return nil, ErrPayloadTooLarge
		}
		capacity -= length
		if items[i], err = io.ReadAll(io.LimitReader(stream, int64(length))); err != nil || uint64(len(items[i])) != length {
			return nil, ErrCorrupt
		}
	}
	if _, err := stream.ReadByte(); !errors.Is(err, io.EOF) { // reaching the end verifies the checksum
		return nil, ErrCorrupt
	}
	return items, nil
}
