package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func gzipped(t *testing.T, file string) int {
	t.Helper()
	content, err := os.ReadFile(file)
	check(t, err)
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, err = w.Write(content)
	check(t, err)
	check(t, w.Close())
	return out.Len()
}

// execute returns what the program prints, and the report of its panic.
func execute(t *testing.T, file string) (output, report string) {
	t.Helper()
	root, err := exec.Command("go", "env", "GOROOT").Output()
	check(t, err)
	var stdout, stderr strings.Builder
	node := exec.Command("node", filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/wasm_exec_node.js"), file)
	node.Env, node.Stdout, node.Stderr = []string{}, &stdout, &stderr
	if node.Run() == nil {
		t.Error("the program should have failed")
	}
	return stdout.String(), stderr.String()
}

func TestAProgramShrinksAndBehavesAsBefore(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("needs Node")
	}
	file := filepath.Join(t.TempDir(), "program.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-w", "-o", file, "./testdata/program")
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	check(t, build.Run())
	linked, err := os.ReadFile(file)
	check(t, err)
	version, err := goVersion(linked)
	check(t, err)
	if !slices.Contains(verified, version) {
		t.Skipf("shrink is not verified on %s, and leaves its output alone", version)
	}
	before := gzipped(t, file)
	want, _ := execute(t, file)

	var warnings strings.Builder
	check(t, run([]string{file}, &warnings))
	if after := gzipped(t, file); warnings.Len() > 0 || after > before*8/10 {
		t.Errorf("went from %d to %d bytes: %s", before, after, &warnings)
	}
	got, report := execute(t, file)
	if got != want || !strings.HasPrefix(got, "50010000\n") {
		t.Errorf("printed %q, want %q", got, want)
	}
	for _, part := range []string{"index out of range [7] with length 3", "main.pick(", "main.main()"} {
		if !strings.Contains(report, part) {
			t.Errorf("the panic lacks %q:\n%s", part, report)
		}
	}

	check(t, os.WriteFile(file, linked, 0o644))
	check(t, run([]string{"-verifying", "-nameless", file}, io.Discard))
	got, report = execute(t, file)
	if got != want || !strings.Contains(report, "index out of range [7]") || strings.Contains(report, "main.pick(") {
		t.Errorf("without names it printed %q, want %q, and the panic is:\n%s", got, want, report)
	}
}

func TestAnUnknownFileIsKeptWithAWarning(t *testing.T) {
	file := filepath.Join(t.TempDir(), "other.wasm")
	check(t, os.WriteFile(file, []byte("other"), 0o644))
	var warnings strings.Builder
	check(t, run([]string{file}, &warnings))
	content, err := os.ReadFile(file)
	check(t, err)
	if string(content) != "other" || !strings.Contains(warnings.String(), "not version 1") {
		t.Errorf("left %q, and said %q", content, &warnings)
	}
	if run(nil, io.Discard) == nil || run([]string{file + ".missing"}, io.Discard) == nil {
		t.Error("no file should be an error")
	}
}
