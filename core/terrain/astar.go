package terrain

import "switchback/core/search"

// AStar finds the shortest path, guided by the straight-line distance to the goal. It
// knows nothing of speeds.
func (s *Solver) AStar(q search.Query, procedure Procedure) (search.Search, error) {
	h := toNearest(q, func(goal search.Point) estimator {
		return func(_, next int) int64 { return s.distanceTo(goal, next) }
	})
	return s.start(q, procedure, costModel{h: h})
}
