package grid

import (
	"math"

	"switchback/core/internal/plane"
	"switchback/core/internal/random"
	"switchback/core/search"
)

// Heuristic estimates the cost from a cell to the goal.
type Heuristic uint8

const (
	// Natural is the true cost on an empty map: Octile, or Manhattan with four neighbours.
	Natural Heuristic = iota
	// Octile is max(dx,dy) + (√2-1)·min(dx,dy).
	Octile
	// Euclidean is the straight-line distance.
	Euclidean
	// Manhattan is dx + dy. It overestimates when diagonal moves exist.
	Manhattan
	// Chebyshev is max(dx,dy).
	Chebyshev
	// Zero knows nothing, and turns A* into Dijkstra's algorithm.
	Zero
	// Patchy is Octile on half of the cells and Zero on the rest. It never
	// overestimates but is inconsistent, which shows what reopening is for.
	Patchy
)

// Admissible reports whether h never overestimates under the rules.
func (h Heuristic) Admissible(rules Rules) bool {
	return h != Manhattan || rules.FourNeighbours
}

// Consistent reports whether h never falls by more than the cost of a move.
func (h Heuristic) Consistent(rules Rules) bool {
	return h != Patchy && h.Admissible(rules)
}

func (h Heuristic) under(rules Rules) Heuristic {
	switch {
	case h != Natural:
		return h
	case rules.FourNeighbours:
		return Manhattan
	}
	return Octile
}

func (h Heuristic) estimate(from, to search.Point) int64 {
	dx, dy := int64(plane.Abs(to.X-from.X)), int64(plane.Abs(to.Y-from.Y))
	switch h {
	case Zero:
		return 0
	case Manhattan:
		return (dx + dy) * straightCost
	case Chebyshev:
		return max(dx, dy) * straightCost
	case Euclidean:
		return int64(math.Sqrt(float64(dx*dx+dy*dy)) * straightCost)
	case Patchy:
		return octile(dx, dy) * int64(random.At(uint64(from.X), uint64(from.Y))&1)
	default:
		return octile(dx, dy)
	}
}

// toNearest is the lowest estimate to any of a query's goals.
func (h Heuristic) toNearest(from search.Point, q *search.Query) int64 {
	lowest := h.estimate(from, q.To)
	for _, goal := range q.MoreGoals {
		lowest = min(lowest, h.estimate(from, goal))
	}
	return lowest
}

func octile(dx, dy int64) int64 {
	return (dx+dy)*straightCost + min(dx, dy)*(diagonalCost-2*straightCost)
}

// octileRates is the octile heuristic at some cost for each kind of move.
type octileRates struct{ straight, saving int64 }

func (r octileRates) over(dx, dy int) int64 {
	x, y := int64(max(dx, -dx)), int64(max(dy, -dy))
	return (x+y)*r.straight - min(x, y)*r.saving
}

// toNearest is the lowest estimate to any of a query's goals.
func (r octileRates) toNearest(from search.Point, q search.Query) int64 {
	lowest := r.over(q.To.X-from.X, q.To.Y-from.Y)
	for _, goal := range q.MoreGoals {
		lowest = min(lowest, r.over(goal.X-from.X, goal.Y-from.Y))
	}
	return lowest
}

// naturalRates gives the [Natural] heuristic.
func (r Rules) naturalRates() octileRates {
	if r.FourNeighbours {
		return octileRates{straight: straightCost}
	}
	return octileRates{straightCost, 2*straightCost - diagonalCost}
}
