package mapfile

import (
	"bytes"
	"fmt"
	"image"
	"image/color"

	"switchback/core/grid"
)

const pngMagic = "\x89PNG"

// ReadImage reads a PNG or a PGM with no more pixels to a side than a grid has cells.
func ReadImage(data []byte) (image.RGBA64Image, error) {
	return readImage(data, func(width, height int) error {
		if max(width, height) > grid.MaxSide {
			return fmt.Errorf("the image is %d × %d, but can have at most %d pixels to a side", width, height, grid.MaxSide)
		}
		return nil
	})
}

// readImage decodes no pixel until accept has passed the size.
func readImage(data []byte, accept func(width, height int) error) (image.RGBA64Image, error) {
	if isPGM(data) {
		return readPGM(data, accept)
	}
	if !bytes.HasPrefix(data, []byte(pngMagic)) {
		return nil, errorAt(0, "the file is not a PNG or a PGM: save the image as one")
	}
	return readPNG(data, accept)
}

const white = 0xffff

// lightness is that of a pixel as seen on white, from 0 to [white]. Its colours are premultiplied.
func lightness(c color.RGBA64) int {
	return (int(c.R)+2*int(c.G)+int(c.B))/4 + white - int(c.A)
}

// isColoured lets through the tint that a colour profile's rounding leaves. Editors often
// save grey pictures as colour, so the pixels decide, not the header.
func isColoured(c color.RGBA64) bool { return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > 3*257 }
