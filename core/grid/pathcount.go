package grid

import (
	"math/bits"

	"switchback/core/search"
)

// CountPaths sets counts[y*Width+x] to the number of optimal paths from a cell to x,y, or
// to 0 if there is none. Counts are floating point because they soon outgrow 64 bits.
func (s *WeightedSolver) CountPaths(from search.Point, counts []float64) error {
	if err := (search.Query{From: from, To: from}).Check(s.m); err != nil {
		return err
	}
	t, start := &s.Forward, s.layout.Cell(from)
	clear(counts)
	t.Reset(&s.layout, nil, s.step())
	t.Open(start, start, 0, 0)
	counts[start] = 1
	for cell, ok := t.Expand(); ok; cell, ok = t.Expand() {
		for moves := s.moves[s.around[cell]]; moves != 0; moves &= moves - 1 {
			d := bits.TrailingZeros8(moves) & 7
			switch next, g := cell+s.layout.Offset[d], t.G(cell)+s.moveCost(cell, d); {
			case g < t.G(next):
				t.Open(next, cell, g, g)
				counts[next] = counts[cell]
			case g == t.G(next):
				counts[next] += counts[cell]
			}
		}
	}
	if t.Counts().TooDear {
		return search.ErrTooDear
	}
	return nil
}
