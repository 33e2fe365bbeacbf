package grid

import (
	"switchback/core/search"
	"switchback/core/textbook"
)

// Dijkstra expands cells in order of g, their cost from the start (Dijkstra, 1959).
// The path is optimal.
func (s *Solver) Dijkstra(q search.Query) (search.Search, error) {
	return s.AStar(q, AStarOptions{Heuristic: Zero})
}

// Dijkstra is [Solver.Dijkstra] on a weighted map.
func (s *WeightedSolver) Dijkstra(q search.Query) (search.Search, error) {
	if s.fitsGuided(q) {
		return s.guided(q, Natural, 0)
	}
	p, err := s.Problem(q, AStarOptions{})
	if err != nil {
		return nil, err
	}
	return textbook.Dijkstra(p), nil
}
