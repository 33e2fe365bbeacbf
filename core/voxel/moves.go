package voxel

import (
	"math/bits"

	"switchback/core/search"
)

// The costs of moves along one, two and three axes. They are whole numbers, so that ties
// are exact, and the unit is one whose multiples by √2 and √3 are very nearly whole too.
const (
	unit  = 20183610
	root2 = 28543935
	root3 = 34959038
)

// voxelDistance is the voxel heuristic: the cost of an offset with nothing in the way.
func voxelDistance(dx, dy, dz int) int64 {
	dx, dy, dz = max(dx, -dx), max(dy, -dy), max(dz, -dz)
	return int64((dx+dy+dz)*(root2-unit) + max(dx, dy, dz)*(2*unit-root2) + min(dx, dy, dz)*(root3-2*root2+unit))
}

// Estimate is the voxel heuristic between two points, in voxels.
func Estimate(a, b search.Point) float64 {
	return float64(voxelDistance(a.X-b.X, a.Y-b.Y, a.Z-b.Z)) / unit
}

// A block is a set of the 3 × 3 × 3 voxels round a centre, or of the directions to them.
// The offset dx,dy,dz is bit dx+1 + 3(dy+1) + 9(dz+1).
type block uint32

// nowhere is the direction 0,0,0, by which the start is entered.
const nowhere = 13

// The voxels of a block at -1 on each axis, and all its directions.
const (
	lowX, lowY, lowZ block = 0o111111111, 0o007007007, 0o000000777
	everyWay         block = 1<<27 - 1 - 1<<nowhere
)

// shadow returns the directions whose bounding boxes hold a voxel of b.
func (b block) shadow() block {
	b |= b&(lowX<<1)<<1 | b>>1&lowX
	b |= b&(lowY<<3)<<3 | b>>3&lowY
	return b | b&(lowZ<<9)<<9 | b>>9&lowZ
}

// move is what is known of a direction in advance.
type move struct {
	dx, dy, dz int
	rank       int // the number of axes that it moves along
	cost       int64
	// turn is its place in the order of generation: by rank, and then by number. Ties go
	// to the newest entry, so to the longest move.
	turn uint8
}

// The tables have 32 rows so that a masked index needs no bounds check.
var moves, directionInTurn = func() (moves [32]move, inTurn [32]uint8) {
	turn := uint8(0)
	for rank, cost := range []int64{0, unit, root2, root3} {
		for d := range 27 {
			if dx, dy, dz := d%3-1, d/3%3-1, d/9-1; dx*dx+dy*dy+dz*dz == rank {
				moves[d], inTurn[turn] = move{dx, dy, dz, rank, cost, turn}, uint8(d)
				turn++
			}
		}
	}
	return moves, inTurn
}()

// turnsOf renumbers the directions of each layer of a block by their turns.
var turnsOf = func() (table [3][512]uint32) {
	for d, m := range moves[:27] {
		for layer := range 512 {
			table[d/9][layer] |= uint32(layer>>(d%9)&1) << m.turn
		}
	}
	return table
}()

// inTurn returns a set of directions as bits in the order of generation.
func (b block) inTurn() uint64 {
	return uint64(turnsOf[0][b&511] | turnsOf[1][b>>9&511] | turnsOf[2][b>>18&511])
}

// firstOf returns the direction of the lowest of some turns.
func firstOf(turns uint64) int { return int(directionInTurn[bits.TrailingZeros64(turns)&31] & 31) }

// where returns the offsets that pass a test.
func where(test func(e move) bool) (b block) {
	for d, e := range moves[:27] {
		if test(e) {
			b |= 1 << d
		}
	}
	return b
}

func (m move) from(p search.Point, steps int) search.Point {
	return search.Point{X: p.X + steps*m.dx, Y: p.Y + steps*m.dy, Z: p.Z + steps*m.dz}
}
