package worlds

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

var (
	// askingWhich matches a comparison with a world's name, a case on one, and a test of a map's field.
	askingWhich = regexp.MustCompile(`([!=]=|case) *(scenario\.)?(Terrain|Grid|Guards|Voxel|Race)\b|` +
		`[!=]= *\w+world\.Name|\.(Terrain|Grid|Guards|Voxels|Track) *[!=]= *nil|(kind|[wW]orld) [!=]==? "(terrain|grid|guards|voxel|race)"`)
	source     = regexp.MustCompile(`^(core|web|wasm|static)/.*\.(go|vugu|mjs)$`)
	notCounted = regexp.MustCompile(`^core/world/\w+world/|^web/internal/worlds/\w+view/|^web/tests/|_(test|gen)\.go$`)
)

// A new world means reading each of these lines, so there must be few.
func TestFewLinesAskWhichWorldTheyHave(t *testing.T) {
	const most = 25
	root := os.DirFS("../../..")
	var asking []string
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && (entry.Name()[0] == '.' || entry.Name() == "node_modules") {
			return fs.SkipDir
		}
		if err != nil || !source.MatchString(name) || notCounted.MatchString(name) {
			return err
		}
		text, err := fs.ReadFile(root, name)
		for i, line := range strings.Split(string(text), "\n") {
			if askingWhich.MatchString(line) {
				asking = append(asking, fmt.Sprintf("%s:%d", name, i+1))
			}
		}
		return err
	})
	if err != nil || len(asking) > most {
		t.Errorf("%d lines ask, and at most %d may (%v)", len(asking), most, err)
	}
	t.Log(len(asking), asking)
}
