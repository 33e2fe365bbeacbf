package main

import (
	"bytes"
	"errors"
)

// gap is the shortest run of zeros left out of the file. Go's linker leaves out runs of
// eight, and the addresses of its 100,000 segments compress far worse than the zeros.
const gap = 1024

// shrinkData rewrites the memory's first content. Even on an error, the result is usable.
func shrinkData(section []byte, nameless bool) ([]byte, error) {
	memory, err := readMemory(section)
	if err != nil {
		return section, err
	}
	err = errors.Join(trimTracebacks(memory, nameless), coarsenBuckets(memory))
	return writeMemory(memory), err
}

func readMemory(section []byte) ([]byte, error) {
	const maxMemory = 1 << 28
	var memory []byte
	r := reader{rest: section}
	for range r.unsigned() {
		kind, op, address, end, content := r.unsigned(), r.byte(), r.signed(), r.byte(), r.sized()
		if kind != 0 || op != opI32Const || end != opEnd || address < 0 || address > maxMemory {
			return nil, errors.New("a segment is not at a fixed address")
		}
		memory = append(memory, make([]byte, max(int(address)+len(content)-len(memory), 0))...)
		copy(memory[address:], content)
	}
	if r.failed || r.more() {
		return nil, errMalformed
	}
	return memory, nil
}

func writeMemory(memory []byte) []byte {
	var segments []byte
	count, zeros := 0, make([]byte, gap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		content, after, _ := bytes.Cut(rest, zeros)
		segments = appendSigned(append(segments, 0, opI32Const), int64(len(memory)-len(rest)))
		segments = appendSized(append(segments, opEnd), content)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(appendUnsigned(nil, count), segments...)
}
