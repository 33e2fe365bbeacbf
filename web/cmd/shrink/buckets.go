package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// The runtime finds the function at an address from a table of buckets: see findfunc in its source.
// A bucket says where in the list of functions to start looking, and each function has sixteen.
const (
	bucketBytes        = 20
	bucketsPerFunction = 16
	// functionsPerStart is how many neighbours share a start once it is rounded down.
	functionsPerStart = 16
)

// bucketsOf returns the buckets of one function.
func bucketsOf(start uint32) []byte {
	bucket := make([]byte, bucketBytes)
	binary.LittleEndian.PutUint32(bucket, start)
	return bytes.Repeat(bucket, bucketsPerFunction)
}

// coarsenBuckets rounds each start down, so that the table compresses to almost nothing. The
// runtime looks on from there, and finds the same function. On an error, memory is unchanged.
func coarsenBuckets(memory []byte) error {
	opening := append(bucketsOf(1), bucketsOf(2)...)
	start := bytes.Index(memory, opening)
	if start < 0 || bytes.Count(memory, opening) > 1 {
		return errors.New("the table of buckets has an unknown layout")
	}
	rest := memory[start:]
	for function := uint32(1); bytes.HasPrefix(rest, bucketsOf(function)); function++ {
		rest = rest[copy(rest, bucketsOf(function-function%functionsPerStart)):]
	}
	return nil
}
