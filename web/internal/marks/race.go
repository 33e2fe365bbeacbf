package marks

import (
	"cmp"
	"slices"
	"strconv"

	"switchback/core/search"
	"switchback/web/internal/scene"
)

// drawRace draws all that lies on top of a track.
func (p *pane) drawRace() {
	sc, view := p.scene, p.scene.Scenario.View
	if sc.Circuit == nil {
		return
	}
	cars := slices.Clone(p.runs)
	if sc.Person != nil {
		cars = append(cars, &sc.Person.Run)
	}
	p.drawStartLine()
	if !view.HideTrails {
		for _, car := range byDash(cars) {
			p.drawTrail(car)
		}
	}
	for _, car := range cars {
		if !view.HideWaypoints && car.Player != nil && car.Player.Finished() {
			p.drawWaypoints(car)
		}
	}
	p.drawObstacles(cars)
	for _, car := range cars {
		p.drawHits(car)
		if !view.HideFeelers {
			p.drawRays(car)
		}
	}
	slices.SortStableFunc(cars, func(a, b *scene.Run) int { return cmp.Compare(b.Cost, a.Cost) })
	for _, car := range cars { // the slowest go underneath
		p.drawCar(car)
	}
	p.drawCarTags(cars)
	p.drawCountdown()
}

// drawStartLine is chequered, with an arrow for the direction of racing.
func (p *pane) drawStartLine() {
	start := p.scene.Circuit.Start
	ink, paper := p.theme.Ink, p.theme.Paper
	chequer := func(surface Surface, from, to scene.Vec, width float64) {
		var path Path
		path.Line(from, to)
		surface.Stroke(&path, Line{Ink: opaque(ink), Width: width + 2, Flat: true})
		surface.Stroke(&path, Line{Ink: opaque(paper), Width: width, Dashes: []float64{1, 1}, Flat: true})
	}
	p.Begin(Key{Name: "start", Meaning: "Start and finish", Sample: func(surface Surface, at scene.Vec) {
		chequer(surface, moved(at, -10, 0), moved(at, 10, 0), 4)
	}})
	chequer(p.Surface, p.project(middleOf(start.Left)), p.project(middleOf(start.Right)), max(4*p.lens.Scale, 3.5))

	var arrow Path
	for _, corner := range []scene.Vec{{X: 26, Y: -6}, {X: 33}, {X: 26, Y: 6}} {
		arrow.lineTo(p.project(middleOf(start.Centre).Ahead(start.Heading, corner)))
	}
	p.Stroke(&arrow, solid(p.theme.Kerb, max(2*p.lens.Scale, 1.5)))
}

// drawWaypoints rings those of a pruned path. Where every cell is one, they are specks.
func (p *pane) drawWaypoints(car *scene.Run) {
	path := p.kept(waypoints, car, 0, func(path *Path) {
		for _, waypoint := range car.Path {
			path.dot(p.project(middleOf(waypoint)))
		}
	})
	colour, paper := car.Pen.In(p.theme), p.theme.Paper
	if len(car.Path) == car.Lap.Unpruned {
		p.Begin(discKey("plan", "Cell of a plan", 1.5, opaque(colour)))
		p.Stroke(path, solid(colour, min(max(1.3*p.lens.Scale, 1), 4)))
		return
	}
	width := min(max(14*p.lens.Scale, 3.5), 7)
	rings := func(surface Surface, dots *Path) {
		surface.Stroke(dots, solid(colour, width))
		surface.Stroke(dots, solid(paper, width/2))
	}
	p.Begin(Key{Name: "waypoints", Meaning: "Waypoint", Sample: func(surface Surface, at scene.Vec) {
		var dot Path
		dot.dot(at)
		rings(surface, &dot)
	}})
	rings(p.Surface, path)
}

// drawObstacles gives one that has been hit the colour of alarm.
func (p *pane) drawObstacles(cars []*scene.Run) {
	frame := p.scene.Frame()
	hit := map[int]bool{}
	for _, car := range cars {
		for _, collision := range car.Lap.Collisions {
			if float64(collision.Frame) <= frame {
				hit[int(collision.Obstacle)] = true
			}
		}
	}
	for i, obstacle := range p.scene.Circuit.Obstacles {
		at := p.project(middleOf(search.Point{X: obstacle.X, Y: obstacle.Y}))
		radius := float64(obstacle.Radius) * p.lens.Scale
		ink := opaque(p.theme.Ink)
		switch {
		case float64(obstacle.Frame) > frame:
			ink.Opacity = 0.2
			p.Begin(discKey("coming", "Obstacle still to come", 5, ink))
		case hit[i]:
			ink.Colour = p.theme.Alarm
			p.Begin(discKey("struck", "Obstacle that has been hit", 5, ink))
			p.Disc(at, radius+2*p.crossArm(), Ink{Colour: ink.Colour, Opacity: 0.25})
		default:
			p.Begin(discKey("obstacle", "Obstacle", 5, ink))
		}
		p.Disc(at, radius+1, Ink{Colour: p.theme.Paper, Opacity: ink.Opacity})
		p.Disc(at, radius, ink)
	}
}

func (p *pane) crossArm() float64 { return min(max(8*p.lens.Scale, 2), 4) }

// drawHits marks with a cross where the car was at each of its collisions so far.
func (p *pane) drawHits(car *scene.Run) {
	arm, colour, paper := p.crossArm(), car.Pen.In(p.theme), p.theme.Paper
	crosses := func(surface Surface, places ...scene.Vec) {
		var path Path
		for _, at := range places {
			path.Line(moved(at, -arm, -arm), moved(at, arm, arm))
			path.Line(moved(at, -arm, arm), moved(at, arm, -arm))
		}
		surface.Stroke(&path, solid(paper, 1.25*arm))
		surface.Stroke(&path, solid(colour, 0.625*arm))
	}
	var places []scene.Vec
	for _, collision := range car.Lap.Collisions {
		if float64(collision.Frame) <= p.scene.Frame() {
			at, _ := car.PoseAt(float64(collision.Frame))
			places = append(places, p.project(at))
		}
	}
	p.Begin(Key{Name: "hits", Meaning: "Hit by " + car.Label(), Sample: func(surface Surface, at scene.Vec) { crosses(surface, at) }})
	crosses(p.Surface, places...)
}

func (p *pane) drawCountdown() {
	count := p.scene.Countdown()
	if count == 0 {
		return
	}
	at := moved(p.lens.Pane.Centre(), 0, -70)
	p.Begin(Key{Name: "countdown"})
	p.Disc(at, 30, opaque(p.theme.Ink))
	p.Write(TextStyle{Ink: opaque(p.theme.Paper), Font: Font{Size: 32, Weight: 650}}, Label{Text: strconv.Itoa(count), At: at})
}
