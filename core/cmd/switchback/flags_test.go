package main

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func TestAFlagThatDoesNotApplyIsRefused(t *testing.T) {
	volume := write(t, "v.3dmap", smallVoxels)
	image := write(t, "a.pgm", "P2 2 1 255 0 255\n")
	queries := write(t, "a.scen", "version 1\n0 a.map 16 16 0 0 1 0 1\n")
	for want, args := range map[string][]string{
		"this map is read in the voxel world":   {"solve", volume, "--weighted"},
		"this map is read in the terrain world": {"info", image, "--world", "terrain", "--weighted"},
		"--weighted says how to read a map":     {"bench", "preset=empty&size=16", queries, "--weighted"},
		"--maps: there is no folder":            {"run", "world=grid&map=maps/a.map", "--maps", volume + "s"},
	} {
		_, _, err := execute(args...)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gave %v, not %q", args, err, want)
		}
	}
	expect(t, decode(t, "info", write(t, "a.map", smallMap), "--weighted=false"), map[string]any{"kind": "grid"})
}

func TestEditsAreAddedToThoseOfTheLink(t *testing.T) {
	const link, first, second = "preset=circuit&alg=waypoints&edits=", "obstacle@0:6:400,90", "obstacle@120:6:300,200"
	got := decode(t, "race", link+first, "--edits", second)
	want := decode(t, "race", link+first+";"+second)
	if len(got["obstacles"].([]any)) != 2 || !reflect.DeepEqual(got, want) {
		t.Errorf("the obstacles are %v, not %v", got["obstacles"], want["obstacles"])
	}
}

func TestBenchTakesTheMapThatProblemsDid(t *testing.T) {
	const edited = "preset=sandstone&size=24&alg=jps&edits=erase:9:12,12,12;wall:2:12,12,12"
	rock := filepath.Join(t.TempDir(), "rock.3dmap")
	succeed(t, "convert", "preset=sandstone&size=24", rock)
	for algorithm, source := range map[string][]string{"jps": {edited}, "astar": {rock, "--invert"}} {
		problems := write(t, "made.3dscen", succeed(t, append([]string{"problems", "--count", "8"}, source...)...))
		cells, warnings := benchSummary(t, append(source, problems)...)
		if cells[0] != algorithm || cells[2] != "8" || warnings != "" {
			t.Errorf("%v: the summary is %q and the warnings are %q", source, cells, warnings)
		}
	}
}

func TestGuardsSolvesTheQueriesAfreshAndItsFolderReopens(t *testing.T) {
	source := write(t, "f.csv", "1,1,@,1,1\n1,3.5,1,1,1\n")
	err := os.WriteFile(source+".scen", []byte("version 1\n0 f.csv 5 2 2 0 4 0 2\n0 f.csv 5 2 0 0 4 0 4\n"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	out := t.TempDir()
	_, stderr, err := execute("guards", source, "--guards", "0", "--out", out)
	if err != nil || !strings.Contains(stderr, "leaves out query 0,") {
		t.Fatalf("%v: %s", err, stderr)
	}
	folder := filepath.Join(out, "f")
	queries := content(t, filepath.Join(folder, "f_4_0.csv.scen"))
	if queries != "version 1\n1\tf_4_0.csv\t5\t2\t0\t0\t4\t0\t4.82842712\n" {
		t.Errorf("the queries are %q", queries)
	}
	expect(t, decode(t, "solve", folder), decode(t, "solve", source))

	_, _, _ = execute("guards", source, "--guards", "1", "--out", out)
	_, _, err = execute("solve", folder)
	if err == nil || !strings.Contains(err.Error(), "holds 2 maps") {
		t.Errorf("a folder of two maps gave %v", err)
	}
}
