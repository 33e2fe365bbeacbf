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
	p.findMainColours()
	return p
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
	row, last, matches := make([]uint8, p.width), c, uint8(1)
	for y := range p.height {
		for x := range row {
			if here := p.at(x, y); here != last {
				if last, matches = here, 0; here.difference(c) <= tolerance {
					matches = 1
				}
			}
			row[x] = matches
		}
		if all = all.appendRow(y, row); len(all) > maxSpans {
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
