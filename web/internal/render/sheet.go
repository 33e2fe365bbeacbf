//go:build js

package render

import (
	"math"

	"switchback/core/scenario"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

// sheetLayer keeps the picture of a sheet.
type sheetLayer struct {
	*layer
	sheet *scene.Sheet
	theme *paint.Theme
}

// drawnRoad is the width, in the track's pixels, that a drawn curve will get.
const drawnRoad = 40

func (s *Stage) drawSheet(sc *scene.Scene) {
	sheet, lens, theme := sc.Sheet, sc.SheetLens(), s.ink.theme
	if l := &s.sheet; l.sheet != sheet || l.theme != theme {
		l.sheet, l.theme = sheet, theme
		l.reset(sheet.Size())
		if world := (scenario.World{Track: sheet.Track}); sheet.Track != nil {
			l.put(paint.Picture(world, paint.Style{Theme: theme, Detail: 1}, paint.Bounds(world)))
		} else if sheet.Picture != nil {
			l.put(sheet.Picture)
		}
	}
	corner := lens.Project(scene.Vec{}, 0)
	area := scene.Rect{X: corner.X, Y: corner.Y, Width: lens.Scale * float64(sheet.Size().X), Height: lens.Scale * float64(sheet.Size().Y)}
	s.ink.plate(area, 0, theme.Grass)
	s.ink.Set("imageSmoothingEnabled", true)
	s.ink.Call("drawImage", s.sheet.canvas.Value, area.X, area.Y, area.Width, area.Height)

	var curve outline
	for i, p := range sheet.Curve {
		curve.add("ML"[min(i, 1)], lens.Project(pixel(p), 0))
	}
	s.ink.stroke(curve.path(), theme.Kerb, drawnRoad*lens.Scale+2, nil)
	s.ink.stroke(curve.path(), theme.Ground, drawnRoad*lens.Scale, nil)
	switch {
	case len(sheet.Curve) > 0:
		s.ink.disc(lens.Project(pixel(sheet.Curve[0]), 0), 5, theme.Ink)
	case sheet.Fault != nil:
		at := lens.Project(*sheet.Fault, 0)
		s.ink.BeginPath()
		s.ink.Arc(at.X, at.Y, 26, 0, 2*math.Pi, false)
		s.ink.SetStrokeStyle(theme.Alarm.CSS())
		s.ink.Set("lineWidth", 3)
		s.ink.Stroke()
	case sheet.Picture == nil:
		s.ink.text("Draw a loop, and end it where it began", area.Centre(), "center", theme.Ink)
	}
}
