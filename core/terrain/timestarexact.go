package terrain

import "switchback/core/search"

// TimeStarExact finds the quickest path: it is A* on traversal time with a consistent
// heuristic. The landmarks must be this solver's, made since speeds last changed. With
// nil it falls back on the straight line at top speed, which saves little.
func (s *Solver) TimeStarExact(q search.Query, landmarks *Landmarks) (search.Search, error) {
	goal := s.layout.Cell(q.To)
	return s.start(q, BestFirst, costModel{timed: true, h: func(_, next int) int64 {
		if landmarks != nil {
			return landmarks.lowerBound(next, goal)
		}
		p := s.layout.Point(next)
		return timeAt(straightLine(q.To.X-p.X, q.To.Y-p.Y, 0), topGroundSpeed)
	}})
}

// topGroundSpeed is a little more than the fastest that any move crosses the map's
// plane. A drop of one level on a diagonal is 10% faster but 22% longer, and steeper
// ones lose more, so level ground is fastest. The margin absorbs rounding.
const topGroundSpeed = 2*MaxSpeed*stall + 1
