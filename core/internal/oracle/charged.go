package oracle

import (
	"math"

	"switchback/core/grid"
	"switchback/core/search"
)

// ChargedMoves are the moves of a weighted grid under any rules.
func ChargedMoves(m *grid.Weighted, rules grid.Rules) MoveCost {
	length := GridMoves(m, rules)
	return func(a, b search.Point) float64 {
		if math.IsInf(length(a, b), 1) {
			return math.Inf(1)
		}
		return length(a, b) * paidWeight(m, rules.Charge, a, b)
	}
}

func paidWeight(m *grid.Weighted, charge grid.Charge, a, b search.Point) float64 {
	weight := func(x, y int) float64 { return m.Weights[y*m.Width+x] }
	length, freeSides := step(m, a, b)
	switch {
	case charge == grid.ChargeEnter:
		return weight(b.X, b.Y)
	case length == 1 || freeSides < 2:
		return (weight(a.X, a.Y) + weight(b.X, b.Y)) / 2
	}
	return (weight(a.X, a.Y) + weight(b.X, b.Y) + weight(a.X, b.Y) + weight(b.X, a.Y)) / 4
}

// ChargedLines are those moves, and any segment that touches no blocked cell. That costs its
// length times the mean of what is paid between the cells nearest to it.
func ChargedLines(m *grid.Weighted, rules grid.Rules) MoveCost {
	moves := ChargedMoves(m, rules)
	return func(a, b search.Point) float64 {
		if Touches(m, a, b) {
			return moves(a, b)
		}
		dx, dy := float64(b.X-a.X), float64(b.Y-a.Y)
		steps := max(math.Abs(dx), math.Abs(dy))
		nearest := func(i float64) search.Point {
			return search.Point{X: a.X + int(math.Floor(dx*i/steps+0.5)), Y: a.Y + int(math.Floor(dy*i/steps+0.5))}
		}
		paid := 0.0
		for i := 0.0; i < steps; i++ {
			paid += paidWeight(m, rules.Charge, nearest(i), nearest(i+1))
		}
		return math.Hypot(dx, dy) * paid / steps
	}
}
