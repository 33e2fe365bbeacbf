package paint

import (
	"image"
	"image/color"
)

// States paints a rectangle of cells from a search's states, one pixel to a cell.
// states[y*width+x] indexes colours.
func States[State ~uint8](into *image.NRGBA, states []State, width int, colours []color.NRGBA) {
	cells := into.Rect
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		row := into.Pix[into.PixOffset(cells.Min.X, y):]
		for x, state := range states[y*width+cells.Min.X : y*width+cells.Max.X] {
			c := colours[state]
			row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = c.R, c.G, c.B, c.A
		}
	}
}
