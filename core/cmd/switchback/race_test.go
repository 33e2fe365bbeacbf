package main

import (
	"reflect"
	"strings"
	"testing"

	"switchback/core/internal/shareddata"
)

func TestRaceTakesEveryFormOfTrack(t *testing.T) {
	const link = "v=1&map=istanbul&alg=line-of-sight,feelers:probe=2&reverse=1&obstacles=2&placement=3&edits=obstacle@9:5:20,20"
	folder := shareddata.Path(t, "tracks")
	flags := []string{"--driver", "line-of-sight,feelers:probe=2", "--reverse", "--obstacles", "2", "--placement", "3", "--edits", "obstacle@9:5:20,20"}
	want := decode(t, "run", link, "--maps", folder)
	for _, args := range [][]string{{link}, {write(t, "saved.txt", link)}, append(flags, "Istanbul"), append(flags, folder+"/tr-2005.geojson")} {
		if got := decode(t, append([]string{"race", "--maps", folder}, args...)...); !reflect.DeepEqual(got, want) {
			t.Errorf("%v gives %v, not %v", args, got, want)
		}
	}
	expect(t, firstRun(want), map[string]any{"driver": "line-of-sight", "finished": true, "collisions": 2.0})
	expect(t, want["runs"].([]any)[1].(map[string]any), map[string]any{"finished": false, "lap_seconds": nil, "reason": "off the track"})
	if obstacles := want["obstacles"].([]any); len(obstacles) != 3 {
		t.Errorf("the obstacles are %v", obstacles)
	}
}

func TestCommandsOnTracks(t *testing.T) {
	monza := shareddata.Path(t, "tracks/Monza.csv")
	for _, c := range []struct {
		args  []string
		fails bool
		want  string
	}{
		{[]string{"race", monza, "--alg", "hybrid"}, false, "was widened to 40 px"},
		{[]string{"info", monza}, false, "was widened to 40 px"},
		{[]string{"race", shareddata.Path(t, "tracks/Suzuka.csv")}, true, "crosses itself at"},
		{[]string{"race", monza, "--pick", "1,1"}, true, "only to a PNG"},
		{[]string{"race", monza, "--cell", "0"}, true, "--cell"},
		{[]string{"race", "nowhere"}, true, "istanbul, monaco"},
		{[]string{"race", "world=grid"}, true, "not a race"},
		{[]string{"race", write(t, "a.map", smallMap)}, true, "not a track"},
		{[]string{"solve", monza}, true, "switchback race"},
		{[]string{"run", monza}, true, "switchback race"},
		{[]string{"bench", monza, monza}, true, "switchback race"},
	} {
		said, _, err := execute(c.args...)
		if err != nil {
			said = err.Error()
		}
		if (err != nil) != c.fails || !strings.Contains(said, c.want) {
			t.Errorf("%v says %q, not %q", c.args, said, c.want)
		}
	}
}
