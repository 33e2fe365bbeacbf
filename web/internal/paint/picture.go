package paint

import (
	"image"
	"slices"

	"switchback/core/grid"
	"switchback/core/scenario"
)

// Style is all that decides a world's picture, beside the world.
type Style struct {
	Theme   *Theme
	Heights bool // colour terrain by height rather than by speed
	Edges   bool // show a weighted map's edges rather than its weights
	Climb   int  // steps higher than this are drawn as cliffs
	Layer   int  // of a voxel map
	Detail  int  // pixels along a cell's side
	// Contours draws terrain smoothly, for when cells are too small to matter one by one.
	Contours bool
}

// Detail returns enough pixels to a cell for a picture of about the given side to show
// a terrain's terraces. A grid needs only one.
func Detail(world scenario.World, side int) int {
	if world.Terrain == nil {
		return 1
	}
	return min(max(side/max(world.Size()), 1), 32)
}

// Picture paints a rectangle of the world's cells.
func Picture(world scenario.World, style Style, cells image.Rectangle) *image.NRGBA {
	picture := image.NewNRGBA(image.Rectangle{Min: cells.Min.Mul(style.Detail), Max: cells.Max.Mul(style.Detail)})
	if world.Terrain != nil {
		paintRelief(picture, world.Terrain, style, cells)
		return picture
	}
	if world.Guards != nil {
		paintWeights(picture, world.Guards, style, cells)
		return picture
	}
	if world.Track != nil {
		paintTrack(picture, world.Track, style.Theme, cells)
		return picture
	}
	if world.Voxels != nil {
		paintSlice(picture, world.Voxels, style, cells)
		return picture
	}
	theme := style.Theme
	colours := [256]Colour{grid.Ground: theme.Ground, grid.Swamp: theme.Swamp, grid.Wall: theme.Wall, grid.Tree: theme.Tree, grid.Water: theme.Water}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			fill(picture, x*style.Detail, y*style.Detail, style.Detail, style.Detail, colours[world.Grid.Tiles[y*world.Grid.Width+x]])
		}
	}
	return picture
}

func fill(picture *image.NRGBA, left, top, width, height int, c Colour) {
	start := picture.PixOffset(left, top)
	row := picture.Pix[start : start+4*width]
	for i := 0; i+3 < len(row); i += 4 {
		row[i], row[i+1], row[i+2], row[i+3] = uint8(c>>16), uint8(c>>8), uint8(c), 255
	}
	for y := 1; y < height; y++ {
		copy(picture.Pix[start+y*picture.Stride:], row)
	}
}

// Bounds returns the rectangle of all the world's cells.
func Bounds(world scenario.World) image.Rectangle {
	width, height := world.Size()
	return image.Rect(0, 0, width, height)
}

// Changed returns the cells whose picture differs between two worlds of one kind and size.
func Changed(before, after scenario.World) image.Rectangle {
	var changed image.Rectangle
	reach := 0 // how far a cell's picture depends on its neighbours
	switch {
	case after.Terrain != nil:
		changed, reach = differing(before.Terrain.Columns, after.Terrain.Columns, after.Terrain.Width), shadeRadius(after.Terrain)+1
	case after.Track != nil:
		changed = Bounds(after)
	case after.Voxels != nil:
		changed = changedBricks(before.Voxels, after.Voxels)
	case after.Grid != nil:
		changed = differing(before.Grid.Tiles, after.Grid.Tiles, after.Grid.Width)
	case !slices.Equal(before.Guards.Table, after.Guards.Table):
		changed = Bounds(after)
	default:
		old, m := before.Guards, after.Guards
		changed, reach = differing(old.Weights, m.Weights, m.Width).Union(differing(old.Tiles, m.Tiles, m.Width)), 1
	}
	if changed.Empty() {
		return image.Rectangle{}
	}
	return changed.Inset(-reach).Intersect(Bounds(after))
}

func differing[T comparable](before, after []T, width int) (changed image.Rectangle) {
	for y := range len(after) / width {
		old, row := before[y*width:][:width], after[y*width:][:width]
		left, right := 0, width
		for left < right && old[left] == row[left] {
			left++
		}
		for left < right && old[right-1] == row[right-1] {
			right--
		}
		changed = changed.Union(image.Rect(left, y, right, y+1))
	}
	return changed
}
