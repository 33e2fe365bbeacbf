package state

import (
	"cmp"
	"slices"

	"switchback/core/scenario"
	"switchback/core/search"
)

// Endpoint is the start or a goal, by its position in [scene.Scene.Ends].
type Endpoint int

// The endpoints that every search has.
const (
	Start Endpoint = iota
	Goal
)

// GoalTool adds and removes goals.
func GoalTool() Tool { return Tool{Name: "goal", Label: "Goal", Lock: "endpoints"} }

func (s *Session) placingGoals() bool { return s.Brush.Tool == GoalTool().Name }

// withEnds returns a scenario with another start and goals, which are no longer a benchmark's.
func withEnds(s scenario.Scenario, ends []search.Point) scenario.Scenario {
	s.From, s.Published = &ends[Start], ""
	s.SetGoals(ends[Goal:])
	return s
}

// dragEndpoint previews an endpoint at p. It will not step onto a blocked cell, nor a goal onto another.
func (s *Session) dragEndpoint(end Endpoint, p search.Point) {
	ends := s.Scene.Ends()
	if int(end) >= len(ends) { // it was removed in the middle of the drag
		return
	}
	if !s.Scene.World.Passable(p) || p == ends[end] || end != Start && slices.Contains(ends[Goal:], p) {
		return
	}
	ends[end] = p
	s.Preview(withEnds(s.Current, ends))
}

// toggleGoal removes the goal on a cell, or else adds one.
func (s *Session) toggleGoal(p search.Point) {
	ends := s.Scene.Ends()
	goals := ends[Goal:]
	at := slices.Index(goals, p)
	switch {
	case at < 0:
		goals = append(goals, p)
	case len(goals) == 1:
		s.Refuse("a search needs a goal: add another before you remove this one")
		return
	default:
		goals = slices.Delete(goals, at, at+1)
	}
	s.Change(withEnds(s.Current, slices.Concat(ends[:Goal], goals)))
}

// Place puts the start on the cursor's cell, or moves there the goal that is nearest to it.
func (s *Session) Place(end Endpoint) {
	cursor := s.Scene.Cursor
	switch {
	case cursor == nil:
	case !s.Current.Has("from"):
		s.SetField("start", cursor.String())
	case end == Start:
		s.SetField("from", s.Current.World.Format(*cursor))
	default:
		s.SetField("to", s.goalsWithOneAt(*cursor))
	}
}

func (s *Session) goalsWithOneAt(p search.Point) string {
	goals := s.Scene.Ends()[Goal:]
	nearest := slices.MinFunc(goals, func(a, b search.Point) int { return cmp.Compare(search.Distance(a, p), search.Distance(b, p)) })
	goals[slices.Index(goals, nearest)] = p
	moved := s.Current
	moved.SetGoals(goals)
	return moved.Get("to")
}
