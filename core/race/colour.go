package race

import (
	"image"
	"slices"

	"switchback/core/search"
)

// colour is red, green, blue and alpha, premultiplied so that all transparent pixels are alike.
type colour [4]uint8

// difference is that of the channel that differs most.
func (a colour) difference(b colour) (most int) {
	for i := range a {
		most = max(most, int(max(a[i], b[i])-min(a[i], b[i])))
	}
	return most
}

// sameColour is the difference below which two colours are shades of one.
const sameColour = 24

// painting is an image, with its pixels counted from 0,0, and the colours that matter in it.
type painting struct {
	width, height int
	at            func(x, y int) colour
	// pix is the image's own storage, if its layout is known, with depth bytes to a pixel.
	pix           []uint8
	stride, depth int
	// main holds the two commonest colours, and any other that covers a hundredth of the image.
	main []colour
}

func newPainting(picture image.Image) *painting {
	bounds := picture.Bounds()
	p := &painting{width: bounds.Dx(), height: bounds.Dy()}
	rgba := func(x, y int) (r, g, b, a uint32) { return picture.At(x, y).RGBA() }
	if direct, ok := picture.(image.RGBA64Image); ok { // At allocates for each pixel
		rgba = func(x, y int) (r, g, b, a uint32) { return direct.RGBA64At(x, y).RGBA() }
	}
	p.at = func(x, y int) colour {
		r, g, b, a := rgba(bounds.Min.X+x, bounds.Min.Y+y)
		return colour{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8), uint8(a >> 8)}
	}
	switch stored := picture.(type) {
	case *image.Gray:
		p.pix, p.stride, p.depth = stored.Pix, stored.Stride, 1
	case *image.Paletted:
		p.pix, p.stride, p.depth = stored.Pix, stored.Stride, 1
	case *image.RGBA:
		p.pix, p.stride, p.depth = stored.Pix, stored.Stride, 4
	case *image.NRGBA:
		p.pix, p.stride, p.depth = stored.Pix, stored.Stride, 4
	}
	p.findMainColours()
	return p
}

// runEnd returns a column after x before which all pixels are as at x. Tracks are mostly
// flat colour, and comparing bytes is far quicker than converting them.
func (p *painting) runEnd(x, y int) int {
	if p.depth == 0 {
		return x + 1
	}
	row := p.pix[y*p.stride:][:p.width*p.depth]
	rest, before := row[(x+1)*p.depth:], row[x*p.depth:]
	same := 0
	for same < len(rest) && rest[same] == before[same] {
		same++
	}
	return x + 1 + same/p.depth
}

func (p *painting) findMainColours() {
	const mostColours = 6
	counts, examples := make([]int32, 1<<16), make([]colour, 1<<16)
	stride, samples := 1+max(p.width, p.height)/700, int32(0)
	for y := 0; y < p.height; y += stride {
		for x := y / stride % stride; x < p.width; x += stride {
			c := p.at(x, y)
			bin := int(c[0]>>4)<<12 | int(c[1]>>4)<<8 | int(c[2]>>4)<<4 | int(c[3]>>4)
			counts[bin], examples[bin], samples = counts[bin]+1, c, samples+1
		}
	}
	for len(p.main) < mostColours {
		most := slices.Max(counts)
		if most == 0 || len(p.main) >= 2 && most < samples/100 {
			return
		}
		commonest := examples[slices.Index(counts, most)]
		p.main = append(p.main, commonest)
		for bin, example := range examples {
			if counts[bin] > 0 && example.difference(commonest) < sameColour {
				counts[bin] = 0
			}
		}
	}
}

// patches returns the connected regions of a colour, largest first. A blended pixel belongs
// to it up to nearly half way to the next main colour, which puts an anti-aliased edge where
// it was drawn and keeps a thin line unbroken.
func (p *painting) patches(c colour, checkpoint search.Checkpoint) ([]region, error) {
	tolerance := 255
	for _, other := range p.main {
		if difference := c.difference(other); difference >= sameColour {
			tolerance = min(tolerance, difference)
		}
	}
	tolerance = tolerance * 49 / 100
	var all region
	for y := range p.height {
		for x, end := 0, 0; x < p.width; x = end {
			if end = p.runEnd(x, y); p.at(x, y).difference(c) > tolerance {
				continue
			}
			if last := len(all) - 1; last >= 0 && int(all[last].y) == y && int(all[last].to) == x {
				all[last].to = int32(end)
			} else {
				all = append(all, span{int32(y), int32(x), int32(end)})
			}
		}
		if len(all) > maxSpans {
			return nil, errTooDetailed
		}
		if y%64 == 0 {
			if err := checkpoint.Reach(y, p.height); err != nil {
				return nil, err
			}
		}
	}
	return largestFirst(all.parts(false)), nil
}
