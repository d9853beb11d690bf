package app

import (
	"strings"

	"chokepoint/algo/internal/format/sharelink"
	"chokepoint/algo/internal/registry"
)

// LinkContent is what a share link holds, besides the input's bytes. Its js tags, and those of its fields' types, are
// a stored format: a field may be added, but never renamed or removed.
type LinkContent struct {
	Mode string `js:"mode"`
	// View is the page's view of the mode, or "" for the default one.
	View      string       `js:"view"`
	Options   InputOptions `js:"options"`
	Queries   string       `js:"queries"`
	Selection Selection    `js:"selection"`
	// SourceCode is a C++ solution. Opening a link never compiles or runs it.
	SourceCode string `js:"sourceCode"`
	// IsVersion1 means that Options are as the first release understood them, and have not been migrated.
	IsVersion1 bool `js:"isVersion1"`
}

// EncodeLink returns a share link. Its base is pageURL if that is a web address, and otherwise the site's address
// from the build. With neither, it is the fragment alone.
func EncodeLink(pageURL string, content LinkContent, input []byte) (string, error) {
	content.Options.FileName = stripDirectories(content.Options.FileName)
	return sharelink.Encode(pageURL, sharelink.Payload{Settings: sharelink.Marshal(content), Input: input})
}

// DecodeLink is the inverse of EncodeLink. It also accepts a fragment alone, and a link of version 1.
func DecodeLink(link string) (content LinkContent, input []byte, err error) {
	payload, err := sharelink.Decode(link)
	if err != nil {
		return content, nil, err
	}
	content.IsVersion1 = payload.IsVersion1
	if err = sharelink.Unmarshal(payload.Settings, &content); err == nil && content.Mode != ModeChokepoints {
		_, err = registry.Find(content.Mode)
	}
	content.Options.FileName = stripDirectories(content.Options.FileName)
	return content, payload.Input, err
}

// stripDirectories returns the last element of a Unix or Windows path, so that no link holds a local path.
func stripDirectories(path string) string { return path[strings.LastIndexAny(path, `/\`)+1:] }
