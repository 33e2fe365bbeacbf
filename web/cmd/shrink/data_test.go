package main

import (
	"bytes"
	"encoding/binary"
	"testing"
)

func TestSegmentsMergeAcrossShortGaps(t *testing.T) {
	memory, err := readMemory(fromHex("03 00 4110 0b 0102  00 4101 0b 0101  00 418020 0b 0103"))
	check(t, err)
	want := fromHex("02 00 4101 0b 10 01 0000000000000000000000000000 02  00 418020 0b 0103")
	if got := writeMemory(memory); !bytes.Equal(got, want) {
		t.Errorf("got % x, want % x", got, want)
	}
}

// oneFunction lays out a table with the file "a.go", two lists, and one record.
func oneFunction(t *testing.T, r record, rest string) []byte {
	t.Helper()
	h := tableHeader{Magic: binary.LittleEndian.Uint64([]byte(tableMagic)), Functions: 1, Names: 72, Units: 74, FileNames: 74, Values: 78, Records: 85}
	var table []byte
	for _, part := range []any{h, []byte("f\x00" + rest), []uint32{0, 12, 1}, r} {
		var err error
		table, err = binary.Append(table, binary.LittleEndian, part)
		check(t, err)
	}
	return table
}

const fileAndLists = "a.go" + "\x00" + "\x02\x05\x00" + "\x08\x05\x00"

func TestTrimmingKeepsASharedList(t *testing.T) {
	got := oneFunction(t, record{Frames: 1, Files: 1, Lines: 4, FirstLine: 3}, fileAndLists)
	check(t, trimTracebacks(got, false))
	want := oneFunction(t, record{Frames: 1}, "\x00\x00\x00\x00"+"\x00"+"\x02\x05\x00"+"\x00\x00\x00")
	if !bytes.Equal(got, want) {
		t.Errorf("got % x, want % x", got, want)
	}
}

func TestTrimmingLeavesAnUnknownTable(t *testing.T) {
	good := oneFunction(t, record{Lines: 4}, fileAndLists)
	for name, table := range map[string][]byte{
		"another version":      append([]byte{0xf2}, good[1:]...),
		"two tables":           bytes.Repeat(good, 2),
		"a cut header":         good[:40],
		"a cut record":         good[:len(good)-1],
		"another entry":        oneFunction(t, record{Entry: 1, Lines: 4}, fileAndLists),
		"a new field":          oneFunction(t, record{Padding: 1, Lines: 4}, fileAndLists),
		"a list out of bounds": oneFunction(t, record{Frames: 99, Lines: 4}, fileAndLists),
	} {
		got := bytes.Clone(table)
		if err := trimTracebacks(got, false); err == nil || !bytes.Equal(got, table) {
			t.Errorf("%s: got % x and %v", name, got, err)
		}
	}
}
