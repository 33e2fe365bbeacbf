package guardsview

import (
	"slices"

	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/core/world/guardsworld"
	"switchback/web/internal/scene"
	"switchback/web/internal/state"
)

// Holds returns the nearest guard within reach. Guards can be handled only at their
// posts, and not while another brush is in hand.
func (w *World) Holds(position scene.Vec, touch bool) (nearest search.Point, ok bool) {
	stage, tool := &w.Session.Scene, w.Session.Brush.Tool
	if tool != "" && tool != scenario.Guard || stage.Shown() != stage.World {
		return nearest, false
	}
	lens := stage.LensAt(position)
	reach := max(min(3*lens.Scale, 8), lens.Scale/2)
	if touch {
		reach *= 2
	}
	for _, guard := range stage.World.Guards.Guards {
		if distance := lens.Locate(stage.World, guard).Minus(position).Length(); distance < reach {
			nearest, reach, ok = guard, distance, true
		}
	}
	return nearest, ok
}

// Press implements [state.Editor].
func (w *World) Press(press state.Press) (state.Gesture, bool) {
	s := w.Session
	placing := s.Brush.Tool == scenario.Guard
	guard, onGuard := w.Holds(press.Position, press.Touch)
	if onGuard && !s.Locked("map") {
		gesture := s.Carry(press, guard, func(to search.Point) { w.dragGuard(guard, to) })
		if placing {
			gesture.Click = func() { w.toggleGuard(guard) }
		}
		return gesture, true
	}
	cell, onMap := s.Scene.LensAt(press.Position).Pick(s.Scene.World, press.Position)
	if !onMap {
		return state.Gesture{}, placing
	}
	return state.Gesture{Click: func() { w.toggleGuard(cell) }}, placing
}

// Dab implements [state.Editor].
func (w *World) Dab() bool {
	s := w.Session
	if s.Brush.Tool != scenario.Guard || s.Scene.Cursor == nil {
		return false
	}
	w.toggleGuard(*s.Scene.Cursor)
	return true
}

// CarryOver implements [state.Editor].
func (*World) CarryOver(before scenario.Scenario, next *scenario.Scenario) {
	if next.Guards != before.Guards || next.GuardSeed != before.GuardSeed {
		next.Edits = guardsworld.WithoutGuards(next.Edits) // they refer to guards who are gone
	}
}

// withGuardMoved returns edits that also take a guard from one cell to another. Either may
// be nil. A guard that the last stroke placed is just placed elsewhere, so that links do
// not grow with every drag.
func withGuardMoved(edits []scenario.Stroke, from, to *search.Point) []scenario.Stroke {
	stroke := func(tool scenario.Tool, p *search.Point) scenario.Stroke {
		return scenario.Stroke{Tool: tool, Points: []search.Point{*p}}
	}
	edits = slices.Clip(edits)
	if last := len(edits) - 1; from != nil && last >= 0 && edits[last].Equal(stroke(scenario.Guard, from)) {
		edits = edits[:last:last]
	} else if from != nil {
		edits = append(edits, stroke(scenario.Unguard, from))
	}
	if to != nil {
		edits = append(edits, stroke(scenario.Guard, to))
	}
	return edits
}

// dragGuard previews a guard's move to a free cell.
func (w *World) dragGuard(post, to search.Point) {
	s := w.Session
	if m := s.Scene.World.Guards; m != nil && m.Passable(to) && !slices.Contains(m.Guards, to) {
		next := s.Current
		next.Edits = withGuardMoved(next.Edits, &post, &to)
		s.Preview(next)
	}
}

// toggleGuard removes the guard on a cell, or else adds one.
func (w *World) toggleGuard(p search.Point) {
	s := w.Session
	switch m, next := s.Scene.World.Guards, s.Current; {
	case m == nil || !m.Passable(p):
		return
	case slices.Contains(m.Guards, p):
		next.Edits = withGuardMoved(next.Edits, &p, nil)
		s.Preview(next)
	default:
		next.Edits = withGuardMoved(next.Edits, nil, &p)
		s.Preview(next)
	}
	s.EndDrag(true)
}
