package raceview

import (
	"image"

	"switchback/core/race"
	"switchback/web/internal/paint"
)

// paintTrack draws the road with a line along each edge.
func paintTrack(picture *image.NRGBA, t *race.Track, theme *paint.Theme, cells image.Rectangle) {
	// By how many of the 3 × 3 pixels round one are road, which also softens the edge.
	var colours [10]paint.Colour
	for roads := range colours {
		colours[roads] = paint.Ramp{theme.Grass, theme.Grass.Mix(theme.Kerb, 130), theme.Kerb, theme.Ground.Mix(theme.Kerb, 130), theme.Ground}.At(roads, 9)
	}
	row := func(y int) []uint8 { return t.Road[min(max(y, 0), t.Height-1)*t.Width:][:t.Width] }
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		above, here, below := row(y-1), row(y), row(y+1)
		pixels := picture.Pix[picture.PixOffset(cells.Min.X, y):]
		x := max(cells.Min.X-1, 0)
		left, middle := above[x]+here[x]+below[x], above[cells.Min.X]+here[cells.Min.X]+below[cells.Min.X]
		for i := range cells.Dx() {
			x = min(cells.Min.X+i+1, t.Width-1)
			right := above[x] + here[x] + below[x]
			c := colours[left+middle+right]
			pixels[4*i], pixels[4*i+1], pixels[4*i+2], pixels[4*i+3] = uint8(c>>16), uint8(c>>8), uint8(c), 255
			left, middle = middle, right
		}
	}
}
