//go:build js

package render

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"syscall/js"

	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

// drawMarks draws all that lies on top of the map. It is the same in 2D and in 3D.
func (s *Stage) drawMarks(sc *scene.Scene, lens scene.Lens, runs []int) {
	if sc.World.Track != nil {
		s.drawRace(sc, lens, runs)
		s.drawCursor(sc, lens)
		return
	}
	width := min(max(lens.Scale*0.5, 2.25), 4)
	if sc.Stale {
		s.ink.SetGlobalAlpha(0.55)
	}
	for _, i := range runs {
		if sc.Runs[i].Algorithm.Jumps && sc.World.Voxels == nil {
			s.drawJumps(sc, lens, sc.Runs[i])
		}
	}
	if run := explained(sc, runs); run != nil {
		s.drawNumbers(sc, lens, run)
		s.drawStep(sc, lens, run)
	}
	s.drawBest(sc, lens, runs)
	s.drawRoutes(sc, lens, runs, width)
	s.ink.SetGlobalAlpha(1)
	s.drawGuards(sc, lens)
	s.drawCursor(sc, lens)
	if sc.InVolume() && !sc.Flying {
		s.drawPlumbLine(lens, sc.From)
		s.drawPlumbLine(lens, sc.To)
	}
	s.drawEndpoint(sc, lens, sc.From, "S", false)
	s.drawEndpoint(sc, lens, sc.To, "G", true)
	s.drawAgents(sc, lens, runs)
}

// drawTitle names a pane, just above its map.
func (s *Stage) drawTitle(run *scene.Run, lens scene.Lens) {
	title := run.Label()
	if s.ink.tagWidth(title) > lens.Pane.Width {
		title = run.Algorithm.Title + "…"
	}
	top, width := lens.Pane.Y, s.ink.tagWidth(title)
	if !lens.Blocks {
		top = min(max(top, lens.Project(scene.Vec{}, 0).Y-6), lens.Pane.Centre().Y)
	}
	s.ink.tag(title, scene.Rect{X: lens.Pane.Centre().X - width/2, Y: top - tagHeight, Width: width, Height: tagHeight}, run.Pen.In(s.ink.theme))
}

// drawRoutes puts short dashes over long ones, so that routes which coincide all show.
// Where a route passes behind higher ground, it is faint.
func (s *Stage) drawRoutes(sc *scene.Scene, lens scene.Lens, runs []int, width float64) {
	shown := byDash(slices.DeleteFunc(sc.ByArrival(runs), func(run *scene.Run) bool { return !run.Player.Finished() }))
	alpha := s.ink.GlobalAlpha()
	pass := func(part routePart, opacity float64, stroke func(path js.Value, pen paint.Pen)) {
		s.ink.SetGlobalAlpha(alpha * opacity)
		for _, run := range shown {
			draw := sc.Draw(run)
			stroke(s.routes.get(routeKey{run, lens, sc.World, part, draw}, func() outline {
				if sc.World.Voxels != nil {
					return traceInVolume(sc.World.Voxels, lens, run, part)
				}
				return trace(sc.World, lens, sc.Route(run, draw), part)
			}), run.Pen)
		}
	}
	line := func(path js.Value, pen paint.Pen) { s.ink.stroke(path, pen.In(s.ink.theme), width, pen.Dashes) }
	if sc.World.Voxels != nil {
		pass(wholeRoute, 0.55, line)
	} else if lens.Blocks {
		pass(wholeRoute, 0.22, line)
	}
	pass(routeInSight, 0.8, func(path js.Value, _ paint.Pen) { s.ink.stroke(path, s.ink.theme.Paper, width+3, nil) })
	pass(routeInSight, 1, line)
}

// byDash returns the runs with the longest dashes first.
func byDash(runs []*scene.Run) []*scene.Run {
	dash := func(run *scene.Run) float64 { return append(slices.Clip(run.Pen.Dashes), math.Inf(1))[0] }
	runs = slices.Clone(runs)
	slices.SortStableFunc(runs, func(a, b *scene.Run) int { return cmp.Compare(dash(b), dash(a)) })
	return runs
}

// trace outlines a path, without the points that would move the line by under a pixel
// and the parts that are far outside the pane.
func trace(world scenario.World, lens scene.Lens, path []search.Point, part routePart) (o outline) {
	var last scene.Vec
	margin, broken := lens.Pane.Width+lens.Pane.Height, true
	for i, p := range path {
		at := lens.Locate(world, p)
		move, fromCentre := at.Minus(last), at.Minus(lens.Pane.Centre())
		switch step := math.Abs(move.X) + math.Abs(move.Y); {
		case step < 1 && i > 0 && i < len(path)-1:
			continue
		case part == routeInSight && lens.Blocks && lens.Hides(world, p):
			broken = true
		case broken || math.Abs(fromCentre.X)+math.Abs(fromCentre.Y) > margin+step:
			o.add('M', at)
			broken = false
		default:
			o.add('L', at)
		}
		last = at
	}
	return o
}

