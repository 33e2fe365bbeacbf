package state

import (
	"switchback/core/search"
	"switchback/web/internal/scene"
)

// downInRace begins a gesture on a track, or on the sheet that has taken its place.
func (p *Pointer) downInRace(press Press) {
	s, stage := p.Session, &p.Session.Scene
	switch sheet := stage.Sheet; {
	case sheet != nil && sheet.Picture != nil:
		if at, inside := sheetPixel(stage, press.Position); inside {
			p.click = func() { s.pickRoad(at) }
		}
		p.action = p.panUnlessClick(press)
	case s.Brush.Tool == drawTool:
		p.draw(press.Position)
	case sheet != nil:
		p.action = stage.Pan
	case stage.Driving() && press.Touch:
		p.steering, p.action = true, func(_, to scene.Vec) {
			if person, across := stage.Person, to.X/stage.Stage.Width; person != nil {
				person.Faster, person.Left, person.Right = true, across < 0.4, across > 0.6
			}
		}
		p.action(press.Position, press.Position)
	default:
		if at, onMap := p.point(press.Position); onMap && !press.Pans && !s.Locked("map") {
			p.click = func() { s.clickTrack(at) }
		}
		p.action = p.panUnlessClick(press)
	}
}

// sheetPixel returns the nearest pixel of the sheet, and whether the position is on it.
func sheetPixel(stage *scene.Scene, position scene.Vec) (search.Point, bool) {
	at, size := stage.SheetLens().Unproject(position, 0), stage.Sheet.Size()
	p := search.Point{X: min(max(int(at.X), 0), size.X-1), Y: min(max(int(at.Y), 0), size.Y-1)}
	return p, at.Minus(scene.Vec{X: float64(p.X), Y: float64(p.Y)}).Length() < 2
}
