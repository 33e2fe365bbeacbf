package voxelview

import (
	"image"

	"switchback/core/voxel"
	"switchback/web/internal/paint"
)

// paintSlice shows one layer, with what lies a little below it as a shadow.
func paintSlice(picture *image.NRGBA, m *voxel.Map, style paint.Style, cells image.Rectangle) {
	theme := style.Theme
	shadows := theme.SolidBelow()
	below := [...]paint.Colour{theme.Wall, shadows[0], shadows[1], shadows[2], theme.Ground}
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
			paint.Fill(picture, x*style.Detail, y*style.Detail, style.Detail, style.Detail, below[down])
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
