package race_test

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"reflect"
	"slices"
	"testing"

	"switchback/core/race"
	"switchback/core/search"
)

func TestEveryDriverLapsThePublishedCircuits(t *testing.T) {
	for name, isClockwise := range map[string]bool{
		istanbulPark: false, "Monza.csv": true, "Silverstone.csv": true, "Spa.csv": true, "Budapest.csv": true,
		"it-1922.geojson": true, "mc-1929.geojson": true, "Monza_map.png": true, "Silverstone_map.png": true,
	} {
		t.Run(name, func(t *testing.T) {
			for i, lap := range checkAllDrivers(t, courseOn(must(published(t, name)))) {
				if clockwise(lap) != isClockwise {
					t.Errorf("%s races the wrong way round", drivers[i].name)
				}
			}
		})
	}
}

func TestEveryDriverLapsSeededCircuits(t *testing.T) {
	for seed := range uint64(50) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { checkAllDrivers(t, courseOn(race.Circuit(seed))) })
	}
}

func TestTheCheckerRefusesShortCuts(t *testing.T) {
	course := courseOn(race.Circuit(1))
	lap := must(course.LineOfSight(race.Race{}))
	out := lap.Poses[:lap.Frames/2]
	back := slices.Clone(out)
	slices.Reverse(back)
	for name, poses := range map[string][]race.Pose{
		"half a lap": out, "there and back": slices.Concat(out, back), "two laps": slices.Concat(lap.Poses, lap.Poses),
	} {
		if checkWholeCircuit(course.Track(), &race.Lap{Poses: poses, Frames: len(poses) - 1}) == nil {
			t.Errorf("%s passes for a lap", name)
		}
	}
}

func TestIstanbulParkHasThePapersShape(t *testing.T) {
	laps := checkAllDrivers(t, courseOn(must(published(t, istanbulPark))))
	for i, lap := range laps {
		t.Logf("%-13s %.2f s, %4d of %4d waypoints, %5d expanded, %5.1f rad, %.0f px",
			drivers[i].name, lap.Seconds(), len(lap.Waypoints), lap.Unpruned, lap.Expanded, lap.Steering, lap.Distance)
	}
	if sight := laps[1]; 100*len(sight.Waypoints) > 5*sight.Unpruned {
		t.Errorf("line of sight keeps %d of %d waypoints", len(sight.Waypoints), sight.Unpruned)
	}
	if times := []float64{laps[1].Seconds(), laps[2].Seconds(), laps[3].Seconds()}; slices.Max(times) > 1.1*slices.Min(times) {
		t.Errorf("the paper's drivers take %v s", times)
	}
	if !slices.Equal(laps[1].Poses, laps[4].Poses) {
		t.Error("with no obstacles, hybrid differs from line of sight")
	}
}

func TestSettings(t *testing.T) {
	track := race.Circuit(3)
	usual := must(courseOn(track).LineOfSight(race.Race{}))
	for i, settings := range []race.Settings{{Reverse: true}, {Cell: 2}, {Cell: 7, Reverse: true}, {Cell: race.MaxCell}, {}, {}} {
		beside := placeOf(usual.Poses[usual.Frames*(i+1)/7]).pixel()
		settings.Start = &beside
		course := must(race.NewCourse(track, settings, nil))
		if line := course.StartLine(); middleOf(line.Centre).distance(middleOf(beside)) > 24 {
			t.Errorf("the start line is at %v, not by %v", line.Centre, beside)
		}
		if lap := checkAllDrivers(t, course)[0]; (clockwise(lap) != clockwise(usual)) != settings.Reverse {
			t.Errorf("%+v races the wrong way round", settings)
		}
	}
	checkAllDrivers(t, must(race.NewCourse(track, race.Settings{Start: &search.Point{}}, nil)))
	for _, settings := range []race.Settings{{Cell: -1}, {Cell: race.MaxCell + 1}, {Start: &search.Point{X: race.Width}}} {
		if _, err := race.NewCourse(track, settings, nil); err == nil {
			t.Errorf("%+v is accepted", settings)
		}
	}
}

func TestFeelersGiveUpWithAPlace(t *testing.T) {
	course := courseOn(race.Circuit(2))
	failures := 0
	for _, probe := range []int{1, 4, 60, 120, race.MaxProbe} {
		lap := must(course.Feelers(race.Race{}, probe))
		if lap.Finished {
			continue
		}
		if failures++; lap.Failure == "" || !course.Track().Passable(lap.Place) || lap.Seconds() > 60 {
			t.Errorf("probe %d: %q at %v after %.0f s", probe, lap.Failure, lap.Place, lap.Seconds())
		}
	}
	if failures == 0 {
		t.Error("no probe distance is bad enough to fail")
	}
}

