package mapfile

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"switchback/core/search"
	"switchback/core/voxel"
)

const cleanVoxels = "voxel 18 3 2\n0 0 0\n17 2 0\n16 1 1\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func voxelText(m *voxel.Map, listFree bool) string {
	var text strings.Builder
	if err := WriteVoxels(&text, m, listFree, nil); err != nil {
		panic(err)
	}
	return text.String()
}

func TestVoxelHeadersSayWhatIsListed(t *testing.T) {
	listed := search.Point{X: 17, Y: 2}
	if m := must(ReadVoxels([]byte(cleanVoxels))); m.Free() != 105 || m.Passable(listed) || voxelText(m, false) != cleanVoxels {
		t.Errorf("voxel: read %q", voxelText(m, false))
	}
	if m := must(ReadVoxels([]byte("rev_" + cleanVoxels))); m.Free() != 3 || !m.Passable(listed) || voxelText(m, true) != "rev_"+cleanVoxels {
		t.Errorf("rev_voxel: read %q", voxelText(m, true))
	}
}

func TestVoxelMapsAsPeopleSaveThem(t *testing.T) {
	forms := map[string]string{
		"repeats, in any order": "voxel 18 3 2\n16 1 1\n0 0 0\n17 2 0\n0 0 0\n16 1 1\n",
		"capitals":              strings.ToUpper(cleanVoxels),
		"tabs":                  strings.ReplaceAll(cleanVoxels, " ", "\t"),
		"aligned":               "voxel 18 3 2\n  0   0   0\n017 002 000\n 16  +1   1\n",
		"pasted from the web":   strings.ReplaceAll(cleanVoxels, " ", "\u00a0"),
	}
	for name, save := range asPeopleSaveIt {
		forms[name] = save(cleanVoxels)
	}
	for name, text := range forms {
		for _, file := range []string{"a.3dmap", "a.3dmap.gz", "a.3dmap.ZIP"} {
			data := compressed(file, text)
			if m, err := ReadVoxels(data); err != nil || voxelText(m, false) != cleanVoxels || Detect(data) != VoxelMap {
				t.Errorf("%s, as %s: %v", name, file, err)
			}
		}
	}
}

func TestWrittenVoxelsReadBack(t *testing.T) {
	m := must(voxel.Sandstone.Generate(35, 16, 21, 1, nil))
	for _, listFree := range []bool{false, true} {
		if !bytes.Equal(must(Content([]byte(voxelText(m, listFree)), nil)), m.Binary()) {
			t.Errorf("listing free voxels %v, the map changed", listFree)
		}
	}
	stop := errors.New("stop")
	if err := WriteVoxels(new(bytes.Buffer), m, false, func(int, int) error { return stop }); !errors.Is(err, stop) {
		t.Errorf("cancelling gave %v", err)
	}
}

var badVoxelMaps = map[string]string{
	"":                                         "the file is empty",
	"voxel 4 4\n":                              `line 1: expected "voxel" or "rev_voxel" and three sides`,
	"\nvoxel 4 4 four\n":                       `line 2: expected "voxel"`,
	"1 2 3\n":                                  `line 1: expected "voxel"`,
	"voxel 4 0 4\n":                            "line 1: a voxel map cannot be 4 × 0 × 4",
	"rev_voxel 4 -4 4\n":                       "line 1: a voxel map cannot be",
	"voxel 8192 8192 8192\n":                   "line 1: a voxel map cannot be",
	"voxel 4294967296 4294967296 1\n":          "line 1: a voxel map cannot be",
	"voxel 99999999999999999999 1 1\n":         `line 1: expected "voxel"`,
	"voxel 4 5 6\n3 4 5\n4 0 0\n":              "line 3: voxel 4,0,0 is outside the stated size of 4 × 5 × 6",
	"voxel 4 5 6\r\n\r\n0 5 0\r\n":             "line 3: voxel 0,5,0 is outside",
	"voxel 4 5 6\r0 0 6":                       "line 2: voxel 0,0,6 is outside",
	"voxel 4 5 6\n0 -1 0\n":                    "line 2: voxel 0,-1,0 is outside",
	"voxel 8192 1 1\n81920 0 0\n":              "line 2: voxel 81920,0,0 is outside",
	"voxel 4 5 6\n1 1 1\n1 1":                  "line 3: expected a voxel as three whole numbers",
	"voxel 4 5 6\n1 1 1 1\n":                   "line 2: expected a voxel",
	"voxel 4 5 6\n1.5 1 1\n":                   "line 2: expected a voxel",
	"voxel 4 5 6\nvoxel 4 5 6\n":               "line 2: expected a voxel",
	"voxel 4 5 6\n" + strings.Repeat("1", 5e3): "line 2: the line is over 4096 characters",
}

func TestVoxelFaultsNameTheLine(t *testing.T) {
	for text, want := range badVoxelMaps {
		for _, file := range []string{"a", "a.gz"} {
			_, err := ReadVoxels(compressed(file, text))
			if _, typed := errors.AsType[*Error](err); !typed || !strings.HasPrefix(err.Error(), want) {
				t.Errorf("%.40q, as %s, gave %v, not %q", text, file, err, want)
			}
		}
	}
}

func FuzzVoxelText(f *testing.F) {
	for _, save := range asPeopleSaveIt {
		f.Add([]byte(save(cleanVoxels)))
	}
	f.Add([]byte("rev_" + cleanVoxels))
	f.Add([]byte("voxel 4 5 6\n0 -1 0\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := readVoxelText(bytes.NewReader(data))
		if err != nil {
			if _, typed := errors.AsType[*Error](err); !typed {
				t.Fatalf("%v is not a file's error", err)
			}
			return
		}
		if width, height := m.Size(); width*height*m.Depth() < 1<<22 && len(must(ReadVoxels([]byte(voxelText(m, m.Dense())))).Changes(m)) > 0 {
			t.Fatal("the map changes when written")
		}
	})
}
