package lab

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"

	"switchback/core/internal/shareddata"
	"switchback/core/scenario"
)

// warframeTrials returns trials of A* on published maps, whose heuristic errors lie round a median.
func warframeTrials(medians map[string]float64) (trials []Trial) {
	for name, median := range medians {
		m, _ := scenario.FindPublished(name)
		for query := range 41 {
			trials = append(trials, Trial{
				Experiment: "voxel", World: scenario.Voxel, Map: name, Query: query, Algorithm: "astar", Found: true,
				Voxels: m.Width * m.Height * m.Depth, HeuristicError: median + float64(query*17%41-20)/1e5,
			})
		}
	}
	return trials
}

func TestTheMedianErrorIsOfThe38Maps(t *testing.T) {
	for _, c := range []struct {
		medians  map[string]float64
		want     Verdict
		measured string
	}{
		{map[string]float64{"A1": 1.003, "BC1": 1.003, "DB1": 1.003, "Simple": 1.5, "Complex": 1.5}, Reproduced, "on 3 of them"},
		{map[string]float64{"A1": 1.03, "BC1": 1.03, "DB1": 1.03}, NotReproduced, "1.030 (1.0"},
		{map[string]float64{"A1": 1.003, "BC1": 1.005, "DB1": 1.03}, Undecided, "1.005 (1.0"},
		{map[string]float64{"A1": 1.003, "Simple": 1.003, "Complex": 1.003}, Undecided, "1.003 on 1 of them; it needs 3"},
		{map[string]float64{"A1": 1, "BC1": 1, "DB1": 1}, Undecided, "each with its .3dscen"},
	} {
		got := findClaim(t, Analyse(mustParse(t, "lab=voxel"), warframeTrials(c.medians)), "1.007")
		if got.Verdict != c.want || !strings.Contains(got.Measured, c.measured) {
			t.Errorf("%+v gave %+v", c, got)
		}
	}
}

func TestAWarframeMapIsKnownByNameAndAsAnyFile(t *testing.T) {
	files := map[string]string{
		"A1.3dmap": "A1.3dmap.gz", "A1.3dmap.3dscen": "A1.3dmap.3dscen", "mine.gz": "A1.3dmap.gz", "mine.3dscen": "A1.3dmap.3dscen",
		"Simple.3dmap": "Simple.3dmap", "Simple.3dmap.3dscen": "Simple.3dmap.3dscen",
	}
	for name, file := range files {
		files[name] = shareddata.Path(t, "voxel/"+file)
	}
	load := func(_ context.Context, file scenario.Remote) ([]byte, error) {
		name := path.Base(address(file))
		data, err := os.ReadFile(files[name])
		if err != nil || name != "A1.3dmap" {
			return data, err
		}
		return gunzip(data) // the publisher's is not compressed
	}
	for maps, want := range map[string]string{
		"A1": warframeStandard, "file:mine.gz,file:mine.3dscen": warframeStandard,
		"Simple": warframeTest, "file:Simple.3dmap,file:Simple.3dmap.3dscen": warframeTest,
	} {
		trial := runWith(t, Runner{Load: load, untimed: true}, mustParse(t, "lab=voxel&queries=1&maps="+maps))[0]
		if trial.family() != want {
			t.Errorf("%s is of %q: %+v", maps, trial.family(), trial)
		}
	}
}

func gunzip(data []byte) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}

func TestOneMapOfDebrisDoesNotSettleHowHardDebrisIs(t *testing.T) {
	var trials []Trial
	add := func(generator string, expanded int) {
		name := generator + strconv.Itoa(len(trials))
		for query := range enoughTrials {
			trials = append(trials, Trial{
				Experiment: "voxel", World: scenario.Voxel, Map: name, Link: "v=1&preset=" + generator,
				Query: query, Algorithm: "astar", Found: true, Expanded: expanded + query,
			})
		}
	}
	for _, generator := range []string{"sandstone", "mine", "plant"} {
		add(generator, 5000)
	}
	for _, want := range []Verdict{Undecided, Undecided, Reproduced} {
		add("debris", 500)
		got := findClaim(t, Analyse(mustParse(t, "lab=voxel"), trials), "expands more")
		if got.Verdict != want {
			t.Errorf("%d trials gave %+v", len(trials), got)
		}
	}
}
