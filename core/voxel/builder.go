package voxel

import (
	"fmt"
	"math"
	"slices"

	"switchback/core/search"
)

// MaxBricks bounds the bricks that are partly solid, so that a map takes under 64 MiB.
const MaxBricks = 125000

// Builder makes a [Map]. It ignores whatever is drawn outside the map.
type Builder struct {
	m Map
	// A brick is shared until it is first written.
	owned []bool
	count int   // of the map's bricks that may be partly solid, owned or not
	spill brick // takes the writes once there are too many bricks
}

// NewBuilder starts a map that is all solid, or all free.
func NewBuilder(width, height, depth int, solid bool) (*Builder, error) {
	if err := CheckSize(width, height, depth); err != nil {
		return nil, err
	}
	bricksIn := func(side int) int { return (side+BrickSide-1)/BrickSide + 2 }
	m := Map{width: width, height: height, depth: depth, strideY: bricksIn(width), strideZ: bricksIn(width) * bricksIn(height)}
	m.bricks = slices.Repeat([]*brick{full}, m.strideZ*bricksIn(depth))
	for axes := range m.blanks {
		sides := [3]int{width, height, depth}
		for axis := range sides {
			if sides[axis] %= BrickSide; axes>>axis&1 == 0 {
				sides[axis] = BrickSide
			}
		}
		m.blanks[axes] = clipped(sides[0], sides[1], sides[2])
	}
	if m.blanks[0] = empty; !solid {
		for i, p := range m.corners {
			m.bricks[i] = m.blankAt(p.X, p.Y, p.Z)
		}
	}
	return &Builder{m: m, owned: make([]bool, len(m.bricks))}, nil
}

// Edit starts a copy of m, which shares the bricks that it does not change.
func (m *Map) Edit() *Builder {
	b := &Builder{m: *m, owned: make([]bool, len(m.bricks))}
	b.m.bricks = slices.Clone(m.bricks)
	for _, rows := range m.bricks {
		if m.mixed(rows) {
			b.count++
		}
	}
	return b
}

func (m *Map) mixed(b *brick) bool {
	return b != empty && b != full && !slices.Contains(m.blanks[:], b)
}

// Err is not nil once the map has more detail than memory allows.
func (b *Builder) Err() error {
	if b.count > MaxBricks {
		return fmt.Errorf("the map has too much detail: more than the limit of %d of its 16 × 16 × 16 bricks are partly solid", MaxBricks)
	}
	return nil
}

// Map returns what has been drawn so far.
func (b *Builder) Map() (*Map, error) {
	if err := b.Err(); err != nil {
		return nil, err
	}
	return b.finish(), nil
}

func (b *Builder) finish() *Map {
	b.share()
	m := b.m
	*b = *m.Edit()
	return &m
}

// share gives up the bricks that have come out uniform, which code elsewhere knows by
// address. It returns how many there were.
func (b *Builder) share() (freed int) {
	for i, p := range b.m.corners {
		for _, uniform := range [2]*brick{full, b.m.blankAt(p.X, p.Y, p.Z)} {
			if b.owned[i] && *b.m.bricks[i] == *uniform {
				b.m.bricks[i], b.owned[i] = uniform, false
				freed++
			}
		}
	}
	return freed
}

func (b *Builder) own(i int) *brick {
	if !b.owned[i] {
		if !b.m.mixed(b.m.bricks[i]) && !b.countAnother() {
			return &b.spill
		}
		b.m.bricks[i], b.owned[i] = new(*b.m.bricks[i]), true
	}
	return b.m.bricks[i]
}

// countAnother reports whether one more brick can be partly solid.
func (b *Builder) countAnother() bool {
	if b.count == MaxBricks {
		// A small gain is not taken, or every new brick might cost a pass over the map.
		if freed := b.share(); freed > MaxBricks/16 {
			b.count -= freed
		}
	}
	b.count++
	return b.count <= MaxBricks
}

