// Command gzip writes FILE.gz beside a file, so that building needs nothing but Go.
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "gzip:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return errors.New("usage: gzip FILE")
	}
	content, err := os.ReadFile(args[0])
	if err != nil {
		return err
	}
	var gzipped bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression) // the level is a valid one
	_, _ = compressor.Write(content)                                     // a Buffer does not fail
	_ = compressor.Close()
	return os.WriteFile(args[0]+".gz", gzipped.Bytes(), 0o644)
}
