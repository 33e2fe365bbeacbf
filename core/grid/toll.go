package grid

import (
	"math"

	"switchback/core/search"
)

// Charge says which cells a move on a weighted map pays for.
type Charge uint8

const (
	// ChargeMean is the Guards paper's rule. A straight move costs the mean weight of its two
	// cells, and a diagonal √2 times the mean of the four round it. One that cuts a wall's
	// corner pays only for its own two.
	ChargeMean Charge = iota
	// ChargeEnter is the rule of courses and games: a move costs its length times the weight of
	// the cell that it enters.
	ChargeEnter
)

// quarters is four times the weight that a move pays for each unit of its length. It takes the
// weights of the move's two cells, and of the two beside it, which on a straight move are the same two.
func (c Charge) quarters(from, to, side, otherSide int64) int64 {
	switch {
	case c == ChargeEnter:
		return 4 * to
	case side == 0 || otherSide == 0:
		return 2 * (from + to)
	}
	return from + to + side + otherSide
}

// quartersAlong extends [Charge.quarters] to a straight leg of any length and angle. The leg is
// cut into equal steps, one for each row or column that it crosses, whichever are more. Each
// step pays as the move between the cells nearest to its ends does. This returns the sum.
func (c Charge) quartersAlong(a, b search.Point, weight func(x, y int) int64) (sum int64, steps int) {
	dx, dy := b.X-a.X, b.Y-a.Y
	steps = max(dx, -dx, dy, -dy)
	x, y := a.X, a.Y
	for step := 1; step <= steps; step++ {
		// These round to the nearest cell, and halves up.
		nextX := (2*(a.X*steps+dx*step) + steps) / (2 * steps)
		nextY := (2*(a.Y*steps+dy*step) + steps) / (2 * steps)
		sum += c.quarters(weight(x, y), weight(nextX, nextY), weight(x, nextY), weight(nextX, y))
		x, y = nextX, nextY
	}
	return sum, steps
}

// Toll adds up the cost of a path over weighted maps. The zero value has not moved.
type Toll struct {
	Charge Charge

	// Straight and diagonal moves are summed apart, in quarter units, so that their
	// order cannot change the rounding. anyAngle has its lengths multiplied in already.
	straight, diagonal, anyAngle float64
	arrivals                     []float64
}

// Follow adds a path that a search found on m, cell by cell or as waypoints.
func (t *Toll) Follow(m *Weighted, path []search.Point) {
	if len(t.arrivals) == 0 && len(path) > 0 {
		t.arrivals = append(t.arrivals, 0)
	}
	for i := 1; i < len(path); i++ {
		t.add(m, path[i-1], path[i])
		t.arrivals = append(t.arrivals, t.total())
	}
}

func (t *Toll) add(m *Weighted, a, b search.Point) {
	dx, dy := b.X-a.X, b.Y-a.Y
	if dx*dx+dy*dy <= 2 { // a single move, as most are
		quarters := t.Charge.quarters(m.units(a.X, a.Y), m.units(b.X, b.Y), m.units(a.X, b.Y), m.units(b.X, a.Y))
		if dx != 0 && dy != 0 {
			t.diagonal += float64(quarters)
		} else {
			t.straight += float64(quarters)
		}
		return
	}
	quarters, steps := t.Charge.quartersAlong(a, b, m.units)
	t.anyAngle += float64(quarters) * search.Distance(a, b) / float64(steps)
}

func (t *Toll) total() float64 {
	// float64(…) stops the compiler fusing these, which would change results on arm64.
	return (t.straight + float64(t.diagonal*math.Sqrt2) + t.anyAngle) / (4 * unitsPerWeight)
}

// Arrivals gives the cost at which each point was reached.
func (t *Toll) Arrivals() []float64 { return t.arrivals }
