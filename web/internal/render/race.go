//go:build js

package render

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"switchback/core/race"
	"switchback/core/search"
	"switchback/web/internal/scene"
)

func pixel(p search.Point) scene.Vec { return scene.Vec{X: float64(p.X) + 0.5, Y: float64(p.Y) + 0.5} }

// drawRace draws all that lies on top of a track.
func (s *Stage) drawRace(sc *scene.Scene, lens scene.Lens, runs []int) {
	if sc.Circuit == nil {
		return
	}
	var cars []*scene.Run
	for _, i := range runs {
		cars = append(cars, sc.Runs[i])
	}
	if sc.Person != nil {
		cars = append(cars, &sc.Person.Run)
	}
	options, frame := sc.Scenario.View, sc.Frame()
	s.drawStartLine(sc.Circuit.Start, lens)
	if !options.HideTrails {
		s.drawTrails(lens, cars, frame)
	}
	for _, car := range cars {
		if !options.HideWaypoints && car.Player != nil && car.Player.Finished() {
			s.drawWaypoints(sc, lens, car)
		}
	}
	s.drawObstacles(sc, lens, cars)
	for _, car := range cars {
		if !options.HideFeelers {
			s.drawRays(lens, car, frame)
		}
	}
	// The slowest go underneath.
	for _, car := range slices.SortedStableFunc(slices.Values(cars), func(a, b *scene.Run) int { return cmp.Compare(b.Cost, a.Cost) }) {
		s.drawCar(lens, car, frame)
	}
	s.drawCarTags(sc, lens, cars)
	if count := sc.Countdown(); count > 0 {
		at := lens.Pane.Centre()
		at.Y -= 70
		s.ink.disc(at, 30, s.ink.theme.Ink)
		s.ink.heading(strconv.Itoa(count), at, s.ink.theme.Paper)
	}
}

// drawStartLine is chequered, with an arrow for the direction of racing.
func (s *Stage) drawStartLine(start race.StartLine, lens scene.Lens) {
	var line, arrow outline
	line.line(lens.Project(pixel(start.Left), 0), lens.Project(pixel(start.Right), 0))
	width, path := max(4*lens.Scale, 3.5), line.path()
	s.ink.strokeFlat(path, s.ink.theme.Ink, width+2, nil)
	s.ink.strokeFlat(path, s.ink.theme.Paper, width, []float64{1, 1})
	for i, corner := range []scene.Vec{{X: 26, Y: -6}, {X: 33}, {X: 26, Y: 6}} {
		arrow.add("ML"[min(i, 1)], lens.Project(pixel(start.Centre).Ahead(start.Heading, corner), 0))
	}
	s.ink.stroke(arrow.path(), s.ink.theme.Kerb, max(2*lens.Scale, 1.5), nil)
}

// drawTrails puts short dashes over long ones, so that trails which coincide all show.
func (s *Stage) drawTrails(lens scene.Lens, cars []*scene.Run, frame float64) {
	for _, car := range byDash(cars) {
		var trail outline
		stride := max(1, int(2/lens.Scale))
		for i := 0; i < min(int(frame), len(car.Lap.Poses)); i += stride {
			at, _ := car.PoseAt(float64(i))
			trail.add("ML"[min(i, 1)], lens.Project(at, 0))
		}
		if at, _ := car.PoseAt(frame); trail != nil {
			trail.add('L', lens.Project(at, 0))
		}
		s.ink.stroke(trail.path(), car.Pen.In(s.ink.theme), min(max(1.6*lens.Scale, 1.5), 3), car.Pen.Dashes)
	}
}

// drawWaypoints rings those of a pruned path. Where every cell is one, they are specks.
func (s *Stage) drawWaypoints(sc *scene.Scene, lens scene.Lens, car *scene.Run) {
	path := s.routes.get(routeKey{car, lens, sc.World, jumpPoints, 0}, func() (dots outline) {
		for _, p := range car.Path {
			dots.dot(lens.Project(pixel(p), 0))
		}
		return dots
	})
	colour := car.Pen.In(s.ink.theme)
	if len(car.Path) == car.Lap.Unpruned {
		s.ink.stroke(path, colour, min(max(1.3*lens.Scale, 1), 4), nil)
		return
	}
	ring := min(max(14*lens.Scale, 3.5), 7)
	s.ink.stroke(path, colour, ring, nil)
	s.ink.stroke(path, s.ink.theme.Paper, ring/2, nil)
}

