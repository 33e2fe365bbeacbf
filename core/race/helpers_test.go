package race_test

import (
	"errors"
	"image"
	"image/color"
	"math"
	"path"
	"testing"

	"switchback/core/internal/shareddata"
	"switchback/core/mapfile"
	"switchback/core/race"
	"switchback/core/search"
)

const istanbulPark = "tr-2005.geojson"

var drivers = []struct {
	name  string
	drive func(*race.Course, race.Race) (*race.Lap, error)
}{
	{"waypoints", (*race.Course).Waypoints},
	{"line-of-sight", (*race.Course).LineOfSight},
	{"forward", (*race.Course).Forward},
	{"feelers", func(c *race.Course, r race.Race) (*race.Lap, error) { return c.Feelers(r, 0) }},
	{"hybrid", (*race.Course).Hybrid},
}

// must panics, which fails the test with a trace to the call.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func published(tb testing.TB, name string) (*race.Track, error) {
	data := shareddata.Read(tb, "tracks/"+name)
	switch path.Ext(name) {
	case ".csv":
		return mapfile.ReadCentreLine(data)
	case ".png":
		return mapfile.ReadTrackImage(data, nil, nil)
	}
	return mapfile.ReadGeoJSON(data)
}

func courseOn(track *race.Track) *race.Course {
	return must(race.NewCourse(track, race.Settings{}, nil))
}

// checkAllDrivers returns the laps, in the order of drivers.
func checkAllDrivers(t *testing.T, course *race.Course) (laps []*race.Lap) {
	t.Helper()
	for _, driver := range drivers {
		lap := must(driver.drive(course, race.Race{}))
		err := errors.Join(checkLap(course, lap), checkNoSkid(lap))
		if driver.name != "feelers" {
			err = errors.Join(err, checkBody(course.Track(), lap))
		}
		if err != nil {
			t.Errorf("%s: %v", driver.name, err)
		}
		laps = append(laps, lap)
	}
	return laps
}

func checkFault(t *testing.T, err error, reason race.Reason, near place, within float64) {
	t.Helper()
	fault, ok := errors.AsType[*race.Fault](err)
	if !ok || fault.Reason != reason || middleOf(fault.Place).distance(near) > within {
		t.Fatalf("got %v, want a track that %s near %v", err, reason, near)
	}
	if len(fault.Track.Road) != fault.Track.Width*fault.Track.Height || len(fault.Track.Road) == 0 {
		t.Error("the fault has no track to draw")
	}
}

// traced samples a curve from 0 to so many turns.
func traced(turns float64, curve func(angle float64) place) (points []search.Point) {
	for step := range int(400*turns) + 1 {
		points = append(points, curve(2*math.Pi*float64(step)/400).pixel())
	}
	return points
}

func oval(angle float64) place  { return place{400 + 300*math.Cos(angle), 250 + 170*math.Sin(angle)} }
func eight(angle float64) place { return place{400 + 300*math.Cos(angle), 250 + 170*math.Sin(2*angle)} }

// canvas is 800 × 500.
type canvas struct{ *image.NRGBA }

func newCanvas(background color.NRGBA) canvas {
	c := canvas{image.NewNRGBA(image.Rect(0, 0, 800, 500))}
	for i := range 800 * 500 {
		c.SetNRGBA(i%800, i/800, background)
	}
	return c
}

func (c canvas) dot(p search.Point, radius int, ink color.NRGBA) {
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			if x*x+y*y <= radius*radius {
				c.SetNRGBA(p.X+x, p.Y+y, ink)
			}
		}
	}
}

func (c canvas) stroke(points []search.Point, width int, ink color.NRGBA) canvas {
	for i, p := range points[1:] {
		from := points[i]
		steps := 1 + int(middleOf(from).distance(middleOf(p)))/2
		for step := range steps + 1 {
			c.dot(search.Point{X: from.X + (p.X-from.X)*step/steps, Y: from.Y + (p.Y-from.Y)*step/steps}, width/2, ink)
		}
	}
	return c
}

func (c canvas) track() (*race.Track, error) { return race.FromImage(c.NRGBA, nil, nil) }

var (
	white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	black = color.NRGBA{A: 255}
	green = color.NRGBA{R: 60, G: 140, B: 70, A: 255}
	grey  = color.NRGBA{R: 100, G: 100, B: 105, A: 255}
)

func blackOval() canvas { return newCanvas(white).stroke(traced(1, oval), 44, black) }
