package scenario

import (
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"switchback/core/internal/random"
	"switchback/core/mapfile"
	"switchback/core/search"
	"switchback/core/voxel"
	"switchback/core/world"
)

// randomVoxelScenario keeps to small volumes; the voxel package's own tests have larger ones.
func randomVoxelScenario(stream random.Stream) Scenario {
	sides := [3]int{1 + stream.Below(9), 1 + stream.Below(9), 1 + stream.Below(9)}
	sides[stream.Below(3)] = 1 + stream.Below(40)
	point := func() search.Point {
		return search.Point{X: stream.Below(sides[0]), Y: stream.Below(sides[1]), Z: stream.Below(sides[2])}
	}
	b, _ := voxel.NewBuilder(sides[0], sides[1], sides[2], false)
	for range sides[0] * sides[1] * sides[2] * stream.Below(9) * stream.Below(9) / 64 {
		b.Set(point(), true)
	}
	m, _ := b.Map()
	s := New(Voxel)
	s.Data, s.Inverted, s.From, s.To = mustPack(m.Binary()), stream.Below(8) == 0, new(point()), new(point())
	for range stream.Below(3) {
		s.Edits = append(s.Edits, Stroke{Tool: []Tool{Wall, Erase}[stream.Below(2)], Radius: stream.Below(3), Points: []search.Point{point(), point()}})
	}
	s.Edits = append(s.Edits, Stroke{Tool: Erase, Points: []search.Point{*s.From}}, Stroke{Tool: Erase, Points: []search.Point{*s.To}})
	return s
}

func TestBadVoxelScenariosNameTheSetting(t *testing.T) {
	for link, want := range map[string]string{
		"world=voxel&size=64x64x15":                                "size: 64x64x15 is too small",
		"world=voxel&size=2048":                                    "size: a voxel map cannot be",
		"world=voxel&from=1,2&to=1,2,3":                            `from: "1,2" is not a voxel`,
		"world=grid&from=1,2,3&to=1,2":                             `from: "1,2,3" is not a point`,
		"world=voxel&memory=0":                                     `memory: "0" is not a whole number from 1 to 2048`,
		"world=voxel&invert=1":                                     "invert: this field applies only to a voxel map from a file",
		"world=voxel&edits=raise@1:1:1,1,1":                        "is not a brush for the voxel world",
		"world=voxel&edits=wall:1:1,1,8192":                        "is outside any map",
		listed("rev_voxel 3 3 3"):                                  "no free voxel",
		strings.Replace(listed("voxel 3 3 3"), "voxel", "grid", 1): "needs world=voxel",
	} {
		s, err := Parse(link)
		if err == nil {
			_, err = Run(t.Context(), s)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, not %q", link, err, want)
		}
	}
}

func TestDefaultVoxelEndsAreJoined(t *testing.T) {
	for _, preset := range Presets(Voxel) {
		if run := mustRun(t, "size=48x40x24&alg=jps&preset="+preset.Name)[0]; !run.Found || run.Cost < 20 {
			t.Errorf("%s: found %v, at a cost of %v", preset.Name, run.Found, run.Cost)
		}
	}
}

func TestEditsLeaveTheRunnersVoxelMapAlone(t *testing.T) {
	link, runner := listed("voxel 9 1 1")+"&from=0,0,0&to=8,0,0", new(Runner)
	for _, edits := range []string{"", "&edits=wall:0:4,0,0", ""} {
		if report, err := runner.Run(t.Context(), mustParse(t, link+edits)); err != nil || report.Runs[0].Found != (edits == "") {
			t.Fatalf("with %q: %+v, %v", edits, report, err)
		}
	}
}

