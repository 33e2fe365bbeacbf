package grid

import (
	"math"

	"switchback/core/search"
)

// Theta is Theta* (Nash, Daniel, Koenig and Felner, 2007): A* in which a cell takes
// its parent's parent whenever it can see it. The path is waypoints at any angle. It
// is usually shorter than the grid's optimum, but need not be the shortest there is.
func (s *Solver) Theta(q search.Query) (search.Search, error) {
	t := &s.Forward
	return s.bestFirst(q, ranking{step: straightCost, first: Euclidean.toNearest(q.From, &q)}, func(cell int) {
		anchor := t.Parent(cell)
		anchorPoint := s.layout.Point(anchor)
		for next, cost := range s.neighbours(cell) {
			if t.Closed(next) {
				continue
			}
			p := s.layout.Point(next)
			parent, g := anchor, t.G(anchor)+segmentCost(anchorPoint, p)
			if g >= t.G(next) {
				continue // the way through cell is no shorter, so spare the sight line
			}
			if !s.m.LineOfSight(anchorPoint, p) {
				parent, g = cell, t.G(cell)+cost
			}
			if g < t.G(next) {
				t.Open(next, parent, g, g+Euclidean.toNearest(p, &q))
			}
		}
	})
}

func segmentCost(a, b search.Point) int64 {
	dx, dy := b.X-a.X, b.Y-a.Y
	return int64(math.Ceil(math.Sqrt(float64(dx*dx+dy*dy)) * straightCost))
}

// ThetaScript is the pseudocode of [Theta].
func ThetaScript() search.Script {
	return search.Script{Ranking: search.LowestF, Lines: []search.Line{
		{Text: "open ← the start, with g = 0", Does: search.Start},
		{Text: "while open is not empty:"},
		{Indent: 1, Text: "n ← take from open the lowest f = g + h", Does: search.Expand},
		{Indent: 1, Text: "if n is the goal, return its path", Does: search.Succeed},
		{Indent: 1, Text: "for each neighbour m of n:"},
		{Indent: 2, Text: "p ← n’s parent if it can see m, or else n"},
		{Indent: 2, Text: "if m is new, open it with parent p", Does: search.Open},
		{Indent: 2, Text: "if m is open and the way through p is cheaper, update it", Does: search.Improve},
		{Text: "return no path", Does: search.Fail},
	}}
}
