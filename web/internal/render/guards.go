//go:build js

package render

import (
	"slices"

	"switchback/web/internal/scene"
)

// drawGuards draws each guard as a dot, and the square watched by the one under the cursor.
func (s *Stage) drawGuards(sc *scene.Scene, lens scene.Lens) {
	world := sc.Shown()
	if world.Guards == nil {
		return
	}
	dots := s.routes.get(routeKey{lens: lens, world: world}, func() (dots outline) {
		for _, guard := range world.Guards.Guards {
			dots.dot(lens.Locate(world, guard))
		}
		return dots
	})
	width := min(max(1.1*lens.Scale, 2.5), 9) + lens.Scale/8
	if width > 4 {
		s.ink.stroke(dots, s.ink.theme.Paper, width+2.5, nil)
	}
	s.ink.stroke(dots, s.ink.theme.Guard, width, nil)

	if sc.Cursor != nil && slices.Contains(world.Guards.Guards, *sc.Cursor) {
		view := world.Guards.View(*sc.Cursor)
		corner := lens.Project(scene.Vec{X: float64(view.Min.X), Y: float64(view.Min.Y)}, 0)
		s.ink.Set("lineWidth", 1.25)
		s.ink.SetStrokeStyle(s.ink.theme.Guard.CSS())
		s.ink.StrokeRect(corner.X, corner.Y, lens.Scale*float64(view.Dx()), lens.Scale*float64(view.Dy()))
	}
}