func TestTheMemoryBudgetIsReported(t *testing.T) {
	// A wall of whole bricks is few leaves to the octree, and a long way round to the others.
	b, _ := voxel.NewBuilder(160, 160, 160, false)
	b.Box(search.Point{X: 64}, search.Point{X: 95, Y: 127, Z: 127}, true)
	m, _ := b.Map()
	s, runner := mustParse(t, "world=voxel&memory=1&from=40,9,9&to=120,9,9&alg=astar,jps,octree&data="+mustPack(m.Binary())), new(Runner)
	report, err := runner.Run(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	for _, run := range report.Runs[:2] {
		printed, _ := json.Marshal(run)
		if run.Found || run.Optimal || run.Caveat != "it stopped at its memory budget of 1 MiB" || !strings.Contains(string(printed), `"out_of_memory":true`) {
			t.Errorf("got %s", printed)
		}
	}
	if printed, _ := json.Marshal(report.Runs[2]); !report.Runs[2].Found || !strings.Contains(string(printed), `"gap":null`) {
		t.Errorf("without the optimum, the octree gave %.200s", printed)
	}
	if _, err := runner.Measure(t.Context(), report.Scenario, ""); !errors.Is(err, voxel.ErrOutOfMemory) {
		t.Errorf("measuring gave %v", err)
	}
	if _, err := runner.Problems(t.Context(), s, ProblemSet{Method: "representative", Count: 50}); !errors.Is(err, voxel.ErrOutOfMemory) {
		t.Errorf("making problems gave %v", err)
	}
	s.Memory, s.Algorithms = 0, s.Algorithms[1:2]
	if report, err = runner.Run(t.Context(), s); err != nil || !report.Runs[0].Optimal {
		t.Errorf("with the default budget again: %v", err)
	}
}

func TestAnOptimumIsUsedThoughTheReferenceRanOutOfMemory(t *testing.T) {
	runs := []Outcome{
		{Choice: Voxel.Definition().Reference, Result: search.Result{OutOfMemory: true}},
		{Choice: Choice{Name: "astar"}, Result: search.Result{Found: true}, Cost: 10, Optimal: true},
		{Choice: Choice{Name: "octree"}, Result: search.Result{Found: true}, Cost: 15},
	}
	if err := (&Runner{definition: Voxel.Definition()}).fillGaps(t.Context(), runs, search.Query{}); err != nil || runs[1].GapUnknown || runs[2].Gap != 0.5 {
		t.Errorf("got %+v, %v", runs, err)
	}
}

func TestProblemFilesReadBackAndHold(t *testing.T) {
	s, runner := mustParse(t, "preset=mine&size=32&alg=dijkstra&edits=wall:3:16,0,16:16,20,16"), new(Runner)
	for version, set := range map[string]ProblemSet{
		"version 1\n": {Method: "warframe", Count: 12},
		"version 2\n": {Method: "representative", Count: 12, Domain: "interior"},
	} {
		file, err := runner.Problems(t.Context(), s, set)
		if err != nil || file.Name != "mine.3dmap.3dscen" || !strings.HasPrefix(string(file.Data), version+"mine.3dmap\n") {
			t.Fatalf("%s: %s, %v", file.Name, file.Data, err)
		}
		queries, err := mapfile.ReadQueries(file.Data)
		if err != nil || len(queries) != 12 {
			t.Fatalf("%d queries, %v", len(queries), err)
		}
		for _, q := range queries {
			checkPublished(t, runner, s, q, 1e-8)
		}
	}
}

func TestVoxelInfo(t *testing.T) {
	link := listed("voxel 5 3 1;1 0 0;1 1 0;3 0 0;3 1 0;3 2 0")
	measure := func(ends string) Info {
		info, err := new(Runner).Measure(t.Context(), mustParse(t, link+ends), "")
		if err != nil {
			t.Fatal(err)
		}
		return info
	}
	if info := measure(""); info.Passable != 10 || *info.Region != 7 || info.Query != nil {
		t.Errorf("got %+v", info)
	}
	if q := measure("&from=4,0,0&to=0,0,0").Query; *q != (world.Difficulty{Region: 3}) {
		t.Errorf("without a path: %+v", q)
	}
	if q := measure("&from=0,0,0&to=2,0,0").Query; math.Abs(q.HeuristicError-3) > 1e-9 || *q != (world.Difficulty{Found: true, Region: 7, HeuristicError: q.HeuristicError, Expanded: 7, ExpandedBackward: 7, DirectionalBias: 1, FrontierRatio: 1}) {
		t.Errorf("round the wall: %+v", q)
	}
}
