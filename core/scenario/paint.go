package scenario

import (
	"math"
	"slices"

	"switchback/core/grid"
	"switchback/core/internal/plane"
	"switchback/core/search"
	"switchback/core/terrain"
	"switchback/core/voxel"
)

// Paint applies valid strokes to an unedited map, in place. A stroke changes each cell at most once.
// The only error is that a voxel map would have too much detail; it is then left as it was.
func (w World) Paint(strokes ...Stroke) error {
	var unedited World
	if slices.ContainsFunc(strokes, func(s Stroke) bool { return s.Tool == Restore }) {
		unedited = w.Clone()
	}
	return w.PaintOnwards(unedited, strokes...)
}

// PaintOnwards is [World.Paint] for a copy of unedited that may have been painted already.
func (w World) PaintOnwards(unedited World, strokes ...Stroke) error {
	switch {
	case w.Track != nil: // obstacles stand on the road, and do not change it
	case w.Voxels != nil:
		return paintVoxels(w.Voxels, strokes)
	case w.Guards != nil:
		paintWeights(w.Guards, unedited.Guards, strokes)
	default:
		w.paintCells(unedited, strokes)
	}
	return nil
}

func paintVoxels(m *voxel.Map, strokes []Stroke) error {
	if len(strokes) == 0 {
		return nil
	}
	b := m.Edit()
	for _, stroke := range strokes {
		from := stroke.Points[0]
		for _, to := range stroke.Points {
			b.Sweep(from, to, stroke.Radius, stroke.Tool == Wall)
			from = to
		}
	}
	edited, err := b.Map()
	if err == nil {
		*m = *edited
	}
	return err
}

func (w World) paintCells(unedited World, strokes []Stroke) {
	width, height := w.Size()
	var lastStroke []int32 // by cell, for the tools that add up
	for i, stroke := range strokes {
		adds := stroke.Tool == Raise || stroke.Tool == Lower
		if adds && lastStroke == nil {
			lastStroke = make([]int32, width*height)
		}
		stroke.cover(func(x, y int) {
			cell := y*width + x
			if x < 0 || y < 0 || x >= width || y >= height || adds && lastStroke[cell] == int32(i+1) {
				return
			}
			if adds {
				lastStroke[cell] = int32(i + 1)
			}
			switch {
			case w.Terrain != nil && stroke.Tool == Restore:
				w.Terrain.Columns[cell] = unedited.Terrain.Columns[cell]
				w.Terrain.Columns[cell].Marks &^= terrain.Walled
			case w.Terrain != nil:
				stroke.paintColumn(&w.Terrain.Columns[cell])
			case stroke.Tool == Wall:
				w.Grid.Tiles[cell] = grid.Wall
			case stroke.Tool == Restore && unedited.Grid.Passable(search.Point{X: x, Y: y}):
				w.Grid.Tiles[cell] = unedited.Grid.Tiles[cell]
			default:
				w.Grid.Tiles[cell] = grid.Ground
			}
		})
	}
}

func (s Stroke) paintColumn(column *terrain.Column) {
	switch s.Tool {
	case Wall:
		column.Marks |= terrain.Walled
	case Erase:
		column.Marks &^= terrain.Walled
	case Raise:
		column.Level = min(column.Level+uint8(s.Amount), terrain.Levels-1)
	case Lower:
		column.Level -= min(column.Level, uint8(s.Amount))
	case Speed:
		column.Speed = uint16(math.Round(s.Amount * 100))
		column.Marks |= terrain.Pinned
	}
}

// cover visits every cell under the brush, some more than once. The brush moves one
// straight step at a time, so a thin wall has no diagonal gap, and after the first
// dab only its leading edge is new.
func (s Stroke) cover(visit func(x, y int)) {
	r, p := s.Radius, s.Points[0]
	reach := make([]int, 2*r+1) // half the brush's width, at each offset across it
	for i := range reach {
		across := i - r
		reach[i] = int(math.Sqrt(float64(r*r + r - across*across)))
		for along := -reach[i]; along <= reach[i]; along++ {
			visit(p.X+along, p.Y+across)
		}
	}
	for _, to := range s.Points {
		dx, dy := plane.Abs(to.X-p.X), plane.Abs(to.Y-p.Y)
		for lead := dx - dy; p != to; {
			stepX, stepY := plane.Sign(to.X-p.X), 0
			if lead >= 0 && stepX != 0 {
				lead -= 2 * dy
			} else {
				stepX, stepY, lead = 0, plane.Sign(to.Y-p.Y), lead+2*dx
			}
			p.X, p.Y = p.X+stepX, p.Y+stepY
			for i, along := range reach {
				visit(p.X+stepX*along+stepY*(i-r), p.Y+stepY*along+stepX*(i-r))
			}
		}
	}
}
