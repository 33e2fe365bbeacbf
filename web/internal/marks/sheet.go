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
	p := &Pane{Surface: surface, Scene: sc, Theme: theme, Lens: sc.SheetLens()}
	sheet := sc.Sheet
	area := p.Area(image.Rectangle{Max: sheet.Size})
	var grass Path
	grass.Rectangle(area)
	p.Fill(&grass, Opaque(theme.Grass))
	p.Picture(Layer{Kind: SheetLayer}, area, 1)

	var curve Path
	for _, point := range sheet.Curve {
		curve.LineTo(p.Project(MiddleOf(point)))
	}
	p.Stroke(&curve, Solid(theme.Kerb, drawnRoad*p.Lens.Scale+2))
	p.Stroke(&curve, Solid(theme.Ground, drawnRoad*p.Lens.Scale))
	switch {
	case len(sheet.Curve) > 0:
		p.Disc(p.Project(MiddleOf(sheet.Curve[0])), 5, Opaque(theme.Ink))
	case sheet.Fault != nil:
		const radius = 26 // pixels
		p.Stroke(ring(*sheet.Fault, radius/p.Lens.Scale, circleCorners, p.Project), Solid(theme.Alarm, 3))
	case sheet.Picture == nil:
		p.Write(TextStyle{Ink: Opaque(theme.Ink), Font: tagFont}, Label{Text: "Draw a loop, and end it where it began", At: area.Centre()})
	}
}
