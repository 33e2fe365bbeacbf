package main

import (
	"bytes"
	"slices"
	"testing"
)

func TestBucketsAreRoundedDownAndNothingElseChanges(t *testing.T) {
	got, want := []byte("before"), []byte("before")
	for function := range uint32(40) {
		got = append(got, bucketsOf(function)...)
		want = append(want, bucketsOf(function/16*16)...)
	}
	got, want = append(got, "after"...), append(want, "after"...)

	twice := slices.Concat(got, got)
	if coarsenBuckets(twice) == nil || !bytes.Equal(twice, slices.Concat(got, got)) {
		t.Error("of two tables, one was taken for the runtime's")
	}
	check(t, coarsenBuckets(got))
	if !bytes.Equal(got, want) {
		t.Error("the buckets differ")
	}
}
