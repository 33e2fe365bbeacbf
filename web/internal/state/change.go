package state

import (
	"cmp"
	"strings"

	"switchback/core/scenario"
	"switchback/core/search"
)

// origin is where a change came from, which decides what it does to the two histories.
type origin uint8

const (
	fromControl origin = iota
	fromDrag
	fromAddress
	fromTrail
	fromFallback // the first link was bad, and stays in the address bar to be mended
)

// change is a scenario on its way to becoming Current.
type change struct {
	scenario scenario.Scenario
	origin   origin
	link     string   // as it was in the address bar
	queries  *Queries // to check against the new map, and take the endpoints from
	position int      // on the trail, for Undo and Redo
	// looseEnds lets the endpoints go back to their defaults if the new map blocks them.
	looseEnds bool
	upload    string // the name of a file that is still being packed
	dropped   drop   // all that came with it
	rewinds   bool   // the timeline, even if the results stay
}

// Change proposes a scenario on the user's behalf.
func (s *Session) Change(next scenario.Scenario) {
	s.propose(&change{scenario: next})
}

func (s *Session) propose(c *change) {
	if err := c.scenario.Check(); err != nil {
		s.refuse(c, err.Error())
		return
	}
	if !s.admit(c) {
		return
	}
	if c.origin != fromFallback {
		s.Problem, s.RefusedLink, s.linkFault = "", "", ""
	}
	// The searches may have been given up for the Lab.
	displaced := s.dropUnfinished() || s.Lab.Open && s.Scene.Stale && !s.working
	if s.resume = nil; c.scenario.World == scenario.Race && !displaced && sameResult(s.Current, c.scenario) && c.queries == nil {
		s.accept(c)
		s.settle()
		return
	}
	if next := c.scenario; !s.onCurrentMap(next) || next.From == nil || c.queries != nil {
		s.pending = c
		s.start(next, true)
		return
	}
	// The map is at hand, so the change can be judged and shown at once.
	if err := (search.Query{From: *c.scenario.From, To: *c.scenario.To}).Check(s.editor.with(c.scenario.Edits)); err != nil {
		s.refuse(c, err.Error())
		return
	}
	rerun := displaced || !sameResult(s.Current, c.scenario)
	if s.accept(c); rerun {
		s.start(s.Current, c.origin != fromDrag)
	} else {
		s.settle() // a script may have been waiting for the Lab
	}
}

// dropUnfinished gives up any change or drag under way, and reports whether there was one.
func (s *Session) dropUnfinished() bool {
	if s.pending == nil && s.draft == nil {
		return false
	}
	s.Scene.Stale = s.Scene.Stale || s.draft != nil // the runs may be the drag's
	s.pending, s.draft, s.resume, s.Asking = nil, nil, nil, ""
	s.stop()
	return true
}

// await makes a change pending while its files are still being fetched or packed.
func (s *Session) await(c *change) {
	s.dropUnfinished()
	s.Problem, s.RefusedLink, s.pending = "", "", c
}

func (s *Session) onCurrentMap(next scenario.Scenario) bool {
	return !s.Scene.Empty() && next.World == s.Current.World && next.Source == s.Current.Source
}

func sameResult(a, b scenario.Scenario) bool {
	a.View, a.Published = b.View, b.Published
	return a.Link() == b.Link()
}

// accept makes a change current. The editor must already hold its map.
func (s *Session) accept(c *change) {
	first, before := s.Current.World == "", s.Current
	moved := !first && !sameResult(before, c.scenario)
	if s.Current, s.pending = c.scenario, nil; c.origin != fromFallback {
		s.putSheetAway()
	}
	switch {
	case c.origin == fromTrail:
		s.trail.position = c.position
	case moved && c.origin == fromAddress:
		s.trail.arrive(s.Current)
	case moved || first:
		s.trail.add(s.Current)
	default:
		s.trail.scenarios[s.trail.position] = s.Current
	}
	if left := s.Lab.Open; c.origin != fromFallback {
		s.Lab.Open, s.Asking = false, "" // an experiment's question goes with it
		s.writeAddress((moved || left) && c.origin != fromAddress)
	}
	s.show(s.Current)
	s.noteCue(c, before)
	s.findQueries()
	s.host.Changed()
}

func (s *Session) writeAddress(push bool) {
	var fragment string
	fragment, s.FitsAddress = s.Current.Address()
	s.host.SetAddress(fragment, s.Current.Link(), push)
}

// refuse drops a change, with a message unless the user gave it up.
func (s *Session) refuse(c *change, problem string) {
	if s.Problem, s.RefusedLink = problem, ""; problem != "" {
		s.RefusedLink = c.link
	}
	if s.dropUnfinished(); s.Lab.Open {
		s.host.SetAddress(s.Lab.Experiment.Link(), s.Lab.Experiment.Link(), false)
	} else if s.Scene.Empty() {
		welcome, _ := scenario.Parse(Welcome)
		if c.scenario.World == scenario.Race { // where a refused track is in its place
			welcome, _ = scenario.Parse(firstScenarios[scenario.Race])
		}
		welcome.View.Embedded = c.scenario.View.Embedded || strings.Contains(c.link, "embed=1")
		if s.linkFault = cmp.Or(problem, "the link was not opened"); c.origin != fromFallback {
			s.propose(&change{scenario: welcome, origin: fromFallback})
		}
	} else {
		if c.origin == fromAddress {
			s.writeAddress(problem == "") // a sound link that was given up keeps its place in the history
		}
		s.show(s.Current)
		if (s.Scene.Stale || len(s.Scene.Runs) == 0) && !s.working && !s.Cancelled {
			s.start(s.Current, false) // the refused change had displaced Current's searches
		}
	}
	s.settle()
}

// Refuse reports bad input that never became a change.
func (s *Session) Refuse(problem string) {
	if s.Problem != "" { // a refused track goes with its message
		s.Scene.Sheet = nil
		s.Refresh()
	}
	s.Problem, s.RefusedLink = problem, ""
	s.tellProblem()
	s.host.Changed()
}
