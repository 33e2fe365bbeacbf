package grid

import (
	"math"

	"switchback/core/internal/formula"
	"switchback/core/internal/plane"
	"switchback/core/search"
)

// Formula is a heuristic that the user has typed, such as "max(dx,dy) + 0.5*min(dx,dy)". It
// can use a cell's x and y, the goal's gx and gy, and the distances dx and dy between them.
// Where it is negative or not a number, it counts as 0.
type Formula string

// ParseFormula checks a formula, and returns it tidied.
func ParseFormula(text string) (Formula, error) {
	_, err := Formula(text).toward(search.Point{})
	return Formula(formula.Tidy(text)), err
}

// maxEstimate keeps a weighted f within 64 bits.
const maxEstimate = 1e7

// toward is [Formula.valueToward] in the whole numbers of a grid without weights.
func (f Formula) toward(goals ...search.Point) (func(search.Point) int64, error) {
	h, err := f.valueToward(goals...)
	return func(p search.Point) int64 { return roundEstimate(min(h(p), maxEstimate) * straightCost) }, err
}

// valueToward returns the formula as a function of the cell: its lowest value for any of the
// goals, and never below 0.
func (f Formula) valueToward(goals ...search.Point) (func(search.Point) float64, error) {
	parsed, err := formula.Parse(string(f), "dx", "dy", "x", "y", "gx", "gy")
	values := make([]float64, 6)
	return func(p search.Point) float64 {
		lowest := math.Inf(1)
		for _, goal := range goals {
			values[0], values[1] = float64(plane.Abs(goal.X-p.X)), float64(plane.Abs(goal.Y-p.Y))
			values[2], values[3] = float64(p.X), float64(p.Y)
			values[4], values[5] = float64(goal.X), float64(goal.Y)
			value := parsed.Of(values)
			if !(value > 0) {
				return 0
			}
			lowest = min(lowest, value)
		}
		return lowest
	}, err
}

// roundEstimate rounds down, which keeps a consistent formula so. The nudge makes the octile
// formula come out in our whole numbers, whose diagonal is a hair over √2.
func roundEstimate(units float64) int64 {
	// float64(…) stops the compiler fusing this with the caller's product.
	return int64(math.Floor(float64(units) + 0.01))
}

// remembered works out h once for each cell, from when a search has asked often enough to
// pay for the memory. A budget counts expansions, so without this a long formula would make a search that
// revisits cells take many times as long to reach it.
func remembered[T any](h func(search.Point) T, layout *plane.Layout) func(search.Point) T {
	var values []T
	var known []bool
	asked := 0
	return func(p search.Point) T {
		if known == nil {
			asked++
			if asked <= min(layout.Cells(), askedBeforeRemembering) {
				return h(p)
			}
			values, known = make([]T, layout.Cells()), make([]bool, layout.Cells())
		}
		cell := layout.Cell(p)
		if !known[cell] {
			values[cell], known[cell] = h(p), true
		}
		return values[cell]
	}
}

// askedBeforeRemembering is when a large map's estimates become worth their memory.
const askedBeforeRemembering = 1 << 20
