package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// The layout of Go's function table: see pcHeader and _func in the runtime's source.
const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

type tableHeader struct {
	Magic, Functions, Files, _               uint64
	Names, Units, FileNames, Values, Records uint64 // where each part starts
}

type record struct {
	Entry, Name, Args, DeferReturn uint32
	Frames, Files, Lines           uint32 // where each list starts among the values
	Lists                          uint32 // how many more such offsets follow the record
	Unit, FirstLine                uint32
	ID, Flags, Padding, Pointers   uint8
}

var errTable = errors.New("the table of functions has an unknown layout")

// dropLines blanks the file names and line numbers, which only tracebacks use. An offset of 0
// means "no list" to the runtime, which then prints "?:0" under the function's name.
// On an error, memory is unchanged.
func dropLines(memory []byte) error {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 || bytes.Contains(memory[start+1:], []byte(tableMagic)) {
		return errTable
	}
	original := memory[start:]
	table := bytes.Clone(original)
	var h tableHeader
	size, err := binary.Decode(table, binary.LittleEndian, &h)
	if err != nil || h.Names != uint64(size) || h.Units < h.Names || h.FileNames < h.Units || h.Values < h.FileNames ||
		h.Records < h.Values || h.Records > uint64(len(table)) || h.Functions > (uint64(len(table))-h.Records)/8 {
		return errTable
	}
	values, records := table[h.Values:h.Records], table[h.Records:]
	dropped, kept, err := blankRecords(records, int(h.Functions))
	if err != nil {
		return err
	}
	// Equal lists are stored once, whatever they are for, so the kept ones are put back.
	before := original[h.Values:h.Records]
	for i, offset := range append(dropped, kept...) {
		list, ok := listAt(before, offset)
		switch {
		case !ok:
			return errTable
		case i < len(dropped):
			clear(values[offset:][:len(list)])
		default:
			copy(values[offset:], list)
		}
	}
	clear(table[h.Units:h.Values])
	copy(original, table)
	return nil
}

// blankRecords returns the offsets of the lists that the records no longer use, and still use.
// Each record must agree with the index, and start where the last one ended.
func blankRecords(records []byte, count int) (dropped, kept []uint32, err error) {
	order := binary.LittleEndian
	end := 8*count + 4
	for i := range count {
		entry, start := order.Uint32(records[8*i:]), int(order.Uint32(records[8*i+4:]))
		if start < end || start >= end+8 || start > len(records) {
			return nil, nil, errTable
		}
		var r record
		size, err := binary.Decode(records[start:], order, &r)
		end = start + size + 4*(int(r.Lists)+int(r.Pointers))
		if err != nil || r.Entry != entry || r.Padding != 0 || end > len(records) {
			return nil, nil, errTable
		}
		dropped, kept = append(dropped, r.Files, r.Lines), append(kept, r.Frames)
		for list := range int(r.Lists) {
			kept = append(kept, order.Uint32(records[start+size+4*list:]))
		}
		r.Files, r.Lines, r.Unit, r.FirstLine = 0, 0, 0, 0
		if _, err := binary.Encode(records[start:], order, r); err != nil {
			return nil, nil, err
		}
	}
	return dropped, kept, nil
}

// listAt returns a list of pairs: a change of value, and how much code it holds for.
// A change of 0 ends the list, unless it is the first.
func listAt(values []byte, offset uint32) (list []byte, ok bool) {
	if offset == 0 {
		return nil, true
	}
	r := reader{rest: values}
	r.take(int64(offset))
	r.unsigned()
	r.unsigned()
	for r.unsigned() != 0 {
		r.unsigned()
	}
	if r.failed {
		return nil, false
	}
	return values[offset : len(values)-len(r.rest)], true
}
