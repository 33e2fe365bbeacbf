package raceview

import (
	"image"

	"switchback/core/scenario"
	"switchback/web/internal/marks"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
	"switchback/web/internal/worlds/plain"
)

// Look draws a track and the race on it.
type Look struct{ plain.Look }

// Paint implements [marks.Look].
func (Look) Paint(picture *image.NRGBA, world scenario.World, style paint.Style, cells image.Rectangle) {
	paintTrack(picture, world.Track, style.Theme, cells)
}

// Changed implements [marks.Look].
func (Look) Changed(_, after scenario.World) image.Rectangle {
	return paint.Bounds(after)
}

// GroundKeys implements [marks.Look].
func (Look) GroundKeys(_ *scene.Scene, theme *paint.Theme) []marks.Key {
	return []marks.Key{marks.Swatches("Road", theme.Ground), marks.Swatches("Off the road", theme.Grass)}
}

// Strength implements [marks.Look].
func (Look) Strength(sc *scene.Scene, _ scene.Lens) float64 {
	return 0.6 * max(0, 1-sc.Frame()/30)
}

// Draw implements [marks.Look].
func (Look) Draw(p *marks.Pane) {
	drawRace(p)
	p.DrawCursor()
}

// Status implements [marks.Look].
func (Look) Status(sc *scene.Scene, car *scene.Run) string { return carStatus(sc, car) }
