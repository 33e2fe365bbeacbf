package grid

import (
	"switchback/core/internal/plane"
	"switchback/core/search"
)

// Corners says when a diagonal move may pass a blocked cell.
type Corners uint8

const (
	// AvoidCorners needs both cells beside the diagonal free, as the benchmarks do.
	AvoidCorners Corners = iota
	// CutCorners needs one of them free.
	CutCorners
	// SqueezeCorners needs neither.
	SqueezeCorners
)

// Rules say which moves exist, and what they cost. The zero value is eight neighbours without
// corner cutting, under the Guards paper's charge.
type Rules struct {
	FourNeighbours bool
	Corners        Corners
	// Charge matters only on a weighted map.
	Charge Charge
}

// moves returns the legal directions from a cell with the given passable neighbours.
func (r Rules) moves(around uint8) uint8 {
	straight := around & 15
	switch {
	case r.FourNeighbours:
		return straight
	case r.Corners == CutCorners:
		return straight | around&((straight|straight>>1|straight<<3)<<4)
	case r.Corners == SqueezeCorners:
		return around
	}
	return plane.WithoutCornerCuts(around)
}

// 665857/470832 is √2 to twelve digits. It orders two paths as their true lengths
// do unless they differ by over 470,000 diagonal moves.
const (
	straightCost = 470832
	diagonalCost = 665857
)

var moveCost = [8]int64{
	straightCost, straightCost, straightCost, straightCost,
	diagonalCost, diagonalCost, diagonalCost, diagonalCost,
}

// Distances returns the length of path from its start to each of its points.
func Distances(path []search.Point) []float64 { return search.Distances(path) }
