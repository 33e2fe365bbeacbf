package race_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"testing"

	"switchback/core/race"
	"switchback/core/search"
)

func TestSuzukaCrossesItself(t *testing.T) {
	_, err := published(t, "Suzuka.csv")
	checkFault(t, err, race.Crosses, place{522, 368}, 5)
	if fault, _ := errors.AsType[*race.Fault](err); !strings.Contains(err.Error(), fault.Place.String()) {
		t.Errorf("%q does not name the place", err)
	}
}

func TestDrawnCurves(t *testing.T) {
	shaky := func(angle float64) place {
		p := oval(angle)
		return place{p.x + 3*math.Sin(90*angle) + angle, p.y + 3*math.Cos(131*angle)}
	}
	for name, points := range map[string][]search.Point{"exact": traced(1, oval), "short": traced(0.96, shaky), "overshot": traced(1.08, shaky)} {
		t.Run(name, func(t *testing.T) {
			track := must(race.FromCurve(points))
			for _, p := range points {
				if !track.Passable(p) {
					t.Fatalf("the road has moved off %v", p)
				}
			}
			checkAllDrivers(t, courseOn(track))
		})
	}
	_, err := race.FromCurve(traced(0.75, oval))
	checkFault(t, err, race.NotClosed, oval(1.5*math.Pi), 3)
	_, err = race.FromCurve(traced(1, eight))
	checkFault(t, err, race.Crosses, place{400, 250}, 6)
	_, err = race.FromCurve(traced(1, func(angle float64) place { return place{400 + 300*math.Cos(angle), 250 + 2*math.Sin(angle)} }))
	checkFault(t, err, race.TooNarrow, place{400, 250}, 330)
	for _, points := range [][]search.Point{nil, make([]search.Point, 5), {{X: 1}, {X: 500}, {Y: race.Height}}} {
		if _, err := race.FromCurve(points); err == nil {
			t.Errorf("%v makes a track", points)
		}
	}
}

func TestStretchesThatTouchAreWalledOff(t *testing.T) {
	waisted := func(angle float64) place {
		sin, cos := math.Sincos(angle)
		return place{640 + 500*cos, 390 + sin*(14+400*cos*cos)}
	}
	track := must(race.FromCurve(traced(1, waisted)))
	if track.Passable(search.Point{X: 640, Y: 390}) {
		t.Error("there is no wall at the waist")
	}
	checkAllDrivers(t, courseOn(track))
}

func TestCentreLinesAreFittedAndWidened(t *testing.T) {
	var points []race.CentrePoint
	for _, p := range traced(1, oval) {
		points = append(points, race.CentrePoint{East: 3 * float64(p.Y), North: 3 * float64(p.X), Width: 12})
	}
	track := must(race.FromCentreLine(points))
	if want := 1800.0 / (race.Width - 72); math.Abs(track.Fit.MetresPerPixel/want-1) > 0.02 || !strings.Contains(track.Fit.String(), "widened to 40 px") {
		t.Errorf("%v; want %.3g m a pixel", track.Fit, want)
	}
	if _, err := race.FromCentreLine(points[:300]); err == nil || !strings.Contains(err.Error(), string(race.NotClosed)) {
		t.Errorf("an open line: %v", err)
	}
	for _, points := range [][]race.CentrePoint{nil, make([]race.CentrePoint, 9), {{}, {East: 1}, {East: 2}}, {{}, {East: 1}, {North: math.NaN()}}} {
		if _, err := race.FromCentreLine(points); err == nil {
			t.Errorf("%v makes a track", points)
		}
	}
}

func TestImagesOfAnyColoursGiveTheSameTrack(t *testing.T) {
	ring, want := traced(1, oval), must(blackOval().track())
	scenic := newCanvas(green).stroke(ring, 52, white).stroke(ring, 44, grey)
	scenic.dot(search.Point{X: 400, Y: 250}, 60, grey)
	specked := blackOval()
	specked.dot(ring[50], 1, white)
	specked.dot(search.Point{X: 20, Y: 20}, 9, black)
	paletted := image.NewPaletted(image.Rect(0, 0, want.Width, want.Height), color.Palette{white, black})
	draw.Draw(paletted, paletted.Rect, blackOval().NRGBA, image.Point{}, draw.Src)
	moved := image.NewGray16(paletted.Rect.Add(image.Pt(7, -9)))
	draw.Draw(moved, moved.Rect, paletted, image.Point{}, draw.Src)
	for name, picture := range map[string]image.Image{
		"inverted":    newCanvas(black).stroke(ring, 44, white).NRGBA,
		"transparent": newCanvas(color.NRGBA{}).stroke(ring, 44, black).NRGBA,
		"edges only":  newCanvas(white).stroke(ring, 50, black).stroke(ring, 44, white).NRGBA,
		"scenic":      scenic.NRGBA, "specked": specked.NRGBA, "paletted": paletted, "moved": moved,
	} {
		for _, pick := range []*search.Point{nil, &ring[0]} {
			if track, err := race.FromImage(picture, pick, nil); err != nil || !bytes.Equal(track.Road, want.Road) {
				t.Errorf("%s, picked at %v, differs: %v", name, pick, err)
			}
		}
	}
	checkAllDrivers(t, courseOn(want))
}

