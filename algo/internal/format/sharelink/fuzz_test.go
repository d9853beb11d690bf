package sharelink_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"reflect"
	"testing"

	"chokepoint/algo/internal/format/sharelink"
)

// encodeRawPayload makes a version-1 link of any payload.
func encodeRawPayload(payload []byte) string {
	var compressed bytes.Buffer
	stream, _ := zlib.NewWriterLevel(&compressed, zlib.HuffmanOnly)
	_, _ = stream.Write(payload) // a bytes.Buffer never fails
	_ = stream.Close()
	return "#v1." + base64.RawURLEncoding.EncodeToString(compressed.Bytes())
}

// FuzzDecode takes each text as a link and as a payload, since no mutated link passes the checksum.
func FuzzDecode(f *testing.F) {
	f.Add("\x05roads\x012\x02sr\x05a.dot\x03dot\x01a\x03a b\x051 0 0")
	f.Add(encodeRawPayload([]byte("\x05roads\x010\x00\x00\x00\x00\x00\x051 0 0")))
	f.Add("https://example.org/#v2.AAAA")
	f.Fuzz(func(t *testing.T, text string) {
		_ = sharelink.Unmarshal([]byte(text), new(version1Settings)) // must not panic
		for _, link := range []string{text, encodeRawPayload([]byte(text))} {
			decoded, err := sharelink.Decode(link)
			if err != nil {
				continue
			}
			decoded.IsVersion1 = false
			reencoded, err := sharelink.Encode("", decoded)
			if errors.Is(err, sharelink.ErrTooLong) {
				continue
			}
			if redecoded, err := sharelink.Decode(reencoded); err != nil || !reflect.DeepEqual(redecoded, decoded) {
				t.Fatalf("%+v comes back as %+v, %v", decoded, redecoded, err)
			}
		}
	})
}
