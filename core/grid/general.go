package grid

import (
	"switchback/core/search"
	"switchback/core/textbook"
)

// BFS is [textbook.BFS] on the grid.
func (s *Solver) BFS(q search.Query) (search.Search, error) {
	p, err := s.Problem(q, AStarOptions{})
	if err != nil {
		return nil, err
	}
	return textbook.BFS(p), nil
}

// Greedy is [textbook.Greedy] on the grid.
func (s *Solver) Greedy(q search.Query, heuristic Heuristic) (search.Search, error) {
	p, err := s.Problem(q, AStarOptions{Heuristic: heuristic})
	if err != nil {
		return nil, err
	}
	return textbook.Greedy(p), nil
}

// Bidirectional is [textbook.Bidirectional] on the grid.
func (s *Solver) Bidirectional(q search.Query, heuristic Heuristic) (search.Search, error) {
	p, err := s.Problem(q, AStarOptions{Heuristic: heuristic})
	if err != nil {
		return nil, err
	}
	return textbook.Bidirectional(p), nil
}

// Bidirectional is [textbook.Bidirectional] on the weighted map.
func (s *WeightedSolver) Bidirectional(q search.Query) (search.Search, error) {
	p, err := s.Problem(q, AStarOptions{})
	if err != nil {
		return nil, err
	}
	return textbook.Bidirectional(p), nil
}