// paint sets or clears some voxels of a row, which must be inside the map.
func (b *Builder) paint(x, y, z int, voxels uint16, solid bool) {
	i := b.m.brickAt(x, y, z)
	before := b.m.bricks[i][rowOf(y, z)]
	after := before &^ voxels
	if solid {
		after |= voxels
	}
	if after != before {
		b.own(i)[rowOf(y, z)] = after
	}
}

// Set makes one voxel solid or free.
func (b *Builder) Set(p search.Point, solid bool) {
	if b.m.Contains(p) {
		b.paint(p.X, p.Y, p.Z, 1<<(p.X&15), solid)
	}
}

// span paints from left to right, both included.
func (b *Builder) span(left, right, y, z int, solid bool) {
	if uint(y) >= uint(b.m.height) || uint(z) >= uint(b.m.depth) {
		return
	}
	right = min(right, b.m.width-1)
	for x := max(left, 0); x <= right; x = x | 15 + 1 {
		b.paint(x, y, z, wholeRow<<(x&15)&(wholeRow>>(15-min(right, x|15)&15)), solid)
	}
}

// Box fills the box between two opposite corners, both included.
func (b *Builder) Box(p, q search.Point, solid bool) {
	for z := max(min(p.Z, q.Z), 0); z <= min(max(p.Z, q.Z), b.m.depth-1); z++ {
		for y := max(min(p.Y, q.Y), 0); y <= min(max(p.Y, q.Y), b.m.height-1); y++ {
			b.span(min(p.X, q.X), max(p.X, q.X), y, z, solid)
		}
	}
}

// Ball fills a ball. Radius 0 is one voxel.
func (b *Builder) Ball(centre search.Point, radius int, solid bool) {
	for dz := -radius; dz <= radius; dz++ {
		b.disc(centre.X, centre.Y, centre.Z+dz, radius*radius+radius-dz*dz, solid)
	}
}

// Sweep fills what a ball passes over between two points. It goes one straight step at a
// time, so that even the thinnest tunnel can be travelled.
func (b *Builder) Sweep(from, to search.Point, radius int, solid bool) {
	b.Ball(from, radius, solid)
	p, steps := from, max(to.X-from.X, from.X-to.X, to.Y-from.Y, from.Y-to.Y, to.Z-from.Z, from.Z-to.Z)
	for step := 1; step <= steps; step++ {
		for axis, ends := range [3][2]int{{from.X, to.X}, {from.Y, to.Y}, {from.Z, to.Z}} {
			coordinate := [3]*int{&p.X, &p.Y, &p.Z}[axis]
			if next := (2*(ends[0]*(steps-step)+ends[1]*step) + steps) / (2 * steps); next != *coordinate {
				*coordinate = next
				b.Ball(p, radius, solid)
			}
		}
	}
}

func (b *Builder) disc(x, y, z, radiusSquared int, solid bool) {
	root := func(n int) int { return int(math.Sqrt(float64(n))) }
	for dy, reach := -root(radiusSquared), root(radiusSquared); dy <= reach; dy++ {
		half := root(radiusSquared - dy*dy)
		b.span(x-half, x+half, y+dy, z, solid)
	}
}

// Inverted returns the map with solid and free exchanged.
func (m *Map) Inverted() *Map {
	b := m.Edit()
	for i, p := range m.corners {
		switch blank := m.blankAt(p.X, p.Y, p.Z); m.bricks[i] {
		case full:
			b.m.bricks[i] = blank
		case blank:
			b.m.bricks[i] = full
		default:
			b.m.bricks[i] = m.bricks[i].inverted(blank)
		}
	}
	return &b.m
}

// inverted exchanges solid and free, except that what is solid in keep stays so.
func (b *brick) inverted(keep *brick) *brick {
	result := new(brick)
	for row := range b {
		result[row] = ^b[row] | keep[row]
	}
	return result
}
