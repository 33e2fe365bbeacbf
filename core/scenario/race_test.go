package scenario

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"switchback/core/internal/shareddata"
	"switchback/core/race"
)

const drawnLoop = "100,100:600,80:900,200:850,500:500,380:150,520:100,110"

// goldenRace has the keys of a report's JSON, so that the module's tests can read the same file.
type goldenRace struct {
	Link string `json:"link"`
	Runs []struct {
		Driver     string  `json:"driver"`
		Finished   bool    `json:"finished"`
		Frames     int     `json:"frames"`
		Waypoints  int     `json:"waypoints"`
		Expanded   int     `json:"expanded"`
		Collisions int     `json:"collisions"`
		Steering   float64 `json:"steering"`
		Distance   float64 `json:"distance"`
	} `json:"runs"`
}

// searchedKinds are the worlds with a start and a goal. Races are checked in this file.
func searchedKinds() []Kind {
	return slices.DeleteFunc(Kinds(), func(k Kind) bool { return k == Race })
}

func mustRace(t *testing.T, runner *Runner, s Scenario) *Report {
	t.Helper()
	report, err := runner.Run(t.Context(), s)
	if err != nil {
		t.Fatalf("%.200s: %v", s.Link(), err)
	}
	return report
}

func TestGoldenLinksOfRaces(t *testing.T) {
	const file = "testdata/golden-races.json"
	var links []goldenRace
	data, err := os.ReadFile(file)
	if err = errors.Join(err, json.Unmarshal(data, &links)); err != nil {
		t.Fatal(err)
	}
	covered := map[string]bool{}
	for i, link := range links {
		s, got := mustParse(t, link.Link), goldenRace{Link: link.Link}
		printed, err := json.Marshal(mustRace(t, new(Runner), s))
		if err = errors.Join(err, json.Unmarshal(printed, &got)); err != nil {
			t.Fatal(err)
		}
		if *update && link.Runs == nil {
			links[i] = got
		} else if !slices.Equal(got.Runs, link.Runs) {
			t.Errorf("%s\n got %v\nwant %v", link.Link, got.Runs, link.Runs)
		}
		covered[s.Get("preset")] = true
		for _, run := range got.Runs {
			covered[run.Driver] = true
		}
	}
	for _, driver := range Algorithms(Race) {
		if !covered[driver.Name] {
			t.Errorf("no golden link races %s", driver.Name)
		}
	}
	for _, preset := range Presets(Race) {
		if !covered[preset.Name] {
			t.Errorf("no golden link uses the preset %s", preset.Name)
		}
	}
	if *update {
		data, _ = json.MarshalIndent(links, "", " ")
		if err := os.WriteFile(file, append(bytes.ReplaceAll(data, []byte(`\u0026`), []byte("&")), '\n'), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestRaceLinksRoundTrip(t *testing.T) {
	for link, want := range map[string]string{
		"preset=circuit": "v=1&world=race&preset=circuit&seed=1&alg=waypoints,line-of-sight,forward,feelers,hybrid",
		"map=monza-edges&pick=5,6&alg=feelers:probe=32&cell=4&placement=1&trails=1":                                                                 "v=1&world=race&map=monza-edges&pick=5,6&alg=feelers",
		"curve=1,2:3,4&edits=obstacle:6:7,8&alg=hybrid":                                                                                             "v=1&tail=23&world=race&alg=hybrid&edits=obstacle@0:6:7,8&curve=1,2:3,4",
		"v=1&world=race&map=spa&start=9,9&reverse=1&cell=2&obstacles=3&placement=7&alg=feelers:probe=20&trails=0&waypoints=0&feelers=0&layout=side": "",
	} {
		s := mustParse(t, link)
		if got := s.Link(); got != want && (want != "" || got != link) || !reflect.DeepEqual(mustParse(t, got), s) {
			t.Errorf("read %s\nwrote %s", link, got)
		}
	}
}

func TestRaceLinkCutInItsTailIsRefused(t *testing.T) {
	link := mustParse(t, "edits=obstacle@60:6:70,80&curve="+drawnLoop).Link()
	for end := strings.Index(link, "&world="); end < len(link); end++ {
		if _, err := Parse(link[:end]); err == nil {
			t.Errorf("%s passes for a whole link", link[:end])
		}
	}
}

func TestBadRacesNameTheCause(t *testing.T) {
	for link, want := range map[string]string{
		"world=race&to=1,1":            "a race has a start line",
		"world=race&size=64":           "size: this field applies only",
		"world=race&cell=9":            "cell: \"9\" is not a whole number from 1 to 8",
		"world=race&alg=feelers:probe": "feelers's probe",
		"world=race&alg=hybrid" + strings.Repeat(",hybrid", 5): "at most 5",
		"world=race&pick=1,1":                          "only to a track from an image",
		"world=race&start=5000,5000":                   "5000,5000",
		"world=race&obstacles=200":                     "obstacles: with this seed only",
		"world=race&edits=wall:1:2,2":                  "not an edit for a race",
		"world=race&edits=obstacle@-1:6:2,2":           "frame:",
		"world=race&edits=obstacle@1:0:2,2":            "radius:",
		"world=race&edits=obstacle@1:6:2,2:3,3":        "one point",
		"world=race&edits=obstacle@1:6:2,800":          "outside the track's picture",
		"world=grid&edits=obstacle@1:6:2,2":            "not a brush for the grid world",
		"world=grid&curve=1,1":                         "curve: this field applies only",
		"map=spa&curve=1,1":                            "curve: this field applies only",
		"preset=circuit&curve=1,1":                     "preset: this field applies only",
		"curve=1,1:1280,5":                             "curve: point 2: 1280,5 is not within",
		"curve=100,100:900,100:900,600":                "is not a closed loop at",
		"world=race&data=" + mustPack([]byte("hello")): "this is not a track",
		strings.Replace(drawn("."), "grid", "race", 1): "needs world=grid",
	} {
		s, err := Parse(link)
		if err == nil {
			_, err = Run(t.Context(), s)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", link, err, want)
		}
	}
}

func TestRacesDependOnlyOnTheScenario(t *testing.T) {
	var reused bool
	used := &Runner{Watch: true, Progress: func(p Progress) { reused = reused && p.Task != "Checking the track" }}
	for _, step := range []struct {
		fields string
		reuses bool
	}{
		{"alg=feelers", false}, {"obstacles=2&edits=obstacle@30:8:300,95", true}, {"reverse=1", false},
		{"reverse=1&start=880,300", false}, {"reverse=1&start=880,300&alg=hybrid", true}, {"reverse=1&start=880,300&cell=6", false},
	} {
		s := mustParse(t, "curve="+drawnLoop+"&"+step.fields)
		reused = true
		report, fresh := mustRace(t, used, s), mustRace(t, new(Runner), s)
		if reused != step.reuses {
			t.Errorf("%s: reused the course: %v", step.fields, reused)
		}
		for i, run := range report.Runs {
			if !slices.Equal(run.Lap.Poses, fresh.Runs[i].Lap.Poses) || run.Lap.Trace == nil && run.Lap.Rays == nil {
				t.Errorf("%s: %v differs on a used runner, or was not watched", step.fields, run.Choice)
			}
		}
		own, err := s.Course(used.base.Track, nil)
		if err = errors.Join(err, used.Retime(t.Context(), report, 1e9)); err != nil || own.StartLine() != report.Circuit.Start {
			t.Errorf("%s: a person's course starts elsewhere (%v)", step.fields, err)
		}
	}
}

func TestPublishedCircuits(t *testing.T) {
	runner := &Runner{Load: func(_ context.Context, remote Remote) ([]byte, error) {
		return shareddata.Read(t, "tracks/"+path.Base(remote.Address)), nil
	}}
	for _, m := range PublishedMaps() {
		if m.World != Race {
			continue
		}
		report, err := runner.Run(t.Context(), mustParse(t, "alg=hybrid&map="+m.Name))
		fault, faulty := errors.AsType[*race.Fault](err)
		size := image.Config{Width: race.Width, Height: race.Height}
		if path.Ext(m.Map.Address) == ".png" {
			size, _ = png.DecodeConfig(bytes.NewReader(shareddata.Read(t, "tracks/"+path.Base(m.Map.Address))))
		}
		switch {
		case m.Credit == "" || m.Map.SHA256 == "" || m.Width != size.Width || m.Height != size.Height:
			t.Errorf("%+v does not describe its track", m)
		case m.Name == "suzuka":
			if !faulty || fault.Reason != race.Crosses {
				t.Errorf("Suzuka gives %v", err)
			}
		case err != nil || !report.Runs[0].Found:
			t.Errorf("%s is not lapped: %v", m.Name, err)
		}
	}
}

func TestColouredImageIsKeptForARace(t *testing.T) {
	picture := image.NewPaletted(image.Rect(0, 0, 400, 300), color.Palette{color.RGBA{G: 160, A: 255}, color.RGBA{R: 90, A: 255}})
	for i := range picture.Pix {
		if p := image.Pt(i%400, i/400); p.In(picture.Rect.Inset(20)) && !p.In(picture.Rect.Inset(70)) {
			picture.Pix[i] = 1
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	if _, err := PackFor(Terrain, file.Bytes()); err == nil || !strings.Contains(err.Error(), "under Race") {
		t.Errorf("as a height map it gives %v", err)
	}
	data, err := PackFor(bestWorld(file.Bytes(), Race), file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if report := mustRace(t, new(Runner), mustParse(t, "world=race&pick=40,40&alg=hybrid&data="+data)); !report.Runs[0].Found {
		t.Error("the ring is not lapped")
	}
	_, _, err = new(Runner).Open(t.Context(), mustParse(t, "world=race&pick=200,150&data="+data))
	if _, ok := errors.AsType[*race.Fault](err); !ok {
		t.Errorf("picking the infield gives %v", err)
	}
}
