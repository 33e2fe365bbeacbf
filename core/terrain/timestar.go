package terrain

import "switchback/core/search"

// TimeStar is the paper's Time*. g sums traversal times, and h is its Equation 5: the
// straight line to the goal at the speed of the edge just taken. That often
// overestimates, so a path is always found if one exists, but seldom the quickest.
func (s *Solver) TimeStar(q search.Query, procedure Procedure) (search.Search, error) {
	columns := s.m.Columns
	return s.start(q, procedure, costModel{timed: true, h: func(cell, next int) int64 {
		return timeAt(s.distanceTo(q.To, next), edgeSpeed(columns[cell], columns[next]))
	}})
}
