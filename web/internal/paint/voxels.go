package paint

import (
	"image"

	"switchback/core/search"
	"switchback/core/voxel"
)

// Material returns the colours of a voxel map's surfaces, from its floor to its top.
func (t *Theme) Material(dense bool) Ramp {
	if dense {
		return t.Pores
	}
	return t.Rock
}

// Face returns the colour of the face between a solid voxel and a free one.
func (t *Theme) Face(solid, free search.Point, depth int, dense bool) Colour {
	colour := t.Material(dense).at(min(max(solid.Z, 0), depth), depth)
	switch {
	case solid.X != free.X:
		return colour.mix(t.Shadow, 100)
	case solid.Y != free.Y:
		return colour.mix(t.Shadow, 50)
	}
	return colour
}

// SolidBelow returns the colours of a free voxel with a solid one 1, 2 and 3 layers beneath it.
func (t *Theme) SolidBelow() []Colour {
	return []Colour{t.Ground.mix(t.Wall, 56), t.Ground.mix(t.Wall, 34), t.Ground.mix(t.Wall, 16)}
}

// paintSlice shows one layer, with what lies a little below it as a shadow.
func paintSlice(picture *image.NRGBA, m *voxel.Map, style Style, cells image.Rectangle) {
	theme := style.Theme
	shadows := theme.SolidBelow()
	below := [...]Colour{theme.Wall, shadows[0], shadows[1], shadows[2], theme.Ground}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		var rows [len(below) - 1]uint16
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if x == cells.Min.X || x%voxel.BrickSide == 0 {
				for down := range min(len(rows), style.Layer+1) {
					rows[down] = m.Row(x-x%voxel.BrickSide, y, style.Layer-down)
				}
			}
			down := 0
			for down < len(rows) && rows[down]>>(x%voxel.BrickSide)&1 == 0 {
				down++
			}
			fill(picture, x*style.Detail, y*style.Detail, style.Detail, style.Detail, below[down])
		}
	}
}

func changedBricks(before, after *voxel.Map) (changed image.Rectangle) {
	if before.Depth() != after.Depth() {
		return image.Rect(0, 0, voxel.MaxSide, voxel.MaxSide)
	}
	for _, p := range after.Changes(before) {
		changed = changed.Union(image.Rect(p.X, p.Y, p.X+voxel.BrickSide, p.Y+voxel.BrickSide))
	}
	return changed
}
