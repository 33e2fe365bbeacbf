package state

// Leaving a field changes the map, so a press can come before the map that it is meant for.
// Its gesture is held until that map is there, and then played in full.

// edits reports whether a press would begin a change to the scenario.
func (p *Pointer) edits(press Press) bool {
	s := p.Session
	if press.Pans || len(p.down) > 0 || s.Current.From == nil || s.Scene.Sheet != nil {
		return false
	}
	_, onEndpoint := p.endpointAt(press.Position, press.Touch)
	_, onPiece := s.Shown().Holds(press.Position, press.Touch)
	return s.Brush.Tool != "" || onEndpoint || onPiece
}

func (p *Pointer) holdGesture() {
	p.held = []func(){}
	p.Session.afterChange(func(sameCells bool) {
		events := p.held
		p.held = nil
		if !sameCells {
			return
		}
		for _, event := range events {
			event()
		}
	})
}

// hold keeps an event if a gesture is being held, and reports whether it did.
func (p *Pointer) hold(event func()) bool {
	if p.held != nil {
		p.held = append(p.held, event)
	}
	return p.held != nil
}

// afterChange calls back once the pending change is accepted or dropped, and says whether the
// map then has the cells that it has now.
func (s *Session) afterChange(then func(sameCells bool)) {
	before := s.Scene.World
	s.waiting.forChange = append(s.waiting.forChange, func() {
		after := s.Scene.World
		then(!s.Lab.Open && before.Kind() == after.Kind() && sameShape(before, after))
	})
}
