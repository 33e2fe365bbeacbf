//go:build unix

package main

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const precious = "what the user had\n"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// workIn changes to a new folder that holds a voxel map, v.3dmap, and the given files.
func workIn(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	succeed(t, "convert", "preset=plant&size=24", "v.3dmap")
	for path, text := range files {
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(text), 0o600))
	}
}

// snapshot returns the content of all that is in the current folder, by path.
func snapshot(t *testing.T) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(path) // a folder counts as empty
		files[path] = string(data)
		return err
	}))
	return files
}

func expectRefusal(t *testing.T, message string, args ...string) {
	t.Helper()
	before := snapshot(t)
	_, _, err := execute(args...)
	if err == nil || !strings.Contains(err.Error(), message) {
		t.Errorf("%v gave %v, not %q", args, err, message)
	}
	if !maps.Equal(snapshot(t), before) {
		t.Errorf("%v changed the folder", args)
	}
}

func TestAFileIsReplacedOnlyWithForce(t *testing.T) {
	workIn(t, map[string]string{
		"old.3dscen": precious, "old.3dmap": precious, "guards/b/b_4_1_Edges.png": precious,
		"maps/a.map": smallMap, "maps/b.map": smallMap,
	})
	for path, args := range map[string][]string{
		"old.3dscen":               {"problems", "v.3dmap", "--count", "2", "--out", "old.3dscen"},
		"old.3dmap":                {"convert", "v.3dmap", "old.3dmap"},
		"guards/b/b_4_1_Edges.png": {"guards", "maps", "--guards", "0,1"},
	} {
		expectRefusal(t, path+" already exists; pass --force", args...)
		succeed(t, append(args, "--force")...)
		info, err := os.Stat(path)
		if err != nil || content(t, path) == precious || info.Mode().Perm() != 0o600 {
			t.Errorf("with --force, %s is %v, %v", path, info, err)
		}
	}
}

func TestTheOutputIsRefusedBeforeTheMapIsRead(t *testing.T) {
	workIn(t, map[string]string{"broken.3dmap": "voxel 1\n", "old": precious})
	expectRefusal(t, "already exists", "problems", "broken.3dmap", "--out", "old")
	expectRefusal(t, "gone/new cannot be written: no such file", "convert", "broken.3dmap", "gone/new")
	expectRefusal(t, ". cannot be written: is a directory", "convert", "broken.3dmap", ".", "--force")
}

func TestAnInputIsNeverReplaced(t *testing.T) {
	const layer = "P2 2 1 255 0 255\n"
	workIn(t, map[string]string{
		"saved.switchback": "v=1\npreset=plant\nsize=24\n", "layers/0.pgm": layer, "layers/1.pgm": layer,
		"a/a.map": smallMap, "a/a_4_0.map": smallMap,
	})
	must(t, os.Symlink("v.3dmap", "soft"))
	must(t, os.Link("v.3dmap", "hard"))
	for _, args := range [][]string{
		{"problems", "v.3dmap", "--out", "v.3dmap"},
		{"problems", "v.3dmap", "--out", "a/../v.3dmap"},
		{"problems", "v.3dmap", "--out", "soft"},
		{"problems", "soft", "--out", "v.3dmap"},
		{"convert", "v.3dmap", "hard"},
		{"convert", "saved.switchback", "saved.switchback"},
		{"convert", "layers", "layers/1.pgm"},
		{"convert", "world=voxel&map=maps/v.3dmap", "v.3dmap", "--maps", "."},
		{"guards", "a", "--guards", "0", "--out", "."},
	} {
		expectRefusal(t, "is an input", append(args, "--force")...)
	}
}

func TestForceDoesNotReplaceWhatWasJustWritten(t *testing.T) {
	workIn(t, map[string]string{"maps/a.csv": "1,2\n2,1\n", "maps/a.map": smallMap})
	_, stderr, err := execute("guards", "maps", "--guards", "0", "--force")
	if err == nil || !strings.Contains(stderr, "already been written") || !strings.Contains(content(t, "guards/a/a_4_0.map"), "width 2") {
		t.Errorf("%v: %s", err, stderr)
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	workIn(t, map[string]string{"first": precious, "second": precious})
	before := snapshot(t)
	failing := outputFile{path: "second", write: func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return syscall.ENOSPC
	}}
	out := output{force: true}
	err := out.write(fileOf("first", []byte("new")), failing)
	if !errors.Is(err, syscall.ENOSPC) || !maps.Equal(snapshot(t), before) {
		t.Errorf("after %v, the folder is %v", err, snapshot(t))
	}
}

func TestALinkOutlivesAWriteThroughIt(t *testing.T) {
	workIn(t, map[string]string{"real": precious})
	must(t, os.Symlink("real", "link"))
	succeed(t, "convert", "v.3dmap", "link", "--force")
	_, err := os.Readlink("link")
	if err != nil || content(t, "real") != content(t, "v.3dmap") {
		t.Errorf("the link gives %v, and its file begins %.20q", err, content(t, "real"))
	}
}

func TestStreamsNeedNoForce(t *testing.T) {
	workIn(t, nil)
	succeed(t, "convert", "v.3dmap", os.DevNull)

	must(t, syscall.Mkfifo("pipe", 0o600))
	received := make(chan []byte)
	go func() {
		data, _ := os.ReadFile("pipe")
		received <- data
	}()
	succeed(t, "convert", "v.3dmap", "pipe")
	if string(<-received) != content(t, "v.3dmap") {
		t.Error("the pipe did not get the map")
	}

	// This is what /dev/stdout leads to when the shell has sent standard output to a file.
	redirected, err := os.Create("redirected")
	must(t, err)
	terminal := os.Stdout
	os.Stdout = redirected
	_, _, err = execute("convert", "v.3dmap", "redirected")
	os.Stdout = terminal
	must(t, errors.Join(err, redirected.Close()))
	if content(t, "redirected") != content(t, "v.3dmap") {
		t.Error("standard output did not get the map")
	}
}
