package grid

import (
	"math/bits"

	"switchback/core/search"
)

// Theta is [Solver.Theta] on a weighted map. A straight leg may cross costlier ground than a
// detour does, so a cell takes its parent's parent only if that costs no more.
func (s *WeightedSolver) Theta(q search.Query) (search.Search, error) {
	err := s.checkEstimates(1)
	if err != nil {
		return nil, err
	}
	t := &s.Forward
	h := func(p search.Point) int64 { return 4 * s.lightest * Euclidean.toNearest(p, &q) }
	return s.bestFirst(q, ranking{step: s.step(), first: h(q.From)}, func(cell int) {
		anchor := t.Parent(cell)
		anchorPoint := s.layout.Point(anchor)
		for moves := s.moves[s.around[cell]]; moves != 0; moves &= moves - 1 {
			d := bits.TrailingZeros8(moves) & 7
			next := cell + s.layout.Offset[d]
			if t.Closed(next) {
				continue
			}
			p := s.layout.Point(next)
			parent, g := cell, t.G(cell)+s.chargedCost(cell, d)
			direct := t.G(anchor) + s.legCost(anchorPoint, p)
			if direct <= g && direct < t.G(next) && s.inSight(anchorPoint, p) {
				parent, g = anchor, direct
			}
			if g < t.G(next) {
				t.Open(next, parent, g, g+h(p))
			}
		}
	})
}

// WeightedThetaScript is the pseudocode of [WeightedSolver.Theta].
func WeightedThetaScript() search.Script {
	return search.Script{Ranking: search.LowestF, Lines: []search.Line{
		{Text: "open ← the start, with g = 0", Does: search.Start},
		{Text: "while open is not empty:"},
		{Indent: 1, Text: "n ← take from open the lowest f = g + h", Does: search.Expand},
		{Indent: 1, Text: "if n is the goal, return its path", Does: search.Succeed},
		{Indent: 1, Text: "for each neighbour m of n:"},
		{Indent: 2, Text: "p ← n’s parent if it can see m and that way costs no more, or else n"},
		{Indent: 2, Text: "if m is new, open it with parent p", Does: search.Open},
		{Indent: 2, Text: "if m is open and the way through p is cheaper, update it", Does: search.Improve},
		{Text: "return no path", Does: search.Fail},
	}}
}
