package state

import "switchback/core/scenario"

const maxUndo = 200

// trail is the scenarios that Undo and Redo move along.
type trail struct {
	scenarios []scenario.Scenario
	position  int // of the current one
}

// add puts a new scenario after the current one, in place of any that were undone.
func (t *trail) add(s scenario.Scenario) {
	t.scenarios = t.scenarios[max(0, t.position+1-maxUndo):min(t.position+1, len(t.scenarios))]
	t.scenarios, t.position = append(t.scenarios, s), len(t.scenarios)
}

// arrive is add for a scenario from the address bar. The browser's Back and Forward
// usually lead to a neighbour on the trail, and then just move there.
func (t *trail) arrive(s scenario.Scenario) {
	for _, near := range []int{t.position - 1, t.position + 1} {
		if near >= 0 && near < len(t.scenarios) && sameResult(t.scenarios[near], s) {
			t.position = near
			return
		}
	}
	t.add(s)
}

// heading returns the position on the trail that the session is at, or on its way to.
func (s *Session) heading() int {
	if s.pending != nil && s.pending.origin == fromTrail {
		return s.pending.position
	}
	return s.trail.position
}

func (s *Session) changeUnderWay() bool {
	return s.pending != nil && s.pending.origin != fromTrail && !s.Scene.Empty()
}

// CanUndo reports whether there is a change to take back.
func (s *Session) CanUndo() bool { return !s.Lab.Open && (s.heading() > 0 || s.changeUnderWay()) }

// CanRedo reports whether there is an undone change to make again.
func (s *Session) CanRedo() bool {
	return s.heading()+1 < len(s.trail.scenarios) && !s.changeUnderWay() && !s.Lab.Open
}

// Undo takes back the latest change, even one that has yet to appear.
func (s *Session) Undo() {
	if s.changeUnderWay() {
		s.Cancel()
	} else if s.CanUndo() {
		s.revisit(s.heading() - 1)
	}
}

// Redo undoes an undo.
func (s *Session) Redo() {
	if s.CanRedo() {
		s.revisit(s.heading() + 1)
	}
}

func (s *Session) revisit(position int) {
	next := s.trail.scenarios[position]
	if next.World == s.Current.World {
		words := next.View.Presentation
		next.View = s.Current.View
		next.View.Presentation = words
	}
	s.propose(&change{scenario: next, origin: fromTrail, position: position})
}
