package mapfile

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"errors"
	"strings"
	"testing"

	"switchback/core/voxel"
)

func compressed(name, text string) []byte {
	var file bytes.Buffer
	content, finish, err := Compress(&file, name)
	if err != nil {
		panic(err)
	}
	must(content.Write([]byte(text)))
	return must(&file, finish()).Bytes()
}

// zipped takes a name and a content for each file.
func zipped(files ...string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for i := 0; i < len(files); i += 2 {
		must(must(archive.Create(files[i])).Write([]byte(files[i+1])))
	}
	return must(&file, archive.Close()).Bytes()
}

func TestTheMapIsFoundInAZip(t *testing.T) {
	for name, data := range map[string][]byte{
		"from macOS":   zipped("plants/", "", "plants/.DS_Store", "x", "plants/p.3dmap", cleanVoxels, "__MACOSX/plants/._p.3dmap", "x"),
		"among others": zipped("README.txt", "x", "p.png", "x", "P.3DMAP", cleanVoxels, "p.3dscen", cleanVoxelQueries),
		"by any name":  zipped("p.txt", cleanVoxels),
	} {
		if m, err := ReadVoxels(data); err != nil || voxelText(m, false) != cleanVoxels || Detect(data) != VoxelMap {
			t.Errorf("%s: %v", name, err)
		}
	}
	for want, data := range map[string][]byte{
		"the zip holds 2 maps":  zipped("a.3dmap", cleanVoxels, "b.3dmap", cleanVoxels, "c.txt", ""),
		"the zip holds 0 files": zipped("folder/", ""),
	} {
		if _, err := ReadVoxels(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, not %q", err, want)
		}
	}
	if data := compressed("a.map.gz", cleanMap); Detect(data) != GridMap || string(must(Content(data, nil))) != cleanMap {
		t.Error("a gzipped grid is not read as one")
	}
}

// largeVoxelText is longer than the head by which a format is found.
func largeVoxelText() string {
	return voxelText(must(voxel.Sandstone.Generate(26, 26, 26, 1, nil)), false)
}

func TestACutArchiveIsNeverTakenForAWholeOne(t *testing.T) {
	for _, text := range []string{cleanVoxels, largeVoxelText()} {
		for _, name := range []string{"a.gz", "a.zip"} {
			data := compressed(name, text)
			for end := len(zipMagic); end < len(data); end++ {
				if end > 150 && end < len(data)-30 && end%997 != 0 {
					continue
				}
				_, err := Content(data[:end], nil)
				if err == nil || !strings.Contains(err.Error(), "cut short") {
					t.Fatalf("%s cut at %d of %d gave %v", name, end, len(data), err)
				}
				if name == "a.gz" && end > len(data)*3/4 && !strings.HasPrefix(err.Error(), "line ") {
					t.Fatalf("%s cut at %d of %d names no line: %v", name, end, len(data), err)
				}
				if format := Detect(data[:end]); format != VoxelMap {
					t.Fatalf("%s cut at %d of %d is taken for %q, which hides the damage", name, end, len(data), format)
				}
			}
		}
	}
}

func TestAChangedByteIsNoticed(t *testing.T) {
	want := must(Content([]byte(cleanVoxels), nil))
	for _, name := range []string{"a.gz", "a.zip"} {
		data := compressed(name, cleanVoxels)
		for i := range data {
			data[i] ^= 4
			if m, err := ReadVoxels(data); err == nil && !bytes.Equal(m.Binary(), want) {
				t.Errorf("%s with byte %d changed reads as another map", name, i)
			}
			data[i] ^= 4
		}
	}
}

func TestLoadingReportsProgressAndStops(t *testing.T) {
	stop, text := errors.New("stop"), largeVoxelText()
	for _, name := range []string{"a", "a.gz", "a.zip"} {
		data, calls, last := compressed(name, text), 0, 0
		must(Content(data, func(done, total int) error {
			if calls++; done < last || done > total || total != len(data) {
				t.Errorf("%s: %d of %d follows %d", name, done, total, last)
			}
			last = done
			return nil
		}))
		if last < len(data)/2 {
			t.Errorf("%s: progress ended at %d of %d", name, last, len(data))
		}
		for _, left := range []int{1, 2, calls / 2, calls} {
			_, err := Content(data, func(int, int) error {
				if left--; left <= 0 {
					return stop
				}
				return nil
			})
			if !errors.Is(err, stop) {
				t.Errorf("%s: cancelling gave %v", name, err)
			}
		}
	}
}

func TestATarArchiveIsCalledThat(t *testing.T) {
	var file bytes.Buffer
	archive := tar.NewWriter(&file)
	if err := errors.Join(archive.WriteHeader(&tar.Header{Name: "a.3dmap"}), archive.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := Load(nil, InMemory("a.tar", file.Bytes())); err == nil || !strings.Contains(err.Error(), "tar archive") {
		t.Error(err)
	}
}

func TestNothingMayFollowAGzip(t *testing.T) {
	for _, text := range []string{cleanMap, cleanVoxels} {
		data := append(compressed("a.gz", text), "and then some words"...)
		if _, err := Content(data, nil); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("words give %v", err)
		}
	}
}

func FuzzArchives(f *testing.F) {
	f.Add(append(compressed("a.gz", cleanVoxels), 0, 0))
	f.Add(zipped("a.map", cleanMap, "a.scen", cleanQueries))
	f.Add(zipped("a.pgm", cleanPGM, "a.yaml", cleanYAML))
	f.Add(zipped("1.pgm", cleanPGM, "2.pgm", cleanPGM))
	f.Fuzz(func(t *testing.T, data []byte) {
		content, err := Content(data, nil)
		if format := Detect(data); err == nil && !archived(content) && len(content) <= HeadBytes && Detect(content) != format {
			t.Fatalf("a %q holds a %q", format, Detect(content))
		}
	})
}
