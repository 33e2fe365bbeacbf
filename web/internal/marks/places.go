package marks

import (
	"image"

	"switchback/core/search"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

func middleOf(cell search.Point) scene.Vec {
	return scene.Vec{X: float64(cell.X) + 0.5, Y: float64(cell.Y) + 0.5}
}

// locate returns where the middle of a cell appears.
func (p *pane) locate(cell search.Point) scene.Vec { return p.lens.Locate(p.scene.World, cell) }

// belowKey is where a mark goes in a cell: its middle, unless it would cover the cell's number there.
func (p *pane) belowKey(cell search.Point) scene.Vec {
	at := p.locate(cell)
	if !p.lens.Blocks && p.lens.Scale >= scene.KeyScale && p.lens.Scale < scene.NumberScale {
		at.Y += 0.24 * p.lens.Scale
	}
	return at
}

// project returns where a point of a flat map appears.
func (p *pane) project(at scene.Vec) scene.Vec { return p.lens.Project(at, 0) }

func (p *pane) corner(x, y int) scene.Vec {
	return p.project(scene.Vec{X: float64(x), Y: float64(y)})
}

// area returns where some cells of a flat map appear.
func (p *pane) area(cells image.Rectangle) scene.Rect {
	corner := p.corner(cells.Min.X, cells.Min.Y)
	return scene.Rect{X: corner.X, Y: corner.Y, Width: p.lens.Scale * float64(cells.Dx()), Height: p.lens.Scale * float64(cells.Dy())}
}

func (p *pane) cellsInView() image.Rectangle {
	pane := p.lens.Pane
	first := p.lens.Unproject(scene.Vec{X: pane.X, Y: pane.Y}, 0)
	last := p.lens.Unproject(scene.Vec{X: pane.X + pane.Width, Y: pane.Y + pane.Height}, 0)
	return image.Rect(int(first.X), int(first.Y), int(last.X)+1, int(last.Y)+1).Intersect(paint.Bounds(p.scene.World))
}
