package state

import (
	"slices"

	"switchback/core/race"
	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/web/internal/scene"
)

// Drawing a track, by pointer or by keyboard.

// penStep is in pixels. Points this far apart follow any bend that a car can take, and keep the link short.
const penStep = 20

// drawing is false while an image is on the stage, since a click then picks its road.
func (s *Session) drawing() bool {
	return s.Brush.Tool == drawTool && (s.Scene.Sheet == nil || s.Scene.Sheet.Picture == nil)
}

func (s *Session) freshSheet() *scene.Sheet {
	s.Refuse("")
	s.Scene.Sheet = new(scene.Sheet)
	return s.Scene.Sheet
}

func (p *Pointer) draw(first scene.Vec) {
	s := p.Session
	sheet := s.freshSheet()
	p.action = func(_, to scene.Vec) {
		if s.Scene.Sheet != sheet {
			return
		}
		if at, _ := sheetPixel(&s.Scene, to); sheet.Curve == nil || search.Distance(at, sheet.Curve[len(sheet.Curve)-1]) >= penStep {
			sheet.Curve = append(sheet.Curve, at)
		}
	}
	p.action(first, first)
	p.click = func() {
		if len(sheet.Curve) > 2 {
			s.raceDrawn(sheet.Curve)
		} else {
			sheet.Curve = nil
		}
	}
}

// penSheet returns a sheet with a curve, whose last point is the keyboard's pen.
func (s *Session) penSheet() *scene.Sheet {
	if sheet := s.Scene.Sheet; sheet == nil || len(sheet.Curve) == 0 {
		s.freshSheet().Curve = []search.Point{{X: 200, Y: 200}}
	}
	return s.Scene.Sheet
}

func (s *Session) movePen(dx, dy int) {
	const margin = 2 * penStep // keeps the road on the sheet
	curve := s.penSheet().Curve
	pen := &curve[len(curve)-1]
	pen.X = min(max(pen.X+dx*penStep, margin), race.Width-margin)
	pen.Y = min(max(pen.Y+dy*penStep, margin), race.Height-margin)
}

// fixCorner leaves a corner where the pen is. On the first corner or the last, it closes the loop.
func (s *Session) fixCorner() {
	sheet := s.penSheet()
	corners, pen := sheet.Curve[:len(sheet.Curve)-1], sheet.Curve[len(sheet.Curve)-1]
	switch {
	case len(corners) == 0 || pen != corners[0] && pen != corners[len(corners)-1]:
		sheet.Curve = append(sheet.Curve, pen)
	case len(corners) > 2:
		s.raceDrawn(append(slices.Clone(corners), corners[0]))
	}
}

// TakeBackCorner undoes the last corner that was drawn by keyboard, if there is one.
func (s *Session) TakeBackCorner() {
	if sheet := s.Scene.Sheet; s.drawing() && sheet != nil && len(sheet.Curve) > 1 {
		sheet.Curve = sheet.Curve[:len(sheet.Curve)-1]
	}
}

func (s *Session) raceDrawn(curve []search.Point) {
	next := s.freshMap(scenario.Race)
	next.Curve = scenario.FormatCurve(curve)
	s.propose(&change{scenario: next, opens: true})
}