func (s *Stage) drawEndpoint(sc *scene.Scene, lens scene.Lens, p search.Point, letter string, filled bool) {
	theme, at := s.ink.theme, lens.Locate(sc.World, p)
	if !lens.Blocks && lens.Scale >= scene.KeyScale && lens.Scale < scene.NumberScale {
		at.Y += 0.2 * lens.Scale // clear of the cell's number
	}
	if !lens.Blocks && p.Z != lens.Layer {
		s.ink.SetGlobalAlpha(0.55)
		defer s.ink.SetGlobalAlpha(1)
	}
	s.ink.disc(at, 11.5, theme.Paper)
	s.ink.disc(at, 10, theme.Ink)
	colour := theme.Paper
	if !filled {
		s.ink.disc(at, 8, theme.Paper)
		colour = theme.Ink
	}
	s.ink.text(letter, at, "center", colour)
}

// drawAgents shows each agent under way, and lines up those that have arrived beside the
// goal in their order of arrival.
func (s *Stage) drawAgents(sc *scene.Scene, lens scene.Lens, runs []int) {
	cost, started := sc.Timeline.Travelled()
	if !started || sc.Stale {
		return
	}
	var plates []scene.Rect
	for _, run := range sc.ByArrival(runs) {
		point, share := run.Progress(cost)
		at := lens.Locate(sc.World, run.Path[point])
		text, colour, below := run.Label(), run.Pen.In(s.ink.theme), 0
		if sc.Panes > 1 {
			text = "" // the pane has the name
		}
		if point < len(run.Path)-1 {
			if at = at.Toward(lens.Locate(sc.World, run.Path[point+1]), share); sc.InVolume() {
				at = lens.Place(run.PlaceAt(cost))
			}
			s.ink.disc(at, 8, s.ink.theme.Paper)
			s.ink.disc(at, 6, colour)
		} else {
			text, below = sc.Place(run)+" "+text, len(runs)-len(plates)-1
		}
		if text = strings.TrimSpace(text); at != scene.Behind && len(sc.Runs) > 1 && text != "" && !sc.Cramped() {
			plates = append(plates, placeTag(at, lens.Locate(sc.World, sc.From), s.ink.tagWidth(text), lens.Pane, plates, below))
			s.ink.tag(text, plates[len(plates)-1], colour)
		}
	}
}

// placeTag finds room beside a point: on the side away from the start if the pane allows,
// so as not to cover the route, clear of other tags, and with room for some more below.
func placeTag(at, start scene.Vec, width float64, pane scene.Rect, taken []scene.Rect, below int) scene.Rect {
	const offset, pitch = 15, tagHeight + 2
	plate := scene.Rect{X: at.X + offset, Y: at.Y - tagHeight/2, Width: width, Height: tagHeight}
	if plate.X+width > pane.X+pane.Width || at.X < start.X && at.X-offset-width > pane.X {
		plate.X = at.X - offset - width
	}
	if bottom := pane.Y + pane.Height; at.Y < bottom {
		plate.Y = min(plate.Y, bottom-pitch*float64(below+1))
	}
	for range taken {
		for _, other := range taken {
			if math.Abs(plate.Y-other.Y) < pitch-0.01 && plate.X < other.X+other.Width && other.X < plate.X+width {
				plate.Y = other.Y + pitch
			}
		}
	}
	return plate
}

func (s *Stage) drawCursor(sc *scene.Scene, lens scene.Lens) {
	if sc.Cursor == nil || lens.Locate(sc.World, *sc.Cursor) == scene.Behind {
		return
	}
	// A square round the cell, or a circle the size of the brush.
	corners, radius := 4, math.Sqrt2*max(0.5, 3/lens.Scale)
	if sc.BrushRadius > 0 {
		corners, radius = 40, float64(sc.BrushRadius)+0.5
	}
	var ring outline
	for i := range corners + 1 {
		sin, cos := math.Sincos(math.Pi/4 + 2*math.Pi*float64(i)/float64(corners))
		at := scene.Vec{X: float64(sc.Cursor.X) + 0.5 + radius*cos, Y: float64(sc.Cursor.Y) + 0.5 + radius*sin}
		ring.add("ML"[min(i, 1)], lens.Project(at, scene.Top(sc.World, *sc.Cursor)))
	}
	path := ring.path()
	s.ink.stroke(path, s.ink.theme.Paper, 3, nil)
	s.ink.stroke(path, s.ink.theme.Ink, 1.25, nil)
}

type routeKey struct {
	run   *scene.Run
	lens  scene.Lens
	world scenario.World
	part  routePart
	stage int // the draw, or the events played
}

// routePart names one of a run's outlines.
type routePart uint8

const (
	wholeRoute routePart = iota
	routeInSight
	jumpLines
	jumpPoints
	octreeCells
	bestRoute
)

// routeCache keeps an outline for as long as every frame uses it.
type routeCache struct{ last, current map[routeKey]js.Value }

func (c *routeCache) nextFrame() { c.last, c.current = c.current, map[routeKey]js.Value{} }

func (c *routeCache) get(key routeKey, build func() outline) js.Value {
	path, ok := c.last[key]
	if !ok {
		o := build()
		path = o.path()
	}
	c.current[key] = path
	return path
}
