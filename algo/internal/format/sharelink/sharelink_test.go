package sharelink_test

import (
	"encoding/binary"
	"errors"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"chokepoint/algo/internal/format/sharelink"
	"chokepoint/algo/internal/random"
	"chokepoint/algo/problem"
)

// version1Settings mirrors the settings that version 1 has.
type version1Settings struct {
	Mode    string `js:"mode"`
	Options struct {
		FileName string `js:"fileName"`
		Format   string `js:"format"`
		Root     string `js:"root"`
		Reverse  bool   `js:"reverse"`
		Strict   bool   `js:"strict"`
	} `js:"options"`
	Queries   string `js:"queries"`
	Selection struct {
		Row int `js:"row"`
	} `js:"selection"`
}

var fullPayload = func() sharelink.Payload {
	settings := version1Settings{Mode: "dominators", Queries: "c é\nb é\n"}
	options := &settings.Options
	options.FileName, options.Format, options.Root, options.Reverse, options.Strict = "flow.dot", "dot", "c", true, true
	settings.Selection.Row = 2
	return sharelink.Payload{Settings: sharelink.Marshal(settings), Input: []byte("digraph { é -> b -> c }\r\n"), IsVersion1: true}
}()

// version1 holds fullPayload. Links like it have been published: never change it.
const version1 = "#v1.eJziSsnPzcxLLMkvKmY0Yiou4kjLyS_XS8kvYU7JL2FM5kpWOLySKwlESKVkphclFmQoVCscXqmga6eQBCKSFWp5uQABAAD__y02FjI"

func mustEncode(t *testing.T, page string, c sharelink.Payload) string {
	t.Helper()
	link, err := sharelink.Encode(page, c)
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func checkDecode(t *testing.T, link string, expected sharelink.Payload) {
	t.Helper()
	if actual, err := sharelink.Decode(link); err != nil || !reflect.DeepEqual(actual, expected) {
		t.Errorf("%.80q opens as %.200v, %v", link, actual.Input, err)
	}
}

func generateRandomBytes(length int) []byte {
	data, rng := make([]byte, length), random.NewSource(1)
	for i := range data {
		data[i] = byte(rng.Uint64())
	}
	return data
}

func TestDecodeVersion1WithSurroundingText(t *testing.T) {
	for _, link := range []string{
		version1, "https://example.org/play/" + version1, " \n" + version1 + "\r\n", "<" + version1 + ">.", version1[:40] + "\r\n" + version1[40:],
	} {
		checkDecode(t, link, fullPayload)
	}
}

func TestRoundTrip(t *testing.T) {
	for _, c := range []sharelink.Payload{
		{Settings: []byte{}, Input: []byte{}},
		{Settings: fullPayload.Settings, Input: generateRandomBytes(40_000)},
		{Settings: fullPayload.Settings, Input: []byte(strings.Repeat("1 2\n", 1e6))},
	} {
		link := mustEncode(t, "https://example.org/", c)
		checkDecode(t, link, c)
		if !regexp.MustCompile(sharelink.Pattern).MatchString(link) {
			t.Errorf("%.80q does not match the pattern", link)
		}
	}
}

func TestNoLinkIsTooLong(t *testing.T) {
	encodedCount := 0
	for length := 47_900; length <= 48_000; length += 5 {
		link, err := sharelink.Encode("", sharelink.Payload{Input: generateRandomBytes(length)})
		if err == nil {
			encodedCount++
		}
		if len(link) > sharelink.MaxLength || err != nil && !errors.Is(err, sharelink.ErrTooLong) || err == nil && length == 48_000 {
			t.Errorf("%d bytes give %d characters, %v", length, len(link), err)
		}
	}
	if encodedCount == 0 {
		t.Error("links stop short of their stated length")
	}
}

func TestTruncationAndCorruptionAreDetected(t *testing.T) {
	for i := range len(version1) {
		if _, err := sharelink.Decode(version1[:i]); !errors.Is(err, sharelink.ErrCorrupt) {
			t.Errorf("truncated to %d characters: %v", i, err)
		}
		for _, c := range "A_7%" {
			// A change to padding bits is harmless.
			link := version1[:i] + string(c) + version1[i+1:]
			if actual, err := sharelink.Decode(link); err == nil && !reflect.DeepEqual(actual, fullPayload) {
				t.Errorf("%s opens as %+v", link, actual)
			}
		}
	}
}

func TestDecodeErrors(t *testing.T) {
	const fields = "\x05roads\x010\x00\x00\x00\x00\x00"
	limit, data := uint64(problem.DefaultLimits().Bytes), strings.TrimPrefix(version1, "#v1")
	for link, expected := range map[string]string{
		"https://example.org/": "truncated or corrupt",
		"#v0" + data:           "truncated or corrupt",
		"#v01" + data:          "truncated or corrupt",
		"#v3" + data:           "in format 3, from a newer release",

		encodeRawPayload([]byte(fields)):                                     "truncated or corrupt",
		encodeRawPayload([]byte(fields + "\x01ab")):                          "truncated or corrupt",
		encodeRawPayload([]byte("\x00\x02-1\x00\x00\x00\x00\x00\x00")):       "truncated or corrupt",
		encodeRawPayload(binary.AppendUvarint([]byte(fields), limit/2)):      "truncated or corrupt",
		encodeRawPayload(binary.AppendUvarint([]byte(fields), limit+1)):      "decompresses to more than the limit of 256 MiB",
		encodeRawPayload(binary.AppendUvarint([]byte(fields), 1<<64-1)):      "decompresses to more than the limit",
		encodeRawPayload(binary.AppendUvarint([]byte("\x05roads"), limit-4)): "decompresses to more than the limit",
	} {
		if _, err := sharelink.Decode(link); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%s gives %v, not %q", link, err, expected)
		}
	}
}

