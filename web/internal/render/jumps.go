//go:build js

package render

import (
	"syscall/js"

	"switchback/core/search"
	"switchback/web/internal/scene"
)

// jumpEvents is how far back jumps are drawn, which bounds the work of a frame.
const jumpEvents = 4000

// drawJumps draws the latest jumps of a jump point search, each from the node that was
// being expanded, and their jump points where a cell is too small to see.
func (s *Stage) drawJumps(sc *scene.Scene, lens scene.Lens, run *scene.Run) {
	const dotWidth = 4
	played := run.Player.Played()
	if _, travelling := sc.Timeline.Travelled(); travelling && len(played) > jumpEvents {
		return // at rest, a part of the jumps would pass for all of them
	}
	outlineOf := func(part routePart, add func(o *outline, from, bend, to scene.Vec)) js.Value {
		return s.routes.get(routeKey{run, lens, sc.World, part, len(played)}, func() (o outline) {
			width, _ := sc.World.Size()
			var from *search.Point
			for _, event := range played[max(0, len(played)-jumpEvents):] {
				p := search.Point{X: event.Cell() % width, Y: event.Cell() / width}
				if event.Kind() == search.Expanded {
					from = &p
				} else if from != nil && p != sc.From {
					add(&o, lens.Locate(sc.World, *from), lens.Locate(sc.World, bend(*from, p)), lens.Locate(sc.World, p))
				}
			}
			return o
		})
	}
	alpha, colour := s.ink.GlobalAlpha(), run.Pen.In(s.ink.theme)
	s.ink.SetGlobalAlpha(alpha * 0.5 * s.drawn.strength)
	s.ink.stroke(outlineOf(jumpLines, func(o *outline, from, bend, to scene.Vec) {
		o.line(from, bend)
		o.add('L', to)
	}), colour, 1, nil)
	if lens.Scale < dotWidth {
		s.ink.stroke(outlineOf(jumpPoints, func(o *outline, _, _, to scene.Vec) { o.dot(to) }), colour, dotWidth, nil)
	}
	s.ink.SetGlobalAlpha(alpha)
}

// bend returns where a jump's diagonal part gives way to its straight part.
func bend(from, to search.Point) search.Point {
	dx, dy := to.X-from.X, to.Y-from.Y
	diagonal := min(max(dx, -dx), max(dy, -dy))
	return search.Point{X: from.X + min(max(dx, -diagonal), diagonal), Y: from.Y + min(max(dy, -diagonal), diagonal)}
}
