package mapfile

import (
	"bytes"
	"image"
)

// pgmText is what is left to read of a Netpbm grey map.
type pgmText []byte

// number reads the next one, after any spaces and comments. It is -1 if there is none.
func (t *pgmText) number() int {
	rest, inComment := *t, false
	for len(rest) > 0 && (inComment || rest[0] <= ' ' || rest[0] == '#') {
		inComment = rest[0] == '#' || inComment && rest[0] != '\n' && rest[0] != '\r'
		rest = rest[1:]
	}
	value, digits := 0, 0
	for ; digits < len(rest) && rest[digits]-'0' <= 9; digits++ {
		value = min(10*value+int(rest[digits]-'0'), 1e8)
	}
	if *t = rest; digits == 0 || digits < len(rest) && rest[digits] > ' ' && rest[digits] != '#' {
		return -1
	}
	*t = rest[digits:]
	return value
}

// cutPGMMagic returns what follows "P2", for pixels as text, or "P5", for pixels as bytes.
func cutPGMMagic(data []byte) (rest pgmText, binary, ok bool) {
	data = bytes.TrimLeft(asUTF8(data), " \t\r\n")
	if len(data) < 3 || data[0] != 'P' && data[0] != 'p' || data[1] != '2' && data[1] != '5' || data[2] > ' ' && data[2] != '#' {
		return nil, false, false
	}
	return data[2:], data[1] == '5', true
}

func isPGM(data []byte) bool {
	rest, _, ok := cutPGMMagic(head(data))
	return ok && rest.number() >= 0
}

func readPGM(data []byte, accept func(width, height int) error) (image.RGBA64Image, error) {
	rest, binary, _ := cutPGMMagic(data)
	width, height, lightest := rest.number(), rest.number(), rest.number()
	if min(width, height, lightest) < 1 || lightest > white {
		return nil, errorAt(0, "the PGM's header must give a width, a height, and a lightest grey from 1 to %d", white)
	}
	if err := accept(width, height); err != nil {
		return nil, errorAt(0, "%v", err)
	}
	pixels, bytesEach := width*height, 2 // as text, at least a space and a digit
	next := rest.number
	if binary {
		if lightest < 256 {
			bytesEach = 1
		}
		// One character ends the header, unless the header was written on Windows.
		if bytes.HasPrefix(rest, []byte("\r\n")) && len(rest) >= pixels*bytesEach+2 {
			rest = rest[1:]
		}
		rest = rest[min(1, len(rest)):]
		next = func() (grey int) {
			for _, part := range rest[:bytesEach] {
				grey = grey<<8 | int(part)
			}
			rest = rest[bytesEach:]
			return grey
		}
	}
	cutShort := errorAt(0, "the PGM is cut short: it has fewer than its stated %d × %d pixels", width, height)
	if len(rest) < pixels*bytesEach {
		return nil, cutShort
	}
	picture := image.NewGray16(image.Rect(0, 0, width, height))
	for i := range pixels {
		grey := next()
		if grey < 0 && len(rest) == 0 {
			return nil, cutShort
		}
		if grey < 0 || grey > lightest {
			return nil, errorAt(0, "pixel %d,%d of the PGM is not a whole number from 0 to %d", i%width, i/width, lightest)
		}
		grey = grey * white / lightest
		picture.Pix[2*i], picture.Pix[2*i+1] = byte(grey>>8), byte(grey)
	}
	if !binary && rest.number() >= 0 {
		return nil, errorAt(0, "the PGM has more than its stated %d × %d pixels", width, height)
	}
	return picture, nil
}
