package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

const (
	header = "\x00asm\x01\x00\x00\x00"
	goType = "\x60\x01\x7f\x01\x7f"

	customSection    = 0
	typeSection      = 1
	functionSection  = 3
	codeSection      = 10
	dataSection      = 11
	dataCountSection = 12
)

var errMalformed = errors.New("malformed WebAssembly")

type section struct {
	id      byte
	content []byte
}

// shrink always returns a module that can stand in for the given one.
// The error names the parts that had to be left as they were.
func shrink(module []byte, chosen options) ([]byte, error) {
	sections, names, err := readSections(module)
	if err != nil {
		return module, err
	}
	callees, skipped := readCallees(names)
	var types []byte
	var fromGo []bool
	out := []byte(header)
	for _, s := range sections {
		var err error
		switch {
		case s.id == customSection && !chosen.profiled:
			continue
		case s.id == typeSection:
			types = s.content
		case s.id == functionSection:
			fromGo = goSignatures(types, s.content)
		case s.id == codeSection && callees.afterRecover != nil:
			s.content, err = shrinkCode(s.content, fromGo, callees)
		case s.id == dataSection:
			s.content, err = shrinkData(s.content, chosen.nameless)
		}
		if err != nil {
			skipped = errors.Join(skipped, fmt.Errorf("section %d: %w", s.id, err))
		}
		out = appendSized(append(out, s.id), s.content)
	}
	return out, skipped
}

func readSections(module []byte) (sections []section, names []byte, err error) {
	rest, ok := bytes.CutPrefix(module, []byte(header))
	if !ok {
		return nil, nil, errors.New("not version 1 of WebAssembly")
	}
	for r := (reader{rest: rest}); r.more(); {
		s := section{r.byte(), r.sized()}
		switch custom := (reader{rest: s.content}); {
		case r.failed:
			return nil, nil, errMalformed
		case s.id == dataCountSection:
			return nil, nil, errors.New("the code refers to data segments by number")
		case s.id == customSection && string(custom.sized()) == "name":
			names = custom.rest
		}
		sections = append(sections, s)
	}
	return sections, names, nil
}

// goSignatures tells which functions have Go's own type, from i32 to i32, which it lists first.
func goSignatures(typeContent, functionContent []byte) (fromGo []bool) {
	types, functions := reader{rest: typeContent}, reader{rest: functionContent}
	if types.unsigned() == 0 || !bytes.HasPrefix(types.rest, []byte(goType)) {
		return nil
	}
	for functions.unsigned(); functions.more(); {
		fromGo = append(fromGo, functions.unsigned() == 0)
	}
	return fromGo
}

// A reader decodes WebAssembly's basic values. Once it has failed, it gives zeros.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) more() bool { return len(r.rest) > 0 }

func (r *reader) fail() { r.rest, r.failed = nil, true }

func (r *reader) take(n int64) []byte {
	if n > int64(len(r.rest)) {
		r.fail()
		return nil
	}
	taken := r.rest[:n:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if b := r.take(1); b != nil {
		return b[0]
	}
	return 0
}

func (r *reader) sized() []byte { return r.take(r.unsigned()) }

func (r *reader) unsigned() int64 {
	value, n := binary.Uvarint(r.rest)
	if n <= 0 || value >= 1<<32 {
		r.fail()
		return 0
	}
	r.rest = r.rest[n:]
	return int64(value)
}

func (r *reader) signed() (value int64) {
	for shift := 0; shift < 64; shift += 7 {
		b := r.byte()
		if b < 0x80 {
			return value | int64(int8(b<<1)>>1)<<shift
		}
		value |= int64(b&0x7f) << shift
	}
	r.fail()
	return 0
}

func appendUnsigned[T int | int64](out []byte, value T) []byte {
	return binary.AppendUvarint(out, uint64(value))
}

func appendSigned(out []byte, value int64) []byte {
	for ; value < -64 || value > 63; value >>= 7 {
		out = append(out, byte(value)|0x80)
	}
	return append(out, byte(value)&0x7f)
}

func appendSized(out, content []byte) []byte {
	return append(appendUnsigned(out, len(content)), content...)
}
