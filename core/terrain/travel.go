package terrain

import (
	"slices"

	"switchback/core/search"
)

// Change says how speeds are redrawn under a travelling agent.
type Change struct {
	// Every is the number of steps between draws, at least 1.
	Every  int
	Speeds Speeds
	Seed   uint64
}

// Draw returns the draw of speeds that holds for the agent's given step, from 0.
// Replanning can lead an agent in circles, so speeds settle after 4·(width+height) steps.
func (c Change) Draw(m *Map, step int) int {
	return min(step, 4*(m.Width+m.Height)) / c.Every
}

// Travel moves an agent from q.From to q.To. It calls plan, follows that path until
// speeds are redrawn, and plans again from where it stands. The result is the path
// travelled, with the counts of all the searches; only the first search is traced.
// The map's speeds change meanwhile, and are restored at the end.
func (s *Solver) Travel(q search.Query, change Change, plan func(search.Query) (search.Result, error)) (search.Result, Trip, error) {
	defer copy(s.m.Columns, slices.Clone(s.m.Columns))
	total, trip := search.Result{Path: []search.Point{q.From}}, Trip{}
	for draw := 0; ; draw++ {
		result, err := plan(q)
		if err != nil || !result.Found {
			return result, Trip{}, err // speeds never close a way, so this is the first plan
		}
		leg := result.Path
		if len(leg) > change.Every+1 && change.Draw(s.m, (draw+1)*change.Every) > draw {
			leg = leg[:change.Every+1]
		}
		trip.Follow(s.m, leg)
		total.Path = append(total.Path, leg[1:]...)
		total.Expanded += result.Expanded
		total.Generated += result.Generated
		if total.Found = len(leg) == len(result.Path); total.Found {
			return total, trip, nil
		}
		q.From, q.Trace = leg[len(leg)-1], nil
		s.m.DrawSpeeds(change.Speeds, change.Seed, draw+1)
	}
}
