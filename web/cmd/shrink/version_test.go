package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// claiming returns a module whose "producers" section names another version of Go.
func claiming(t *testing.T, module []byte, version string) []byte {
	t.Helper()
	sections, _, err := readSections(module)
	check(t, err)
	out := []byte(header)
	for _, s := range sections {
		if s.id == customSection && bytes.HasPrefix(s.content, []byte("\x09producers")) {
			s.content = appendSized([]byte("\x09producers\x01\x08language\x01\x02Go"), []byte(version))
		}
		out = appendSized(append(out, s.id), s.content)
	}
	return out
}

func TestOnlyAVerifiedGosOutputIsRewritten(t *testing.T) {
	file := filepath.Join(t.TempDir(), "program.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-w", "-o", file, "./testdata/program")
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	check(t, build.Run())
	linked, err := os.ReadFile(file)
	check(t, err)

	shrinkAs := func(version string) (changed bool, warning string) {
		before := claiming(t, linked, version)
		check(t, os.WriteFile(file, before, 0o644))
		var warnings strings.Builder
		check(t, run([]string{file}, &warnings))
		after, err := os.ReadFile(file)
		check(t, err)
		return !bytes.Equal(before, after), warnings.String()
	}
	for _, version := range []string{"go1.99.0", verified[0] + "1", verified[0] + "-X:nogreenteagc"} {
		changed, warning := shrinkAs(version)
		if changed || !strings.Contains(warning, "made by "+version+",") {
			t.Errorf("%s: changed is %v, and the warning is %q", version, changed, warning)
		}
	}
	if changed, warning := shrinkAs(verified[0]); !changed {
		t.Errorf("%s was left alone: %s", verified[0], warning)
	}
}
