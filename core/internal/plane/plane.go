// Package plane is the geometry that the two-dimensional worlds share.
package plane

import "switchback/core/search"

// The eight directions, straight ones first. Every search generates successors in
// this order, so it is part of the tie rule.
const (
	East = iota
	South
	West
	North
	SouthEast
	SouthWest
	NorthWest
	NorthEast
)

// DX and DY give each direction's step.
var (
	DX = [8]int{1, 0, -1, 0, 1, -1, -1, 1}
	DY = [8]int{0, 1, 0, -1, 1, 1, -1, -1}
)

// Diagonal reports whether direction d changes both coordinates.
func Diagonal(d int) bool { return d >= SouthEast }

// Sides returns the two straight directions that make up diagonal d.
func Sides(d int) [2]int { return [2]int{d & 3, (d + 1) & 3} }

// Opposite returns the direction that undoes d.
func Opposite(d int) int { return d ^ 2 }

// Toward returns the direction whose step has the signs of dx and dy, not both 0.
func Toward(dx, dy int) int {
	return int(directionBySigns[3*Sign(dy)+Sign(dx)+4])
}

var directionBySigns = [9]uint8{NorthWest, North, NorthEast, West, 0, East, SouthWest, South, SouthEast}

// Sign returns -1, 0 or 1, without a branch.
func Sign(n int) int { return int(int64(n)>>63 | int64(uint64(-n)>>63)) }

// Abs returns |n|, without a branch.
func Abs(n int) int { return n * Sign(n) }

// Layout numbers the cells of a map row by row: cell = y*Width + x. There is no
// padding, because a search only takes moves that its move masks allow.
type Layout struct {
	Width, Height int
	// Offset is what a step in each direction adds to a cell's number.
	Offset [8]int
}

// NewLayout returns the layout of a map of the given size.
func NewLayout(width, height int) Layout {
	l := Layout{Width: width, Height: height}
	for d := range l.Offset {
		l.Offset[d] = DY[d]*width + DX[d]
	}
	return l
}

// Cells returns the number of cells.
func (l *Layout) Cells() int { return l.Width * l.Height }

// Cell returns the number of the cell at p.
func (l *Layout) Cell(p search.Point) int { return p.Y*l.Width + p.X }

// Point returns where a cell is.
func (l *Layout) Point(cell int) search.Point {
	y := int(uint32(cell) / uint32(l.Width)) // signed division is a call in WebAssembly
	return search.Point{X: cell - y*l.Width, Y: y}
}

// Surroundings returns for each cell a byte whose bit d is set if the neighbour in
// direction d is passable. Blocked cells get 0. markRow sets row[x] to 1 where x,y
// is passable and to 0 elsewhere.
func (l *Layout) Surroundings(markRow func(y int, row []uint8)) []uint8 {
	around := make([]uint8, l.Cells())
	above, here, below := make([]uint8, l.Width+2), make([]uint8, l.Width+2), make([]uint8, l.Width+2)
	markRow(0, below[1:l.Width+1])
	for y := range l.Height {
		above, here, below = here, below, above
		if y+1 < l.Height {
			markRow(y+1, below[1:l.Width+1])
		} else {
			clear(below)
		}
		for x := range l.Width {
			around[y*l.Width+x] = here[x+1] * (here[x+2]<<East | below[x+1]<<South | here[x]<<West | above[x+1]<<North |
				below[x+2]<<SouthEast | below[x]<<SouthWest | above[x]<<NorthWest | above[x+2]<<NorthEast)
		}
	}
	return around
}

// WithoutCornerCuts drops from a set of passable neighbours each diagonal that has
// a blocked cell on either side.
func WithoutCornerCuts(around uint8) uint8 {
	straight := around & 15
	return straight | around&((straight&(straight>>1|straight<<3))<<4)
}

// CellsOf is [Layout.Cell] for each of some points.
func (l *Layout) CellsOf(points []search.Point) (cells []int) {
	for _, p := range points {
		cells = append(cells, l.Cell(p))
	}
	return cells
}
