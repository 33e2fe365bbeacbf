package scene

// Cue goes to a tick, or to the end if that comes first, and plays from there if asked.
func (t *Timeline) Cue(tick int, play bool) {
	t.tick = float64(min(tick, t.steps+t.moves))
	t.Playing = play && !t.Ended()
}

// Cued returns the tick that [Timeline.Cue] would come back to.
func (t *Timeline) Cued() int { return int(t.tick) }

// CameraLocked reports whether the link's author has fixed the camera.
func (s *Scene) CameraLocked() bool { return s.Scenario.View.Locks("camera") }

// Cramped reports whether names would hide the map of a small embed, whose summary has them.
func (s *Scene) Cramped() bool {
	view := s.Scenario.View
	return view.Embedded && view.Shows("summary") && (s.Stage.Width < 400 || s.Stage.Height < 240)
}
