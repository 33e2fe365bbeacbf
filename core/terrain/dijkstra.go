package terrain

import "switchback/core/search"

// Dijkstra finds the shortest path, which is seldom the quickest.
func (s *Solver) Dijkstra(q search.Query, procedure Procedure) (search.Search, error) {
	return s.start(q, procedure, costModel{})
}

// DijkstraTime finds the quickest path. Every other algorithm is measured against it.
func (s *Solver) DijkstraTime(q search.Query, procedure Procedure) (search.Search, error) {
	return s.start(q, procedure, costModel{timed: true})
}
