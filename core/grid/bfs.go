package grid

import (
	"switchback/core/internal/tree"
	"switchback/core/search"
)

// BFS is breadth-first search: cells are expanded in the order in which they were
// first seen. The path has the fewest moves, which makes it optimal with four
// neighbours but not with eight.
func (s *Solver) BFS(q search.Query) (search.Search, error) {
	t := &s.forward
	return s.bestFirst(q, ranking{1, 0, 1}, func(cell int) {
		for next, cost := range s.neighbours(cell) {
			if t.G(next) == tree.Unreached {
				t.Open(next, cell, t.G(cell)+cost, int64(t.Generated()))
			}
		}
	})
}
