package raceview

import (
	"slices"

	"switchback/core/race"
	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/core/world/raceworld"
	"switchback/web/internal/scene"
	"switchback/web/internal/state"
)

// Drawing a track, by pointer or by keyboard.

// penStep is in pixels. Points this far apart follow any bend that a car can take, and keep the link short.
const penStep = 20

// drawing is false while an image is on the stage, since a click then picks its road.
func (w *World) drawing() bool {
	s := w.Session
	return s.Brush.Tool == drawTool && !w.picking()
}

func (w *World) freshSheet() *scene.Sheet {
	s := w.Session
	s.Refuse("")
	return w.laySheet()
}

func (w *World) draw(first scene.Vec) state.Gesture {
	stage, sheet := &w.Session.Scene, w.freshSheet()
	extend := func(_, to scene.Vec) {
		if stage.Sheet != sheet {
			return
		}
		at, _ := sheetPixel(stage, to)
		if sheet.Curve == nil || search.Distance(at, sheet.Curve[len(sheet.Curve)-1]) >= penStep {
			sheet.Curve = append(sheet.Curve, at)
		}
	}
	extend(first, first)
	return state.Gesture{Drag: extend, Click: func() {
		if len(sheet.Curve) > 2 {
			w.raceDrawn(sheet.Curve)
		} else {
			sheet.Curve = nil
		}
	}}
}

// penSheet returns a sheet with a curve, whose last point is the keyboard's pen.
func (w *World) penSheet() *scene.Sheet {
	s := w.Session
	if sheet := s.Scene.Sheet; sheet == nil || len(sheet.Curve) == 0 {
		w.freshSheet().Curve = []search.Point{{X: 200, Y: 200}}
	}
	return s.Scene.Sheet
}

// MoveCursor moves the pen, if a track is being drawn.
func (w *World) MoveCursor(dx, dy int) bool {
	if !w.drawing() {
		return false
	}
	const margin = 2 * penStep // keeps the road on the sheet
	curve := w.penSheet().Curve
	pen := &curve[len(curve)-1]
	pen.X = min(max(pen.X+dx*penStep, margin), race.Width-margin)
	pen.Y = min(max(pen.Y+dy*penStep, margin), race.Height-margin)
	return true
}

// fixCorner leaves a corner where the pen is. On the first corner or the last, it closes the loop.
func (w *World) fixCorner() {
	sheet := w.penSheet()
	corners, pen := sheet.Curve[:len(sheet.Curve)-1], sheet.Curve[len(sheet.Curve)-1]
	switch {
	case len(corners) == 0 || pen != corners[0] && pen != corners[len(corners)-1]:
		sheet.Curve = append(sheet.Curve, pen)
	case len(corners) > 2:
		w.raceDrawn(append(slices.Clone(corners), corners[0]))
	}
}

// TakeBack undoes the last corner that was drawn by keyboard, if there is one.
func (w *World) TakeBack() {
	s := w.Session
	if sheet := s.Scene.Sheet; w.drawing() && sheet != nil && len(sheet.Curve) > 1 {
		sheet.Curve = sheet.Curve[:len(sheet.Curve)-1]
	}
}

func (w *World) raceDrawn(curve []search.Point) {
	s := w.Session
	next := s.FreshMap(scenario.Race)
	next.Curve = raceworld.FormatCurve(curve)
	next.Racing.Obstacles, next.Racing.ObstacleSeed = s.Wanted().Racing.Obstacles, s.Wanted().Racing.ObstacleSeed
	s.Open(next)
}
