//go:build js

package render

import (
	"math"
	"strconv"
	"syscall/js"

	"honnef.co/go/js/dom/v2"

	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

// outline is SVG path data. Building it in Go takes one call into JavaScript, not one a point.
type outline []byte

func (o *outline) add(command byte, at scene.Vec) {
	*o = append(strconv.AppendInt(append(*o, command), int64(math.Round(at.X*10)), 10), "e-1 "...)
	*o = append(strconv.AppendInt(*o, int64(math.Round(at.Y*10)), 10), "e-1"...)
}

func (o *outline) line(from, to scene.Vec) {
	o.add('M', from)
	o.add('L', to)
}

// dot is a line for a round pen to draw as a disc. Browsers may drop one with no length.
func (o *outline) dot(at scene.Vec) { o.line(at, scene.Vec{X: at.X + 0.1, Y: at.Y}) }

func (o *outline) path() js.Value { return js.Global().Get("Path2D").New(string(*o)) }

// ink draws lines, discs and labels in a theme.
type ink struct {
	*dom.CanvasRenderingContext2D
	theme *paint.Theme
}

func (k ink) clipTo(pane scene.Rect) {
	k.BeginPath()
	k.Rect(pane.X, pane.Y, pane.Width, pane.Height)
	k.Clip()
}

func (k ink) stroke(path js.Value, colour paint.Colour, width float64, dashes []float64) {
	k.SetLineCap("round")
	k.strokeLine(path, colour, width, dashes)
}

// strokeFlat gives lines and dashes square ends.
func (k ink) strokeFlat(path js.Value, colour paint.Colour, width float64, dashes []float64) {
	k.SetLineCap("butt")
	k.strokeLine(path, colour, width, dashes)
}

func (k ink) strokeLine(path js.Value, colour paint.Colour, width float64, dashes []float64) {
	pattern := make([]any, len(dashes))
	for i, dash := range dashes {
		pattern[i] = dash * width
	}
	k.SetLineJoin("round")
	k.SetStrokeStyle(colour.CSS())
	k.Set("lineWidth", width)
	k.Call("setLineDash", pattern)
	k.Call("stroke", path)
	k.Call("setLineDash", []any{})
}

func (k ink) disc(at scene.Vec, radius float64, colour paint.Colour) {
	k.BeginPath()
	k.Arc(at.X, at.Y, radius, 0, 2*math.Pi, false)
	k.SetFillStyle(colour.CSS())
	k.Fill()
}

func (k ink) text(text string, at scene.Vec, align string, colour paint.Colour) {
	k.write(text, font, at, align, colour)
}

func (k ink) heading(text string, at scene.Vec, colour paint.Colour) {
	k.write(text, "650 32px system-ui, sans-serif", at, "center", colour)
}

func (k ink) write(text, font string, at scene.Vec, align string, colour paint.Colour) {
	k.SetFont(font)
	k.SetTextAlign(align)
	k.SetTextBaseline("middle")
	k.SetFillStyle(colour.CSS())
	k.Call("fillText", text, at.X, at.Y+0.5)
}

const (
	font      = "600 12px system-ui, sans-serif"
	tagHeight = 20
)

func (k ink) tagWidth(text string) float64 {
	k.SetFont(font)
	return k.MeasureText(text).Width() + 14
}

// tag draws text on a small plate.
func (k ink) tag(text string, plate scene.Rect, colour paint.Colour) {
	k.plate(plate, 5, colour)
	k.text(text, plate.Centre(), "center", k.theme.Paper)
}

func (k ink) plate(area scene.Rect, radius float64, colour paint.Colour) {
	k.BeginPath()
	k.Call("roundRect", area.X, area.Y, area.Width, area.Height, radius)
	k.SetFillStyle(colour.CSS())
	k.Fill()
}
