package guardsview

import (
	"slices"

	"switchback/web/internal/marks"
)

// drawGuards draws each guard as a dot, and the square watched by the one under the cursor.
func drawGuards(p *marks.Pane) {
	world := p.Scene.Shown()
	dots := p.KeptFor("guards", world, func(path *marks.Path) {
		for _, guard := range world.Guards.Guards {
			path.Dot(p.BelowKey(guard))
		}
	})
	width := min(max(1.1*p.Lens.Scale, 2.5), 9) + p.Lens.Scale/8
	p.Begin(marks.DiscKey("guards", "Guard", 5, marks.Opaque(p.Theme.Guard)))
	if width > 4 {
		p.Stroke(dots, marks.Solid(p.Theme.Paper, width+2.5))
	}
	p.Stroke(dots, marks.Solid(p.Theme.Guard, width))

	cursor := p.Scene.Cursor
	if cursor != nil && slices.Contains(world.Guards.Guards, *cursor) {
		var watched marks.Path
		watched.Rectangle(p.Area(world.Guards.View(*cursor)))
		line := marks.Solid(p.Theme.Guard, 1.25)
		p.Begin(marks.SquareKey("watched", "What the guard watches", line))
		p.Stroke(&watched, line)
	}
}
