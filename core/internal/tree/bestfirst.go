package tree

import (
	"slices"

	"switchback/core/search"
)

// BestFirst is the loop that most algorithms share: expand the best open cell, stop
// if it is the goal, and otherwise generate its successors.
type BestFirst struct {
	Tree *Tree
	Goal int
	// MoreGoals will do as well. If one of them is expanded first, it becomes the Goal.
	MoreGoals []int
	// Successors opens whichever cells the algorithm reaches from cell.
	Successors func(cell int)

	done bool
}

// Step implements [search.Search].
func (s *BestFirst) Step(budget int) bool {
	s.Tree.PurgeIfDue()
	for ; budget > 0 && !s.done; budget-- {
		cell, ok := s.Tree.Expand()
		if s.MoreGoals != nil && ok && slices.Contains(s.MoreGoals, cell) {
			s.Goal = cell
		}
		s.done = !ok || cell == s.Goal
		if !s.done {
			s.Successors(cell)
		}
	}
	return s.done
}

// Nodes implements [search.Sized].
func (s *BestFirst) Nodes() int { return len(s.Tree.nodes) }

// Bytes implements [search.Growing].
func (s *BestFirst) Bytes() int { return s.Tree.Bytes() }

// Result implements [search.Search].
func (s *BestFirst) Result() search.Result {
	result := s.Tree.Counts()
	if s.Tree.Closed(s.Goal) {
		result.Found, result.TooDear, result.Path = true, false, s.Tree.PathTo(s.Goal)
	}
	return result
}