func TestBaseURLIsHTTPOrEmpty(t *testing.T) {
	t.Cleanup(func() { sharelink.SiteURL = "" })
	for _, c := range []struct{ page, site, expected string }{
		{"https://example.org/a/#v1.old", "https://example.com/", "https://example.org/a/"},
		{"http://example.org:8080/", "", "http://example.org:8080/"},
		{"file:///home/ann/chokepoint.html", "https://example.com/", "https://example.com/"},
		{"", "https://example.com/#top", "https://example.com/"},
		{"file:///C:/Users/ann/chokepoint.html", "", ""},
		{"content://downloads/7", "", ""},
		{"", "/home/ann/site/", ""},
	} {
		sharelink.SiteURL = c.site
		if link := mustEncode(t, c.page, fullPayload); !strings.HasPrefix(link, c.expected+"#v2.") {
			t.Errorf("%q and %q give %s", c.page, c.site, link)
		}
	}
}

func TestPatternRejectsVersionTags(t *testing.T) {
	for text, expected := range map[string]bool{
		version1: true, "<https://example.org/" + version1[:30]: true, "#v3.eJxAAAA": true,
		"docker#v5.9.0": false, "#v1.2": false, "https://example.org/repo.git#v2.10.0-beta.1": false, "a#v1.experimental": false,
	} {
		if actual := regexp.MustCompile(sharelink.Pattern).MatchString(text); actual != expected {
			t.Errorf("%q matches = %v, expected %v", text, actual, expected)
		}
	}
}

func TestUnmarshalErrors(t *testing.T) {
	for data, expected := range map[string]string{
		"\x06future\x011":               "setting \"future\", from a newer release",
		"\x04mode":                      "corrupt",
		"\x04mode\x09roads":             "corrupt",
		"\x09selection\x06\x03row\x01x": "corrupt",
	} {
		if err := sharelink.Unmarshal([]byte(data), new(version1Settings)); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%q gives %v, expected %q", data, err, expected)
		}
	}
}
