package handout

import (
	"image"
	"syscall/js"

	"switchback/web/internal/browser"
)

// pngAddress returns a bitmap as a data address. The browser encodes it, since importing
// image/png would add its decoder as well to every visitor's first download.
func pngAddress(bitmap *image.NRGBA) string {
	size := bitmap.Rect.Size()
	pixels := js.Global().Get("ImageData").New(size.X, size.Y)
	js.CopyBytesToJS(pixels.Get("data"), bitmap.Pix)
	canvas := browser.Document("createElement", "canvas")
	canvas.Set("width", size.X)
	canvas.Set("height", size.Y)
	canvas.Call("getContext", "2d").Call("putImageData", pixels, 0, 0)
	return canvas.Call("toDataURL", "image/png").String()
}
