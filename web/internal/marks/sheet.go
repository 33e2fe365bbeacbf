package marks

import (
	"image"

	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

// drawnRoad is the width, in the track's pixels, that a drawn curve will get.
const drawnRoad = 40

// Sheet draws the scene's sheet, which takes the place of its panes.
func Sheet(surface Surface, sc *scene.Scene, theme *paint.Theme) {
	p := &pane{Surface: surface, scene: sc, theme: theme, lens: sc.SheetLens()}
	sheet := sc.Sheet
	area := p.area(image.Rectangle{Max: sheet.Size()})
	var grass Path
	grass.rectangle(area)
	p.Fill(&grass, opaque(theme.Grass))
	p.Picture(Layer{Kind: SheetLayer}, area, 1)

	var curve Path
	for _, point := range sheet.Curve {
		curve.lineTo(p.project(middleOf(point)))
	}
	p.Stroke(&curve, solid(theme.Kerb, drawnRoad*p.lens.Scale+2))
	p.Stroke(&curve, solid(theme.Ground, drawnRoad*p.lens.Scale))
	switch {
	case len(sheet.Curve) > 0:
		p.Disc(p.project(middleOf(sheet.Curve[0])), 5, opaque(theme.Ink))
	case sheet.Fault != nil:
		const radius = 26 // pixels
		p.Stroke(ring(*sheet.Fault, radius/p.lens.Scale, circleCorners, p.project), solid(theme.Alarm, 3))
	case sheet.Picture == nil:
		p.Write(TextStyle{Ink: opaque(theme.Ink), Font: tagFont}, Label{Text: "Draw a loop, and end it where it began", At: area.Centre()})
	}
}
