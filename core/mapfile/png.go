//go:build !lite

// A decoder registers itself when it is imported, and so is linked even if nothing calls it. The
// build tag keeps it out of the lite edition.

package mapfile

import (
	"bytes"
	"image"
	"image/png"
)

func readPNG(data []byte, accept func(width, height int) error) (image.RGBA64Image, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, errorAt(0, "the PNG is damaged (%v)", err)
	}
	if err := accept(config.Width, config.Height); err != nil {
		return nil, errorAt(0, "%v", err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, errorAt(0, "the PNG is damaged or cut short (%v)", err)
	}
	return picture.(image.RGBA64Image), nil
}

func encodePNG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // cannot fail: the size is valid and the writer is memory
	return file.Bytes()
}
