package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
)

// The layout of Go's function table: see pcHeader and _func in the runtime's source.
const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

type tableHeader struct {
	Magic, Functions, Files, _               uint64
	Names, Units, FileNames, Values, Records uint64 // where each part starts
}

// A record is followed by the offsets of more lists among the values, and then of its data,
// which follows the last record.
type record struct {
	Entry, Name, Args, DeferReturn uint32
	Frames, Files, Lines           uint32 // lists
	Lists                          uint32
	Unit, FirstLine                uint32
	ID, Flags, Padding, Data       uint8
}

const noData = 1<<32 - 1

// The lists and data that only tracebacks and signals use, numbered as in internal/abi.
var (
	idleLists = []int{0, 2, 3} // unsafe points, inlined calls, live arguments
	idleData  = []int{inlinedCalls, 5, 6}
)

const inlinedCalls = 3

var errTable = errors.New("the table of functions has an unknown layout")

// needs says of each offset into one part of the table whether anything still uses it. Equal
// items are stored once, whatever they are for.
type needs map[uint32]bool

func (n needs) note(offset uint32, needed bool) { n[offset] = n[offset] || needed }

// blank clears each item that is not needed, as far as the next one.
func (n needs) blank(part []byte) error {
	offsets := slices.Sorted(maps.Keys(n))
	for i, next := range offsets[min(1, len(offsets)):] {
		if int(next) > len(part) {
			return errTable
		}
		if !n[offsets[i]] {
			clear(part[offsets[i]:next])
		}
	}
	return nil
}

// trimTracebacks blanks all that a traceback prints but the names of the functions on the stack.
// The runtime then prints "?:0" under each. With nameless, most names go too. On an error, memory is
// unchanged.
func trimTracebacks(memory []byte, nameless bool) error {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 || bytes.Contains(memory[start+1:], []byte(tableMagic)) {
		return errTable
	}
	table := bytes.Clone(memory[start:])
	var h tableHeader
	size, err := binary.Decode(table, binary.LittleEndian, &h)
	if err != nil || h.Names != uint64(size) || h.Units < h.Names || h.FileNames < h.Units || h.Values < h.FileNames ||
		h.Records < h.Values || h.Records > uint64(len(table)) || h.Functions > (uint64(len(table))-h.Records)/8 {
		return errTable
	}
	names, records := table[h.Names:h.Units], table[h.Records:]
	u := usage{lists: needs{uint32(h.Records - h.Values): true}, data: needs{}}
	nameOf := func(r record) uint32 { return r.Name }
	if nameless {
		nameOf = (&namer{names: names}).leastName
	}
	end, err := u.trimRecords(records, int(h.Functions), nameOf)
	if err != nil {
		return err
	}
	data, ok := u.findData(records[end:], names)
	if !ok {
		return errTable
	}
	if err := errors.Join(u.lists.blank(table[h.Values:h.Records]), u.data.blank(data), keepNames(names, u.names)); err != nil {
		return err
	}
	clear(table[h.Units:h.Values])
	copy(memory[start:], table)
	return nil
}

// usage is what the records point to.
type usage struct {
	lists, data    needs
	names, inlines []uint32
}

// trimRecords returns where the last ends. Each must agree with the index, and start where the
// one before ended.
func (u *usage) trimRecords(records []byte, count int, nameOf func(record) uint32) (end int, err error) {
	order := binary.LittleEndian
	end = 8*count + 4
	for i := range count {
		entry, start := order.Uint32(records[8*i:]), int(order.Uint32(records[8*i+4:]))
		if start < end || start >= end+8 || start > len(records) {
			return 0, errTable
		}
		var r record
		size, err := binary.Decode(records[start:], order, &r)
		end = start + size + 4*(int(r.Lists)+int(r.Data))
		if err != nil || r.Entry != entry || r.Padding != 0 || end > len(records) {
			return 0, errTable
		}
		r.Name = nameOf(r)
		u.names = append(u.names, r.Name)
		u.lists.note(r.Frames, true)
		u.lists.note(r.Files, false)
		u.lists.note(r.Lines, false)
		r.Files, r.Lines, r.Unit, r.FirstLine = 0, 0, 0, 0
		if _, err := binary.Encode(records[start:], order, r); err != nil {
			return 0, err
		}
		for n, field := range slices.Collect(slices.Chunk(records[start+size:end], 4)) {
			offset, part, idle, none := order.Uint32(field), u.lists, slices.Contains(idleLists, n), uint32(0)
			if n -= int(r.Lists); n >= 0 {
				part, idle, none = u.data, slices.Contains(idleData, n), noData
			}
			if offset == none {
				continue
			}
			if part.note(offset, !idle); idle {
				order.PutUint32(field, none)
			}
			if n == inlinedCalls {
				u.inlines = append(u.inlines, offset)
			}
		}
	}
	return end, nil
}

// findData skips the padding after the records, of which the header does not say how much there
// is. It knows the data by its inlined calls, whose second word is the offset of a name.
func (u *usage) findData(rest, names []byte) (data []byte, ok bool) {
	const maxPadding = 32
	for padding := 0; padding <= min(maxPadding, len(rest)); padding += 4 {
		data = rest[padding:]
		unnamed := func(offset uint32) bool {
			if int(offset)+8 > len(data) {
				return true
			}
			name := int(binary.LittleEndian.Uint32(data[offset+4:]))
			return name == 0 || name >= len(names) || names[name] == 0 || names[name-1] != 0
		}
		if !slices.ContainsFunc(u.inlines, unnamed) {
			return data, len(u.inlines) > 0 || len(u.data) == 0
		}
	}
	return nil, false
}

// keepNames blanks all others, and shortens a generic function's as a traceback would.
func keepNames(names []byte, offsets []uint32) error {
	before := bytes.Clone(names)
	clear(names)
	for _, offset := range offsets {
		if int(offset) >= len(names) {
			return errTable
		}
		name, _, _ := bytes.Cut(before[offset:], []byte{0})
		if open, end := bytes.IndexByte(name, '['), bytes.LastIndexByte(name, ']'); open >= 0 && end > open {
			name = slices.Concat(name[:open+1], name[end:])
		}
		copy(names[offset:], name)
	}
	return nil
}
