package grid

import (
	"switchback/core/internal/tree"
	"switchback/core/search"
)

// Greedy is greedy best-first search: it expands the cell with the lowest h and
// ignores g (Doran and Michie, 1966). It finds a path if there is one, of any cost.
func (s *Solver) Greedy(q search.Query, heuristic Heuristic) (search.Search, error) {
	t, h := &s.forward, heuristic.under(s.rules)
	return s.bestFirst(q, ranking{straightCost, h.estimate(q.From, q.To), 1}, func(cell int) {
		for next, cost := range s.neighbours(cell) {
			if t.G(next) == tree.Unreached {
				t.Open(next, cell, t.G(cell)+cost, h.estimate(s.layout.Point(next), q.To))
			}
		}
	})
}
