// Command packwasm merges the data segments of a module that Go has linked, in place.
//
// The linker skips every short run of zeros by starting a new segment. That makes the file
// smaller, but tens of thousands of segment addresses compress far worse than the zeros would.
package main

import (
	"encoding/binary"
	"errors"
	"log"
	"os"
	"slices"
)

// From the WebAssembly binary format.
const (
	headerSize     = 8
	dataSection    = 11
	opcodeI32Const = 0x41
	opcodeEnd      = 0x0b
)

func main() {
	module, err := os.ReadFile(os.Args[1])
	if err == nil {
		module, err = packModule(module)
	}
	if err == nil {
		err = os.WriteFile(os.Args[1], module, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

type reader []byte

func (r *reader) readBytes(size int) []byte {
	data := (*r)[:size]
	*r = (*r)[size:]
	return data
}

// readUvarint decodes unsigned LEB128. Addresses are signed LEB128, but nonnegative, so they decode identically.
func (r *reader) readUvarint() int {
	value, size := binary.Uvarint(*r)
	r.readBytes(size)
	return int(value)
}

func appendWithLength(buffer, content []byte) []byte {
	return append(binary.AppendUvarint(buffer, uint64(len(content))), content...)
}

func packModule(module reader) (packed []byte, err error) {
	packed = slices.Clone(module.readBytes(headerSize))
	for len(module) > 0 {
		id := module.readBytes(1)[0]
		section := module.readBytes(module.readUvarint())
		if id == dataSection {
			if section, err = mergeSegments(section); err != nil {
				return nil, err
			}
		}
		packed = appendWithLength(append(packed, id), section)
	}
	return packed, nil
}

// mergeSegments returns a data section with one segment, which starts at address 0.
func mergeSegments(section reader) ([]byte, error) {
	var memory []byte
	for range section.readUvarint() {
		kind, address, terminator := section.readBytes(2), section.readUvarint(), section.readBytes(1)
		if kind[0] != 0 || kind[1] != opcodeI32Const || terminator[0] != opcodeEnd {
			return nil, errors.New("unsupported data segment: expected an active segment with an i32.const offset")
		}
		content := section.readBytes(section.readUvarint())
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return appendWithLength([]byte{1, 0, opcodeI32Const, 0, opcodeEnd}, memory), nil
}
