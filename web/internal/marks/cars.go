package marks

import (
	"slices"
	"sort"

	"switchback/core/race"
	"switchback/web/internal/scene"
)

// drawTrail is the way that a car has come.
func (p *pane) drawTrail(car *scene.Run) {
	frame := p.scene.Frame()
	stride := max(1, int(2/p.lens.Scale))
	var path Path
	for i := 0; i < min(int(frame), len(car.Lap.Poses)); i += stride {
		at, _ := car.PoseAt(float64(i))
		path.lineTo(p.project(at))
	}
	if !path.Empty() {
		at, _ := car.PoseAt(frame)
		path.lineTo(p.project(at))
	}
	p.Begin(routeKey)
	p.Stroke(&path, PenLine(car.Pen, p.theme, min(max(1.6*p.lens.Scale, 1.5), 3)))
}

// drawRays shows what a car is feeling for in this frame.
func (p *pane) drawRays(car *scene.Run) {
	rays, now := car.Lap.Rays, int32(p.scene.Frame())
	from, _ := car.PoseAt(p.scene.Frame())
	first := sort.Search(len(rays), func(i int) bool { return rays[i].Frame >= now })
	var free, blocked Path
	for _, ray := range rays[first:] {
		if ray.Frame != now {
			break
		}
		path := &free
		if ray.Blocked {
			path = &blocked
		}
		path.Line(p.project(from), p.project(scene.Vec{X: float64(ray.X), Y: float64(ray.Y)}))
	}
	line := solid(car.Pen.In(p.theme), 1.2)
	p.Begin(lineKey("rays", "Probe", line))
	p.Stroke(&free, line)
	line.Colour = p.theme.Alarm
	p.Begin(lineKey("blocked", "Probe that is blocked", line))
	p.Stroke(&blocked, line)
}

func (p *pane) drawCar(car *scene.Run) {
	colour, paper := opaque(car.Pen.In(p.theme)), opaque(p.theme.Paper)
	draw := func(surface Surface, at scene.Vec, heading, scale float64) {
		length, width := race.CarLength*scale, race.CarWidth*scale
		surface.Fill(plate(at, length+2, width+2, 3*scale+1, heading), paper)
		surface.Fill(plate(at, length, width, 3*scale, heading), colour)
		windscreen := at.Ahead(heading, scene.Vec{X: 3 * scale})
		surface.Fill(plate(windscreen, 3*scale, 8*scale, scale, heading), paper)
	}
	p.Begin(Key{Name: "car", Meaning: "Car", Sample: func(surface Surface, at scene.Vec) { draw(surface, at, 0, 0.8) }})
	at, heading := car.PoseAt(p.scene.Frame())
	draw(p.Surface, p.project(at), heading, max(p.lens.Scale, 0.6))
}

// drawCarTags names the cars on a board above the track: beside them, names would hide the
// race. Only the user's own car has a tag that follows it.
func (p *pane) drawCarTags(cars []*scene.Run) {
	sc, view := p.scene, p.scene.Scenario.View
	var named []*scene.Run
	var texts []string
	var widths []float64
	for _, car := range sc.Cars() { // in the order of the results
		text := car.Label() + carStatus(sc, car)
		switch {
		case !slices.Contains(cars, car):
			continue
		case car.Player == nil:
			p.drawFollowingTag(text, car)
			continue
		case view.Embedded && view.Shows("summary"):
			continue // it has the names, and the stage may have no room
		case sc.Panes > 1:
			continue // the pane's title says it all
		}
		named = append(named, car)
		texts = append(texts, text)
		widths = append(widths, p.tagWidth(text))
	}
	for i, area := range p.lens.Board(widths, tagHeight) {
		p.drawTag(texts[i], area, named[i])
	}
}

func (p *pane) drawFollowingTag(text string, car *scene.Run) {
	at, _ := car.PoseAt(p.scene.Frame())
	at = moved(p.project(at), 0, max(22*p.lens.Scale, 14)+tagHeight/2)
	p.drawTag(text, placeTag(at, at, p.tagWidth(text), p.lens.Pane, nil, 0), car)
}

func carStatus(sc *scene.Scene, car *scene.Run) string {
	const remembered = race.FramesPerSecond // for how long a hit is called out
	frame, lap := sc.Frame(), car.Lap
	recent := func(c race.Collision) bool {
		age := int32(frame) - c.Frame
		return age >= 0 && age < remembered
	}
	switch {
	case lap.Finished && frame >= float64(lap.Frames):
		return " · " + scene.Ordinal(sc.Position(car))
	case lap.Failure != "" && frame >= float64(lap.Frames):
		return " · " + string(lap.Failure)
	case car.Player == nil && sc.Driving() && sc.Person.Car.WrongWay():
		return " · wrong way"
	case slices.ContainsFunc(lap.Collisions, recent):
		return " · hit!"
	}
	return ""
}
