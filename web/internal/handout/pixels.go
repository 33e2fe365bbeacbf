package handout

import (
	"fmt"
	"image"
	"image/color"
)

const (
	// mostStrips is where shapes become heavier than a bitmap is worth avoiding.
	mostStrips = 4000
	// longestSide is more than a printer shows at the page's width.
	longestSide = 2048
)

// pixels covers so many cells with pixels, which it asks for row by row. A simple one
// becomes shapes that stay sharp and can be edited; any other becomes a bitmap.
func (s *surface) pixels(pixels, cells image.Point, at func(x, y int) color.NRGBA) {
	stride := (max(pixels.X, pixels.Y) + longestSide - 1) / longestSide
	size := pixels.Add(image.Pt(stride-1, stride-1)).Div(stride)
	bitmap := image.NewNRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			bitmap.SetNRGBA(x, y, at(x*stride, y*stride))
		}
	}
	if size == cells && s.strips(bitmap) {
		return
	}
	s.add(`<image width="%d" height="%d" preserveAspectRatio="none" image-rendering="optimizeSpeed" style="image-rendering:pixelated" xlink:href="%s"/>`,
		cells.X, cells.Y, pngAddress(bitmap))
}

// strips draws a path for each colour, unless that would take too many strips.
func (s *surface) strips(bitmap *image.NRGBA) bool {
	var colours []color.NRGBA
	paths, count, size := map[color.NRGBA][]byte{}, 0, bitmap.Rect.Max
	for y := range size.Y {
		for x := 0; x < size.X; {
			left, colour := x, bitmap.NRGBAAt(x, y)
			for x < size.X && bitmap.NRGBAAt(x, y) == colour {
				x++
			}
			if colour.A == 0 {
				continue
			}
			count++
			if count > mostStrips {
				return false
			}
			if paths[colour] == nil {
				colours = append(colours, colour)
			}
			paths[colour] = fmt.Appendf(paths[colour], "M%d %dh%dv1H%[1]dz", left, y, x-left)
		}
	}
	for _, c := range colours {
		s.add(`<path d="%s" fill="#%02x%02x%02x" fill-opacity="%.2g" shape-rendering="crispEdges"/>`, paths[c], c.R, c.G, c.B, float64(c.A)/255)
	}
	return true
}
