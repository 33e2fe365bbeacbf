package voxel

import (
	"cmp"
	"errors"
	"slices"

	"switchback/core/search"
)

// Problem is a query, with the measures of how hard it is.
type Problem struct {
	From, To search.Point
	// Cost is the optimum.
	Cost float64
	// Expanded is A*'s expansions, and Backward those from To to From. Reached counts the
	// voxels that it generated, each once. All are 0 if the problem was not measured.
	Expanded, Backward, Reached int
}

// HeuristicError is the optimum over the voxel heuristic at the start.
func (p Problem) HeuristicError() float64 {
	if p.From == p.To {
		return 1
	}
	return p.Cost / Estimate(p.From, p.To)
}

// Bias is how many times harder A* finds the query backwards, or if negative how many times easier.
func (p Problem) Bias() float64 {
	if p.Backward < p.Expanded {
		return -float64(p.Expanded) / float64(p.Backward)
	}
	return float64(p.Backward) / float64(p.Expanded)
}

// FrontierRatio is A*'s nodes generated over nodes expanded.
func (p Problem) FrontierRatio() float64 { return float64(p.Reached) / float64(p.Expanded) }

// The reasons why a query cannot be measured.
var (
	ErrNoPath      = errors.New("there is no path from the start to the goal")
	ErrOutOfMemory = errors.New("the search reached its memory budget before it found the path")
)

func (s *Solver) solve(start func(search.Query) (search.Search, error), from, to search.Point, checkpoint search.Checkpoint) (Problem, error) {
	q := search.Query{From: from, To: to}
	if err := q.Check(s.m); err != nil {
		return Problem{}, err
	}
	if connected, err := s.Connected(from, to, checkpoint); !connected {
		return Problem{}, cmp.Or(err, ErrNoPath)
	}
	started, err := start(q)
	if err != nil {
		return Problem{}, err
	}
	result, err := search.Finish(started, checkpoint)
	if !result.Found {
		return Problem{}, cmp.Or(err, ErrOutOfMemory)
	}
	return Problem{From: from, To: to, Cost: search.Distances(result.Path)[len(result.Path)-1], Expanded: result.Expanded, Reached: s.nodes.reached()}, nil
}

// textbookAStar tries every move, so that its frontier is the one that the papers count.
func (s *Solver) textbookAStar(q search.Query) (search.Search, error) {
	return s.startAStar(q, 1, (*[32]block)(slices.Repeat([]block{everyWay}, 32)))
}

// Measure solves a query with A* in both directions. It returns the problem as it was
// asked, and reversed.
func (s *Solver) Measure(from, to search.Point, checkpoint search.Checkpoint) (asked, reversed Problem, err error) {
	if asked, err = s.solve(s.textbookAStar, from, to, checkpoint); err == nil {
		reversed, err = s.solve(s.textbookAStar, to, from, checkpoint)
	}
	asked.Backward, reversed.Backward = reversed.Expanded, asked.Expanded
	return asked, reversed, err
}
