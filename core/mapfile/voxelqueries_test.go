package mapfile

import (
	"slices"
	"strings"
	"testing"

	"switchback/core/search"
	"switchback/core/voxel"
)

const cleanVoxelQueries = "version 1\na.3dmap\n1 0 0 2 1 1 1.73205081 1.000\n"

func TestVoxelQueriesAsPeopleSaveThem(t *testing.T) {
	second := strings.NewReplacer("version 1", "version 2", "1.000", "1.0 -2.5").Replace(cleanVoxelQueries)
	for name, save := range asPeopleSaveIt {
		for _, data := range [][]byte{[]byte(save(cleanVoxelQueries)), []byte(save(second)), compressed("a.gz", save(second))} {
			queries, err := ReadQueries(data)
			if err != nil || Detect(data) != VoxelQueries {
				t.Fatalf("%s: %v", name, err)
			}
			want := Query{Line: queries[0].Line, Map: "a.3dmap", InVolume: true, From: search.Point{X: 1}, To: search.Point{X: 2, Y: 1, Z: 1}, Optimum: "1.73205081"}
			if !slices.Equal(queries, []Query{want}) {
				t.Errorf("%s: read %v", name, queries)
			}
		}
	}
	for _, name := range []string{"", "my map", "2018", "plant 01.zip"} {
		if queries, err := ReadQueries([]byte(strings.Replace(second, "a.3dmap", name, 1))); len(queries) != 1 || queries[0].Map != name {
			t.Errorf("with the name %q: %v, %v", name, queries, err)
		}
	}
}

func TestVoxelQueryFaultsNameTheLine(t *testing.T) {
	m := must(ReadVoxels([]byte(cleanVoxels)))
	for text, want := range map[string]string{
		"version 3\na.3dmap\n":                            `line 1: expected "version 1" or "version 2"`,
		"version 1\na.3dmap\n":                            "the file holds no queries",
		cleanVoxelQueries + "1 0 0 2 1":                   "line 4: a query has 8 or 9 columns",
		cleanVoxelQueries + "1 0 0 2 1 x 1 1":             "line 4: the start and the goal are",
		cleanVoxelQueries + "1 0 0 2 1 1 1,73 1":          `line 4: "1,73" is not a cost`,
		cleanVoxelQueries + "1 0 0 2 1 1 1.73 one":        `line 4: "one" is not a ratio`,
		cleanVoxelQueries + "0 0 0 2 1 1 1.73 1":          "line 4: the start 0,0,0 is in a solid voxel",
		cleanVoxelQueries + "1 0 0 2 1 2 1.73 1":          "line 4: the goal 2,1,2 is outside the map",
		"version 1\n1 0 0 2 1 1 1,7 1\n1 0 0 2 0 0 1 1\n": `line 2: "1,7" is not a cost`,
		cleanVoxels:  "this is a voxel map, not a file of queries",
		cleanQueries: "these queries are for a flat map",
	} {
		queries, err := ReadQueries([]byte(text))
		if err == nil {
			err = CheckQueries(queries, m)
		}
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v, not %q", text, err, want)
		}
	}
	if err := CheckQueries(must(ReadQueries([]byte(cleanVoxelQueries))), must(ReadGrid([]byte(cleanMap)))); err == nil || !strings.Contains(err.Error(), "for a voxel map") {
		t.Errorf("on a flat map: %v", err)
	}
}

func TestProblemsAreWrittenInThePublishedColumns(t *testing.T) {
	p := voxel.Problem{From: search.Point{X: 1, Y: 2, Z: 3}, To: search.Point{X: 5, Y: 2, Z: 3}, Cost: 5}
	if got := string(WriteProblems("my map.3dmap", []voxel.Problem{p})); got != "version 1\nmy_map.3dmap\n1 2 3 5 2 3 5.00000000 1.250\n" {
		t.Errorf("wrote %q", got)
	}
	p.Expanded, p.Backward = 10, 25
	if got := string(WriteProblems("a.3dmap", []voxel.Problem{p})); got != "version 2\na.3dmap\n1 2 3 5 2 3 5.00000000 1.250 2.500\n" {
		t.Errorf("wrote %q", got)
	}
}

func FuzzVoxelQueries(f *testing.F) {
	for _, save := range asPeopleSaveIt {
		f.Add([]byte(save(cleanVoxelQueries)))
	}
	f.Add([]byte("version 2\n18 79 42 18 78 43 1.41421 1.0 1.0\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		queries, err := ReadQueries(data)
		if (err == nil) == (len(queries) == 0) || slices.ContainsFunc(queries, func(q Query) bool { return q.Line < 2 || !q.Optimum.Matches(q.Optimum.Value()) }) {
			t.Fatalf("read %v, %v", queries, err)
		}
	})
}
