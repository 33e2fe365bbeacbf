package raceview

import (
	"image"
	"strings"

	"switchback/core/race"
	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/web/internal/job"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

// Dress implements [state.Stagehand].
func (w *World) Dress(scenario.Scenario) (solid bool) {
	s := w.Session
	if s.Brush.Tool == drawTool && s.Scene.Sheet == nil {
		w.laySheet()
	}
	return false
}

// laySheet covers the map with an empty sheet.
func (w *World) laySheet() *scene.Sheet {
	stage := &w.Session.Scene
	stage.StopDriving()
	stage.Sheet = &scene.Sheet{World: scenario.Race, Size: image.Pt(race.Width, race.Height)}
	w.pickFor = nil
	return stage.Sheet
}

// Exhibit shows a refused track, or the image of one. A click on an image picks the road in it.
func (w *World) Exhibit(e *job.Exhibit, of scenario.Scenario) {
	s, sheet := w.Session, w.laySheet()
	if e.Place != nil {
		sheet.Fault = &scene.Vec{X: float64(e.Place.X), Y: float64(e.Place.Y)}
	}
	switch {
	case e.Track != nil:
		sheet.Size = image.Pt(e.Track.Size())
		sheet.Picture = func(theme *paint.Theme) *image.NRGBA {
			picture := image.NewNRGBA(image.Rectangle{Max: sheet.Size})
			paintTrack(picture, e.Track, theme, picture.Rect)
			return picture
		}
	case e.Picture != nil:
		sheet.Size = e.Picture.Rect.Max
		sheet.Picture = func(*paint.Theme) *image.NRGBA { return e.Picture }
		w.pickFor, w.pickStride = &of, e.Stride
		if s.Problem != "" {
			s.Problem = strings.TrimSuffix(s.Problem, ".") + ". If another colour is the road, click on it."
		}
	}
}

// Performed implements [state.Stagehand].
func (w *World) Performed(_ job.Task, reply job.Reply) {
	if reply.Exhibit != nil {
		w.Exhibit(reply.Exhibit, w.Session.Current)
	}
}

// picking reports whether an image is on the sheet.
func (w *World) picking() bool { return w.Session.Scene.Sheet != nil && w.pickFor != nil }

func (w *World) pickRoad(p search.Point) {
	if !w.picking() {
		return // the sheet went during the click
	}
	next := *w.pickFor
	next.Pick = search.Point{X: p.X * w.pickStride, Y: p.Y * w.pickStride}.String()
	next.Edits, next.Racing.Start = nil, nil
	w.Session.Change(next)
}

// sheetPixel returns the nearest pixel of the sheet, and whether the position is on it.
func sheetPixel(stage *scene.Scene, position scene.Vec) (search.Point, bool) {
	at, size := stage.SheetLens().Unproject(position, 0), stage.Sheet.Size
	p := search.Point{X: min(max(int(at.X), 0), size.X-1), Y: min(max(int(at.Y), 0), size.Y-1)}
	return p, at.Minus(scene.Vec{X: float64(p.X), Y: float64(p.Y)}).Length() < 2
}
