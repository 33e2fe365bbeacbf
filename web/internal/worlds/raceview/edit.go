package raceview

import (
	"math"
	"slices"

	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/web/internal/scene"
	"switchback/web/internal/state"
)

// Press implements [state.Editor].
func (w *World) Press(press state.Press) (state.Gesture, bool) {
	s, stage := w.Session, &w.Session.Scene
	var gesture state.Gesture
	switch {
	case w.picking():
		at, inside := sheetPixel(stage, press.Position)
		if inside {
			gesture.Click = func() { w.pickRoad(at) }
		}
	case s.Brush.Tool == drawTool:
		gesture = w.draw(press.Position)
	case stage.Sheet != nil:
		gesture.Drag = stage.Pan
	case stage.Driving() && press.Touch:
		gesture = steerByTouch(stage, press.Position)
	default:
		at, onMap := stage.LensAt(press.Position).Pick(stage.World, press.Position)
		if onMap && !s.Locked("map") {
			gesture.Click = func() { w.clickTrack(at) }
		}
	}
	return gesture, true
}

func steerByTouch(stage *scene.Scene, first scene.Vec) state.Gesture {
	person := stage.Person
	steer := func(_, to scene.Vec) {
		across := to.X / stage.Stage.Width
		person.Faster, person.Left, person.Right = true, across < 0.4, across > 0.6
	}
	steer(first, first)
	return state.Gesture{Drag: steer, Release: func() { person.Faster, person.Left, person.Right = false, false, false }}
}

// Dab implements [state.Editor].
func (w *World) Dab() bool {
	s := w.Session
	switch {
	case w.drawing():
		w.fixCorner()
	case s.Scene.Cursor != nil && s.Scene.Sheet == nil:
		w.clickTrack(*s.Scene.Cursor)
	}
	return true
}

// CarryOver implements [state.Editor].
func (*World) CarryOver(before scenario.Scenario, next *scenario.Scenario) {
	if next.Source != before.Source {
		next.Edits, next.Racing.Start = nil, nil
	}
}

// toggleObstacle drops one as of the moment shown, or removes the one that is there. While the
// user drives, none is removed: the car may have hit it already.
func (w *World) toggleObstacle(p search.Point) {
	s := w.Session
	next, timeline := s.Wanted(), &s.Scene.Timeline
	if !s.OnCurrentMap(next) {
		return
	}
	from := state.Moment{Move: s.Scene.Frame(), Playing: timeline.Playing}
	if s.Resuming() != nil {
		from = *s.Resuming()
	} else if timeline.Ended() && !s.Scene.Driving() { // the race is run again, with it there from the start
		from = state.Moment{Playing: !s.Still}
	}
	dropped := slices.IndexFunc(next.Edits, func(e scenario.Stroke) bool {
		return e.Tool == scenario.Obstacle && search.Distance(e.Points[0], p) <= float64(e.Radius)
	})
	removal, seeded := w.seededRemoval(p)
	switch {
	case s.Scene.Driving() && (dropped >= 0 || seeded):
		return
	case dropped >= 0:
		next.Edits = slices.Delete(slices.Clone(next.Edits), dropped, dropped+1)
	case seeded && slices.ContainsFunc(next.Edits, removal.Equal):
		return // it is still shown, but already on its way out
	case seeded:
		next.Edits = append(slices.Clip(next.Edits), removal)
	case s.Scene.World.Passable(p):
		next.Edits = append(slices.Clip(next.Edits),
			scenario.Stroke{Tool: scenario.Obstacle, Amount: math.Floor(from.Move), Radius: w.obstacleRadius, Points: []search.Point{p}})
	default:
		return
	}
	s.ChangeAndResume(next, from)
}

// seededRemoval returns the edit that removes the seeded obstacle shown at p, if there is one.
func (w *World) seededRemoval(p search.Point) (scenario.Stroke, bool) {
	s := w.Session
	if s.Scene.Circuit == nil {
		return scenario.Stroke{}, false
	}
	for _, obstacle := range s.Scene.Circuit.Obstacles {
		centre := search.Point{X: obstacle.X, Y: obstacle.Y}
		dropped := slices.ContainsFunc(s.Current.Edits, func(e scenario.Stroke) bool {
			return e.Tool == scenario.Obstacle && e.Points[0] == centre && e.Radius == obstacle.Radius
		})
		if !dropped && search.Distance(centre, p) <= float64(obstacle.Radius) {
			return scenario.Stroke{Tool: scenario.Erase, Points: []search.Point{centre}}, true
		}
	}
	return scenario.Stroke{}, false
}

// clickTrack uses the tool in hand on a pixel of the track.
func (w *World) clickTrack(p search.Point) {
	s := w.Session
	if s.Brush.Tool == startTool {
		s.SetField("start", p.String())
	} else {
		w.toggleObstacle(p)
	}
}

// Steer takes an arrow key going down or up, and reports whether the user's car wanted it.
func (w *World) Steer(key string, held bool) bool {
	s := w.Session
	p := s.Scene.Person
	if !s.Scene.Driving() {
		return false
	}
	control, ok := map[string]*bool{"arrowleft": &p.Left, "arrowright": &p.Right, "arrowup": &p.Faster, "arrowdown": &p.Slower}[key]
	if ok {
		*control = held
	}
	return ok
}
