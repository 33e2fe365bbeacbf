package terrain

import "switchback/core/search"

// TimeStarExact finds the quickest path: it is A* on traversal time with a consistent
// heuristic. The landmarks must be this solver's, made since speeds last changed. With
// nil it falls back on the straight line at top speed, which saves little.
func (s *Solver) TimeStarExact(q search.Query, landmarks *Landmarks) (search.Search, error) {
	h := toNearest(q, func(goal search.Point) estimator {
		if landmarks == nil {
			return func(_, next int) int64 { return s.leastTime(goal, next) }
		}
		goalCell := s.layout.Cell(goal)
		return func(_, next int) int64 { return landmarks.lowerBound(next, goalCell) }
	})
	return s.start(q, BestFirst, costModel{timed: true, h: h})
}

// leastTime is that of the straight line between a cell and an end, at top speed.
func (s *Solver) leastTime(end search.Point, cell int) int64 {
	p := s.layout.Point(cell)
	return timeAt(straightLine(end.X-p.X, end.Y-p.Y, 0), topGroundSpeed)
}

// topGroundSpeed is a little more than the fastest that any move crosses the map's
// plane. A drop of one level on a diagonal is 10% faster but 22% longer, and steeper
// ones lose more, so level ground is fastest. The margin absorbs rounding.
const topGroundSpeed = 2*MaxSpeed*stall + 1

// TimeStarExactScript is the pseudocode of [TimeStarExact].
func TimeStarExactScript() search.Script {
	return search.Script{Ranking: search.LowestF, Lines: []search.Line{
		{Text: "open ← the start, with g = 0", Does: search.Start},
		{Text: "while open is not empty:"},
		{Indent: 1, Text: "n ← take from open the lowest f = g + h", Does: search.Expand},
		{Indent: 1, Text: "if n is the goal, return its path", Does: search.Succeed},
		{Indent: 1, Text: "for each neighbour m of n:"},
		{Indent: 2, Text: "h ← a lower bound on the time from m to the goal"},
		{Indent: 2, Text: "if m is new, open it with parent n", Does: search.Open},
		{Indent: 2, Text: "if m is open and the way through n is quicker, update it", Does: search.Improve},
		{Text: "return no path", Does: search.Fail},
	}}
}
