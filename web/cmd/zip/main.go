// Command zip archives a folder, so that packaging needs nothing but Go.
package main

import (
	"archive/zip"
	"errors"
	"fmt"
	"os"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "zip:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: zip FOLDER ARCHIVE")
	}
	file, err := os.Create(args[1])
	if err != nil {
		return err
	}
	archive := zip.NewWriter(file)
	return errors.Join(archive.AddFS(os.DirFS(args[0])), archive.Close(), file.Close())
}
