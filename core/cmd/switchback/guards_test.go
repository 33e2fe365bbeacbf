package main

import (
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"switchback/core/internal/shareddata"
)

func TestGuardsScenarioCostsAreNotMismatches(t *testing.T) {
	path := shareddata.Path(t, "guards/arena_4_64.map")
	stdout, stderr, err := execute("bench", path, path+".scen", "--alg", "astar,jpsw", "--csv")
	if err != nil || strings.Count(stdout, "\n") != 81 || !strings.Contains(stderr, "not the weighted optimum") || strings.Contains(stderr, "differs") {
		t.Fatalf("%v: %s", err, stderr)
	}
	expect(t, decode(t, "info", path), map[string]any{"kind": "guards", "passable": 2401.0, "wcf": 0.58012834})
}

func TestInfoMeasuresComplexity(t *testing.T) {
	got := decode(t, "info", write(t, "open.csv", strings.Repeat("0.5,0.5,0.5,0.5\n", 4)), "--complexity", "exact")
	expect(t, got["complexity"].(map[string]any), map[string]any{"uniform_paths": 64.0, "weighted_paths": 64.0, "ratio": 1.0})
}

func TestGuardsExportsAFolder(t *testing.T) {
	source, out := t.TempDir(), t.TempDir()
	field := "type octile\nheight 12\nwidth 20\nmap\n" + strings.Repeat("..M.....TT.....S....\n", 12)
	for name, content := range map[string]string{
		"field.map": field, "other.map": field, "tiny.map": smallMap, "broken.map": "type octile\n",
		"scen/field.map.scen": "version 1\n0\tfield.map\t20\t12\t0\t0\t1\t0\t1\n", "Metadata.txt": "M\t8\t1\t#804000\n",
	} {
		_ = os.MkdirAll(filepath.Join(source, "scen"), 0o700)
		if err := os.WriteFile(filepath.Join(source, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	stdout, stderr, err := execute("guards", source, "--guards", "0,30", "--out", out)
	if err == nil || !strings.Contains(stderr, "broken.map") || !strings.Contains(stderr, "30 guards need a free cell each") || strings.Count(stdout, "\n") != 25 {
		t.Fatalf("%v\n%s\n%s", err, stderr, stdout)
	}

	stem := filepath.Join(out, "field", "field_4_30")
	read := func(ending string) string { data, _ := os.ReadFile(stem + ending); return string(data) }
	direct := decode(t, "info", filepath.Join(source, "field.map"), "--guards", "30", "--table", filepath.Join(source, "Metadata.txt"))
	expect(t, decode(t, "info", stem+".map"), direct)
	if want := fmt.Sprintf("field_4_30.map\r\nWCF %v\r\n", direct["wcf"]); read("_ExtraData.txt") != want {
		t.Errorf("the extra data is %q", read("_ExtraData.txt"))
	}
	if read(".map.scen") != "version 1\n0\tfield_4_30.map\t20\t12\t0\t0\t1\t0\t1\n" {
		t.Errorf("the queries are %q", read(".map.scen"))
	}
	for _, ending := range []string{".png", "_Edges.png"} {
		if picture, err := png.Decode(strings.NewReader(read(ending))); err != nil || picture.Bounds().Dx() != 20 {
			t.Errorf("%s: %v", ending, err)
		}
	}
	made := filepath.Join(out, "other", "other_4_30.map")
	if stdout, _, err := execute("bench", made, made+".scen", "--csv"); err != nil || strings.Count(stdout, "\n") != 101 {
		t.Errorf("the queries that were made gave %v", err)
	}
}
