// Command shrink rewrites a WebAssembly binary made by Go so that it runs faster and compresses better.
// What it does not recognise it leaves as it is, with a warning.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
)

func main() {
	if err := run(os.Args[1:], os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "shrink:", err)
		os.Exit(1)
	}
}

func run(args []string, warnings io.Writer) error {
	keepNames := len(args) > 0 && args[0] == "-names" // for a profiler
	if keepNames {
		args = args[1:]
	}
	if len(args) != 1 {
		return errors.New("usage: shrink [-names] FILE.wasm")
	}
	module, err := os.ReadFile(args[0])
	if err != nil {
		return err
	}
	module, skipped := shrink(module, keepNames)
	if skipped != nil {
		_, _ = fmt.Fprintln(warnings, "shrink: the binary will work, but is larger than usual:", skipped)
	}
	return os.WriteFile(args[0], module, 0o644)
}
