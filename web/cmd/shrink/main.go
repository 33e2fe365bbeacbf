// Command shrink rewrites a WebAssembly binary made by Go so that it runs faster and compresses better.
// It leaves alone, with a warning, the output of a Go that it was not verified on, and any part
// that it does not recognise.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

// options say how much of the functions' names is kept.
type options struct{ profiled, nameless bool }

func main() {
	if err := run(os.Args[1:], os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "shrink:", err)
		os.Exit(1)
	}
}

func run(args []string, warnings io.Writer) error {
	flags := flag.NewFlagSet("shrink", flag.ContinueOnError)
	flags.SetOutput(warnings)
	var chosen options
	flags.BoolVar(&chosen.profiled, "names", false, "keep the functions' names, for a profiler")
	flags.BoolVar(&chosen.nameless, "nameless", false, "drop the functions' names that a panic prints")
	verifying := flags.Bool("verifying", false, "rewrite the output of any Go, and fail on a part that is not recognised")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 1 {
		return errors.New("usage: shrink [-names] [-nameless] [-verifying] FILE.wasm")
	}
	file := flags.Arg(0)
	module, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	version, err := goVersion(module)
	if err == nil && !*verifying && !slices.Contains(verified, version) {
		err = fmt.Errorf("it was made by %s, and shrink is verified only on %s (see docs/testing.md)", version, strings.Join(verified, ", "))
	}
	if err == nil {
		module, err = shrink(module, chosen)
	}
	if err != nil && *verifying {
		return err
	}
	if err != nil {
		_, _ = fmt.Fprintf(warnings, "shrink: %s will work, but is larger and slower than usual: %v\n", file, err)
	}
	return os.WriteFile(file, module, 0o644)
}
