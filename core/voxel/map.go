// Package voxel is pathfinding in three dimensions, on the benchmarks of Brewer and
// Sturtevant (2018) and of Nobes, Harabor, Wybrow and Walsh (2023).
//
// A move goes to one of 26 neighbours, costs its length, and needs its whole bounding box
// free. Maps reach billions of voxels, so nothing here takes memory per voxel of the map.
package voxel

import (
	"fmt"
	"math/bits"

	"switchback/core/search"
)

const (
	// MaxSide bounds each side of a map.
	MaxSide = 8192
	// MaxVoxels bounds its volume.
	MaxVoxels = 1 << 32
	// BrickSide is the side of the cubes in which a map is stored.
	BrickSide = 16
)

// A brick has bit x of row y+16z set where x,y,z is solid. Rows, rather than Morton order,
// let a flood, a jump or a mesher take sixteen voxels at a time.
type brick [BrickSide * BrickSide]uint16

const wholeRow = 1<<BrickSide - 1

// These two bricks are shared by all maps, and never written.
var (
	empty = new(brick)
	full  = clipped(0, 0, 0)
)

// clipped returns a brick that is free only up to the given sides.
func clipped(width, height, depth int) *brick {
	b := new(brick)
	for row := range b {
		if b[row] = wholeRow; row%BrickSide < height && row/BrickSide < depth {
			b[row] <<= width
		}
	}
	return b
}

func rowOf(y, z int) int { return y&15 | z&15<<4 }

func (b *brick) free() (count int) {
	for _, row := range b {
		count += bits.OnesCount16(^row)
	}
	return count
}

// Map is a box of free and solid voxels. It never changes, so it is safe to share; a
// [Builder] makes one, or an edited copy.
type Map struct {
	width, height, depth int
	// bricks runs along x, then y, then z. It has a border of full bricks, and whatever
	// lies outside the map is solid, so that searches need no test for the edge.
	bricks           []*brick
	strideY, strideZ int
	// blanks are the bricks with no solid voxel inside the map, by the axes that clip them.
	blanks [8]*brick
}

// CheckSize returns an error if no map can be this size.
func CheckSize(width, height, depth int) error {
	if min(width, height, depth) < 1 || max(width, height, depth) > MaxSide || width*height*depth > MaxVoxels {
		return fmt.Errorf("a voxel map cannot be %d × %d × %d: each side is from 1 to %d, with at most 2³² voxels in all", width, height, depth, MaxSide)
	}
	return nil
}

// Size returns the number of voxels along x and along y.
func (m *Map) Size() (width, height int) { return m.width, m.height }

// Depth returns the number of layers along z.
func (m *Map) Depth() int { return m.depth }

// brickAt returns the index of the brick that holds a voxel, which may lie up to a brick
// outside the map.
func (m *Map) brickAt(x, y, z int) int {
	return x>>4 + 1 + (y>>4+1)*m.strideY + (z>>4+1)*m.strideZ
}

// blankAt returns what the brick at a voxel of the map is when it holds no obstacle.
func (m *Map) blankAt(x, y, z int) *brick {
	sign := func(n int) int { return int(uint64(n) >> 63) }
	return m.blanks[sign(m.width-1-(x|15))|sign(m.height-1-(y|15))<<1|sign(m.depth-1-(z|15))<<2]
}

// corners yields the index and the first voxel of each brick.
func (m *Map) corners(yield func(int, search.Point) bool) {
	for z := 0; z < m.depth; z += BrickSide {
		for y := 0; y < m.height; y += BrickSide {
			for x := 0; x < m.width; x += BrickSide {
				if !yield(m.brickAt(x, y, z), search.Point{X: x, Y: y, Z: z}) {
					return
				}
			}
		}
	}
}

// Contains reports whether p is inside the map.
func (m *Map) Contains(p search.Point) bool {
	return uint(p.X) < uint(m.width) && uint(p.Y) < uint(m.height) && uint(p.Z) < uint(m.depth)
}

// Passable reports whether p is inside the map, and free.
func (m *Map) Passable(p search.Point) bool { return m.Contains(p) && !m.solid(p.X, p.Y, p.Z) }

func (m *Map) solid(x, y, z int) bool {
	return m.bricks[m.brickAt(x, y, z)][rowOf(y, z)]>>(x&15)&1 != 0
}

// Row returns sixteen voxels along x as bits, set where solid or outside the map. x must be
// a multiple of [BrickSide], and the row at most a brick outside the map.
func (m *Map) Row(x, y, z int) uint16 { return m.bricks[m.brickAt(x, y, z)][rowOf(y, z)] }

// Uniform reports whether the brick that holds a voxel of the map is all solid, or all free.
func (m *Map) Uniform(p search.Point) (solid, free bool) {
	b := m.bricks[m.brickAt(p.X, p.Y, p.Z)]
	return b == full, b == m.blankAt(p.X, p.Y, p.Z)
}

// Free counts the free voxels.
func (m *Map) Free() (count int) {
	for _, b := range m.bricks {
		if b == empty {
			count += BrickSide * BrickSide * BrickSide
		} else if b != full {
			count += b.free()
		}
	}
	return count
}

// Dense reports whether most of the map is solid.
func (m *Map) Dense() bool { return 2*m.Free() < m.width*m.height*m.depth }

// Changes returns the first voxel of each brick that differs from another map's of the same size.
func (m *Map) Changes(other *Map) (changed []search.Point) {
	for i, corner := range m.corners {
		if a, b := m.bricks[i], other.bricks[i]; a != b && *a != *b {
			changed = append(changed, corner)
		}
	}
	return changed
}
