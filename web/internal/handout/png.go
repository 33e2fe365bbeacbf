//go:build !js

package handout

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
)

// pngAddress returns a bitmap as a data address.
func pngAddress(bitmap *image.NRGBA) string {
	var file bytes.Buffer
	_ = png.Encode(&file, bitmap) // it fails only for an empty picture
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes())
}
