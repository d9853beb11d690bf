package main

import "testing"

func TestSegmentsAreMergedAndOtherSectionsPreserved(t *testing.T) {
	const header, other = "\x00asm\x01\x00\x00\x00", "\x01\x02xy"
	packed, err := packModule(reader(header + other + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab" + other))
	if expected := header + other + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + other; err != nil || string(packed) != expected {
		t.Errorf("got %q, %v; expected %q", packed, err, expected)
	}
}
