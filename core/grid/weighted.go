package grid

import (
	"fmt"
	"math"
	"slices"

	"switchback/core/search"
)

const (
	// MaxWeightedSide is the greatest width or height of a weighted map.
	MaxWeightedSide = 2048
	// MinCellWeight is the lowest weight of a cell, and the precision of every weight.
	MinCellWeight = 0.0001
	// MaxCellWeight is the highest. The Guards dataset uses the next number for a wall.
	MaxCellWeight = 1<<24 - 1
)

// Weighted is a map whose cells cost different amounts to cross, as in Moghadam, Ebrahimi
// and Harabor, "Guards" (2024). A straight move costs the mean weight of its two cells. A
// diagonal costs √2 times the mean of the four round it, which must all be passable.
type Weighted struct {
	Width, Height int
	// Weights holds the weight at x,y in Weights[y*Width+x], or 0 for a blocked cell.
	Weights []float64
}

// NewWeighted returns a map on which every cell is blocked.
func NewWeighted(width, height int) (*Weighted, error) {
	if min(width, height) < 1 || max(width, height) > MaxWeightedSide {
		return nil, fmt.Errorf("a weighted map cannot be %d × %d: each side must be from 1 to %d", width, height, MaxWeightedSide)
	}
	return &Weighted{Width: width, Height: height, Weights: make([]float64, width*height)}, nil
}

// Weighted returns m with a weight of 1 on every passable cell.
func (m *Map) Weighted() *Weighted {
	w := &Weighted{Width: m.Width, Height: m.Height, Weights: make([]float64, len(m.Tiles))}
	for cell, tile := range m.Tiles {
		w.Weights[cell] = float64(passableTile[tile])
	}
	return w
}

// Size returns the width and the height.
func (m *Weighted) Size() (width, height int) { return m.Width, m.Height }

// Passable reports whether p is on the map and can be stood on.
func (m *Weighted) Passable(p search.Point) bool {
	return uint(p.X) < uint(m.Width) && uint(p.Y) < uint(m.Height) && m.Weights[p.Y*m.Width+p.X] != 0
}

// Clone returns a copy that shares nothing with m.
func (m *Weighted) Clone() *Weighted {
	return &Weighted{Width: m.Width, Height: m.Height, Weights: slices.Clone(m.Weights)}
}

const unitsPerWeight = 10000

func unitsOf(weight float64) int64 { return int64(float64(weight*unitsPerWeight) + 0.5) }

// Toll adds up the cost of a path over weighted maps. The zero value has not moved.
type Toll struct {
	// Straight and diagonal moves are summed apart, in quarter units, so that their
	// order cannot change the rounding.
	straight, diagonal float64
	arrivals           []float64
}

// Follow adds the moves of a path that a search found on m.
func (t *Toll) Follow(m *Weighted, path []search.Point) {
	for i, b := range path {
		if i > 0 {
			a := path[i-1]
			at := func(x, y int) int64 { return unitsOf(m.Weights[y*m.Width+x]) }
			// On a straight move these four are its two cells, twice each.
			if sum := float64(at(a.X, a.Y) + at(b.X, b.Y) + at(a.X, b.Y) + at(b.X, a.Y)); a.X != b.X && a.Y != b.Y {
				t.diagonal += sum
			} else {
				t.straight += sum
			}
		}
		if i > 0 || len(t.arrivals) == 0 {
			t.arrivals = append(t.arrivals, (t.straight+float64(t.diagonal*math.Sqrt2))/(4*unitsPerWeight))
		}
	}
}

// Arrivals gives the cost at which each point was reached.
func (t *Toll) Arrivals() []float64 { return t.arrivals }