func TestANarrowImageIsScaledUp(t *testing.T) {
	picture := newCanvas(white).stroke(traced(1, oval), 14, black)
	course := courseOn(must(picture.track()))
	fit := course.Track().Fit
	if fit.Scale < 2.5 || fit.Scale > 3.1 || !strings.Contains(fit.String(), "scaled up") {
		t.Errorf("%#v", fit)
	}
	for _, pose := range checkAllDrivers(t, course)[1].Poses {
		if p := fit.ImagePoint(placeOf(pose).pixel()); picture.NRGBAAt(p.X, p.Y) != black {
			t.Fatalf("%v is off the road in the image, at %v", pose, p)
		}
	}
}

func TestALapGoesRoundTheInfieldAndNotAnIsland(t *testing.T) {
	picture := blackOval()
	picture.dot(oval(math.Pi/2).pixel(), 45, black)
	picture.dot(oval(math.Pi/2).pixel(), 8, white)
	track, island := must(picture.track()), oval(math.Pi/2).pixel()
	for _, start := range []*search.Point{nil, &island} {
		course := must(race.NewCourse(track, race.Settings{Start: start}, nil))
		if err := checkLap(course, must(course.LineOfSight(race.Race{}))); err != nil {
			t.Error(err)
		}
	}
}

func TestFaultyImagesShowThePlace(t *testing.T) {
	line := func(x0, y0, x1, y1 int) []search.Point { return []search.Point{{X: x0, Y: y0}, {X: x1, Y: y1}} }
	open := func() canvas { return blackOval().stroke(line(400, 40, 400, 120), 10, white) }
	lollipop := open()
	lollipop.dot(search.Point{X: 400, Y: 420}, 65, black)
	lollipop.dot(search.Point{X: 400, Y: 420}, 20, white)
	for name, c := range map[string]struct {
		picture canvas
		reason  race.Reason
		near    place
		within  float64
	}{
		"gap":               {open(), race.NotClosed, place{400, 80}, 30},
		"gap and an island": {lollipop, race.NotClosed, place{400, 80}, 30},
		"pinch":             {blackOval().stroke(line(400, 40, 400, 85), 16, white), race.TooNarrow, place{400, 95}, 25},
		"figure of eight":   {newCanvas(white).stroke(traced(1, eight), 44, black), race.Forks, place{400, 250}, 25},
		"short cut":         {blackOval().stroke(line(400, 80, 400, 420), 8, black), race.Forks, place{400, 250}, 190},
		"pit lane":          {blackOval().stroke(line(200, 376, 600, 376), 24, black), race.Forks, place{400, 385}, 200},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := c.picture.track()
			checkFault(t, err, c.reason, c.near, c.within)
		})
	}
	for want, pick := range map[string]search.Point{"background": {X: 5, Y: 5}, "outside the image": {X: 800}, "not a closed loop": {X: 400, Y: 250}} {
		if _, err := race.FromImage(blackOval().NRGBA, &pick, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("picking %v: %v", pick, err)
		}
	}
	for want, picture := range map[string]image.Image{"one colour": newCanvas(green).NRGBA, "to a side": image.NewUniform(black)} {
		if _, err := race.FromImage(picture, nil, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzCurve(f *testing.F) {
	f.Add([]byte{20, 20, 200, 30, 190, 220, 30, 200, 20, 25})
	f.Fuzz(func(t *testing.T, data []byte) {
		var points []search.Point
		for ; len(data) >= 2; data = data[2:] {
			points = append(points, search.Point{X: 5 * int(data[0]), Y: 3 * int(data[1])})
		}
		track, err := race.FromCurve(points)
		if err != nil {
			return
		}
		course := courseOn(track)
		for _, driver := range drivers {
			if err := checkPhysics(track, must(driver.drive(course, race.Race{}))); err != nil {
				t.Error(driver.name, err)
			}
		}
	})
}
