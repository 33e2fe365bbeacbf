package grid

import (
	"math/bits"

	"switchback/core/internal/plane"
	"switchback/core/search"
)

// jumpStep is about the least by which jump points differ in f.
const jumpStep = 8 * straightCost

// JPS is jump point search (Harabor and Grastien, 2011, 2012 and 2014): A* that follows
// only one of each family of equal paths, and opens only the cells where that path
// may turn. The path is optimal under every set of rules, and is returned cell by cell.
func (s *Solver) JPS(q search.Query) (search.Search, error) {
	if s.jumps == nil {
		s.jumps = newJumpIndex(s)
	}
	t, index, h := &s.Forward, s.jumps, s.rules.naturalRates()
	moreGoals := q.MoreGoals
	jps, err := s.bestFirst(q, ranking{step: jumpStep, first: h.toNearest(q.From, q)}, func(cell int) {
		p, from, gHere := s.layout.Point(cell), s.layout.Point(t.Parent(cell)), t.G(cell)
		directions := s.moves[s.around[cell]]
		if p != from {
			directions &= index.successors(plane.Toward(p.X-from.X, p.Y-from.Y), s.around[cell])
		}
		for ; directions != 0; directions &= directions - 1 {
			d, steps := bits.TrailingZeros8(directions)&7, 0
			if index.natural[d] == 1<<d {
				steps = scan(index.words, index.axes[d&3].bit(p))
			} else {
				steps = index.sweep(cell, p, d)
			}
			// A failed jump lands on cell itself, which it cannot improve.
			next, g := cell+steps*s.layout.Offset[d], gHere+int64(steps)*moveCost[d]
			if g < t.G(next) {
				x, y := p.X+steps*plane.DX[d], p.Y+steps*plane.DY[d]
				rest := h.over(q.To.X-x, q.To.Y-y)
				for _, goal := range moreGoals {
					rest = min(rest, h.over(goal.X-x, goal.Y-y))
				}
				t.Open(next, cell, g, g+rest)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	index.setGoals(q.To, q.MoreGoals)
	return unpacked{jps, s.rules, q.Room}, nil
}

// JPSScript is the pseudocode of [JPS].
func JPSScript() search.Script {
	return search.Script{Ranking: search.LowestF, Successor: "jump point", Lines: []search.Line{
		{Text: "open ← the start, with g = 0", Does: search.Start},
		{Text: "while open is not empty:"},
		{Indent: 1, Text: "n ← take from open the lowest f = g + h", Does: search.Expand},
		{Indent: 1, Text: "if n is the goal, return its path", Does: search.Succeed},
		{Indent: 1, Text: "for each jump point m that a scan from n stops at:"},
		{Indent: 2, Text: "if m is new, open it with parent n", Does: search.Open},
		{Indent: 2, Text: "if m is open and the way through n is cheaper, update it", Does: search.Improve},
		{Text: "return no path", Does: search.Fail},
	}}
}
