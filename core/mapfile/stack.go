package mapfile

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"

	"switchback/core/search"
	"switchback/core/voxel"
)

// readStack reads images as the layers of a volume, from the bottom up in the order of
// their names. Dark pixels are solid; light or transparent ones are free.
func readStack(layers []member) (*voxel.Map, error) {
	slices.SortStableFunc(layers, func(a, b member) int { return cmp.Compare(sortKey(a.name), sortKey(b.name)) })
	var b *voxel.Builder
	var first image.Point
	for z, layer := range layers {
		picture, err := readLayer(layer, func(size image.Point) (err error) {
			if z == 0 {
				first = size
				b, err = voxel.NewBuilder(size.X, size.Y, len(layers), false)
			} else if size != first {
				err = fmt.Errorf("it is %d × %d pixels, but %.80s is %d × %d", size.X, size.Y, layers[0].name, first.X, first.Y)
			}
			return err
		})
		if err != nil {
			return nil, errorAt(0, "%.80s: %v", layer.name, err)
		}
		for y := range first.Y {
			for x := range first.X {
				// Colours are premultiplied, so this is the pixel as seen on white.
				if c := picture.RGBA64At(x, y); (int(c.R)+2*int(c.G)+int(c.B))/4 < int(c.A)-0x8000 {
					b.Set(search.Point{X: x, Y: y, Z: z}, true)
				}
			}
		}
	}
	if b == nil {
		return nil, errorAt(0, "there is no file to read")
	}
	return b.Map()
}

func readLayer(layer member, accept func(size image.Point) error) (image.RGBA64Image, error) {
	content, err := layer.open()
	if err != nil {
		return nil, damaged(0, err)
	}
	data, err := readAll(content)
	if err != nil {
		return nil, err
	}
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("each layer of a stack must be a PNG image (%w)", err)
	}
	if config.Width*config.Height > maxLayerPixels {
		return nil, fmt.Errorf("it is %d × %d pixels, more than the limit of %d in a layer", config.Width, config.Height, maxLayerPixels)
	}
	if err := accept(image.Pt(config.Width, config.Height)); err != nil {
		return nil, err
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the PNG is damaged or cut short (%w)", err)
	}
	return picture.(image.RGBA64Image), nil
}

const maxLayerPixels = 4096 * 4096

// sortKey pads each number in a name, so that slice2 comes before slice10.
func sortKey(name string) string {
	var key strings.Builder
	for name = strings.ToLower(name); name != ""; {
		digits := len(name) - len(strings.TrimLeft(name, "0123456789"))
		if digits > 0 {
			key.WriteString(strings.Repeat("0", max(0, 20-digits)))
		}
		key.WriteString(name[:max(digits, 1)])
		name = name[max(digits, 1):]
	}
	return key.String()
}
