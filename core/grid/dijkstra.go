package grid

import "switchback/core/search"

// Dijkstra expands cells in order of g, their cost from the start (Dijkstra, 1959).
// The path is optimal.
func (s *Solver) Dijkstra(q search.Query) (search.Search, error) {
	return s.AStar(q, AStarOptions{Heuristic: Zero})
}

// Dijkstra is [Solver.Dijkstra] on a weighted map.
func (s *WeightedSolver) Dijkstra(q search.Query) (search.Search, error) {
	return s.guided(q, Natural, 0)
}