// drawObstacles fills one that has been hit with the colour of alarm, and marks each hit with
// a cross in the car's colour.
func (s *Stage) drawObstacles(sc *scene.Scene, lens scene.Lens, cars []*scene.Run) {
	theme, frame, hit := s.ink.theme, sc.Frame(), map[int32]bool{}
	arm := min(max(8*lens.Scale, 2), 4) // of a cross
	for _, car := range cars {
		var crosses outline
		for _, collision := range car.Lap.Collisions {
			if float64(collision.Frame) <= frame {
				at, _ := car.PoseAt(float64(collision.Frame))
				at, hit[collision.Obstacle] = lens.Project(at, 0), true
				crosses.line(scene.Vec{X: at.X - arm, Y: at.Y - arm}, scene.Vec{X: at.X + arm, Y: at.Y + arm})
				crosses.line(scene.Vec{X: at.X - arm, Y: at.Y + arm}, scene.Vec{X: at.X + arm, Y: at.Y - arm})
			}
		}
		if crosses != nil {
			path := crosses.path()
			s.ink.stroke(path, theme.Paper, 1.25*arm, nil)
			s.ink.stroke(path, car.Pen.In(theme), 0.625*arm, nil)
		}
	}
	for i, obstacle := range sc.Circuit.Obstacles {
		at, radius, colour := lens.Project(pixel(search.Point{X: obstacle.X, Y: obstacle.Y}), 0), float64(obstacle.Radius)*lens.Scale, theme.Ink
		if float64(obstacle.Frame) > frame {
			s.ink.SetGlobalAlpha(0.2) // it is still to come
		} else if hit[int32(i)] {
			colour = theme.Alarm
			s.ink.SetGlobalAlpha(0.25)
			s.ink.disc(at, radius+2*arm, colour)
			s.ink.SetGlobalAlpha(1)
		}
		s.ink.disc(at, radius+1, theme.Paper)
		s.ink.disc(at, radius, colour)
		s.ink.SetGlobalAlpha(1)
	}
}

func (s *Stage) drawRays(lens scene.Lens, car *scene.Run, frame float64) {
	rays, now := car.Lap.Rays, int32(frame)
	from, _ := car.PoseAt(frame)
	var open, blocked outline
	for i := sort.Search(len(rays), func(i int) bool { return rays[i].Frame >= now }); i < len(rays) && rays[i].Frame == now; i++ {
		lines, end := &open, lens.Project(scene.Vec{X: float64(rays[i].X), Y: float64(rays[i].Y)}, 0)
		if rays[i].Blocked {
			lines = &blocked
		}
		lines.line(lens.Project(from, 0), end)
	}
	if open != nil || blocked != nil {
		s.ink.stroke(open.path(), car.Pen.In(s.ink.theme), 1.2, nil)
		s.ink.stroke(blocked.path(), s.ink.theme.Alarm, 1.2, nil)
	}
}

func (s *Stage) drawCar(lens scene.Lens, car *scene.Run, frame float64) {
	at, heading := car.PoseAt(frame)
	at, scale := lens.Project(at, 0), max(lens.Scale, 0.6)
	s.ink.Save()
	defer s.ink.Restore()
	s.ink.Translate(at.X, at.Y)
	s.ink.Rotate(heading)
	s.ink.Scale(scale, scale)
	body := scene.Rect{X: -race.CarLength / 2, Y: -race.CarWidth / 2, Width: race.CarLength, Height: race.CarWidth}
	rim := 1 / scale
	s.ink.plate(scene.Rect{X: body.X - rim, Y: body.Y - rim, Width: body.Width + 2*rim, Height: body.Height + 2*rim}, 3+rim, s.ink.theme.Paper)
	s.ink.plate(body, 3, car.Pen.In(s.ink.theme))
	s.ink.plate(scene.Rect{X: 1.5, Y: -4, Width: 3, Height: 8}, 1, s.ink.theme.Paper) // the windscreen
}

// drawCarTags names the cars on a board above the track: beside them, names would hide the
// race. Only the user's own car has a tag that follows it.
func (s *Stage) drawCarTags(sc *scene.Scene, lens scene.Lens, cars []*scene.Run) {
	var named []*scene.Run
	var texts []string
	var widths []float64
	for _, car := range sc.Cars() { // in the order of the results
		if !slices.Contains(cars, car) {
			continue
		}
		text := car.Label() + carStatus(sc, car, sc.Frame())
		if car.Player == nil {
			at, _ := car.PoseAt(sc.Frame())
			at = lens.Project(at, 0)
			at.Y += max(22*lens.Scale, 14) + tagHeight/2
			s.ink.tag(text, placeTag(at, at, s.ink.tagWidth(text), lens.Pane, nil, 0), car.Pen.In(s.ink.theme))
			continue
		}
		if view := sc.Scenario.View; view.Embedded && view.Shows("summary") {
			continue // it has the names, and the stage may have no room
		}
		if sc.Panes > 1 { // the pane has the name
			text = strings.TrimPrefix(text[len(car.Label()):], " · ")
		}
		if text != "" {
			named, texts, widths = append(named, car), append(texts, text), append(widths, s.ink.tagWidth(text))
		}
	}
	for i, plate := range lens.Board(widths, tagHeight) {
		s.ink.tag(texts[i], plate, named[i].Pen.In(s.ink.theme))
	}
}

func carStatus(sc *scene.Scene, car *scene.Run, frame float64) string {
	const remembered = race.FramesPerSecond // for how long a hit is called out
	switch lap := car.Lap; {
	case lap.Finished && frame >= float64(lap.Frames):
		return " · " + scene.Ordinal(sc.Position(car))
	case lap.Failure != "" && frame >= float64(lap.Frames):
		return " · " + string(lap.Failure)
	case car.Player == nil && sc.Driving() && sc.Person.Car.WrongWay():
		return " · wrong way"
	case slices.ContainsFunc(lap.Collisions, func(c race.Collision) bool { return uint32(int32(frame)-c.Frame) < remembered }):
		return " · hit!"
	}
	return ""
}