func TestWatchingChangesNothing(t *testing.T) {
	course := courseOn(race.Circuit(4))
	obstacles := must(course.Scatter(3, 1))
	columns, rows, side := course.Grid()
	for _, driver := range drivers {
		plain := must(driver.drive(course, race.Race{Obstacles: obstacles}))
		watched := must(driver.drive(course, race.Race{Obstacles: obstacles, Watch: true}))
		if casts := driver.name == "feelers" || driver.name == "hybrid"; casts != (len(watched.Rays) > 0) {
			t.Errorf("%s has %d rays", driver.name, len(watched.Rays))
		}
		expanded := 0
		for i := 0; watched.Trace != nil && i < len(watched.Trace.Events); i++ {
			event := watched.Trace.Events[i]
			if p := (search.Point{X: event.Cell() % columns * side, Y: event.Cell() / columns * side}); event.Cell() >= columns*rows || !course.Track().Passable(p) {
				t.Fatalf("%s searches %v, off the road", driver.name, p)
			}
			if event.Kind() == search.Expanded {
				expanded++
			}
		}
		if watched.Rays, watched.Trace = nil, nil; !reflect.DeepEqual(plain, watched) || expanded != plain.Expanded {
			t.Errorf("%s differs when watched", driver.name)
		}
	}
}

func TestCheckpointCancels(t *testing.T) {
	errStop := errors.New("stop")
	stop := func(int, int) error { return errStop }
	track := race.Circuit(5)
	if _, err := race.NewCourse(track, race.Settings{}, stop); !errors.Is(err, errStop) {
		t.Errorf("NewCourse: %v", err)
	}
	course := courseOn(track)
	for _, driver := range drivers {
		if _, err := driver.drive(course, race.Race{Checkpoint: stop}); !errors.Is(err, errStop) {
			t.Errorf("%s: %v", driver.name, err)
		}
	}
	checkAllDrivers(t, course)
}

// Links replay races, so these sums must never change.
func TestRacesAreTheSameEverywhere(t *testing.T) {
	square := []search.Point{{X: 100, Y: 100}, {X: 900, Y: 150}, {X: 700, Y: 600}, {X: 150, Y: 500}, {X: 100, Y: 110}}
	for _, c := range []struct {
		name  string
		track func(*testing.T) *race.Track
		want  uint64
	}{
		{"seed", func(*testing.T) *race.Track { return race.Circuit(math.MaxUint64) }, 0xca97bd2ca59d7311},
		{"curve", func(*testing.T) *race.Track { return must(race.FromCurve(square)) }, 0x587db617ea8cd526},
		{"GeoJSON", func(t *testing.T) *race.Track { return must(published(t, istanbulPark)) }, 0x534185bc8d3910ef},
		{"CSV", func(t *testing.T) *race.Track { return must(published(t, "Spa.csv")) }, 0xf13bf935a584c9f0},
		{"image", func(t *testing.T) *race.Track { return must(published(t, "Silverstone_map.png")) }, 0x4164283f0a2da18c},
	} {
		t.Run(c.name, func(t *testing.T) {
			course, sum := courseOn(c.track(t)), fnv.New64a()
			sum.Write(course.Track().Road)
			sum.Write(fmt.Appendf(nil, "%#v", course.Track().Fit.MetresPerPixel))
			for _, driver := range drivers {
				lap := must(driver.drive(course, race.Race{Obstacles: must(course.Scatter(3, 7))}))
				sum.Write(fmt.Appendln(nil, lap.Poses, lap.Collisions, lap.Expanded, lap.Steering, lap.Distance))
			}
			if sum.Sum64() != c.want {
				t.Errorf("the sum is %#x, not %#x", sum.Sum64(), c.want)
			}
		})
	}
}

func BenchmarkBuildAndRace(b *testing.B) {
	for b.Loop() {
		course := courseOn(must(published(b, istanbulPark)))
		for _, driver := range drivers {
			must(driver.drive(course, race.Race{}))
		}
	}
}

func BenchmarkRaceAgain(b *testing.B) {
	course := courseOn(must(published(b, istanbulPark)))
	again := race.Race{Obstacles: must(course.Scatter(3, 1))}
	for b.Loop() {
		for _, driver := range drivers {
			must(driver.drive(course, again))
		}
	}
}
