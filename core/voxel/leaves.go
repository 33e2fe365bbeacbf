package voxel

import "switchback/core/search"

// Octree is a map as a sparse voxel octree: its leaves are the largest aligned cubes that
// are all free or all solid, as far as they lie inside the map. It has no pointers between
// levels. It keeps the leaf of each brick, and within a mixed brick of each 2 × 2 × 2 cube.
type Octree struct {
	m       *Map
	byBrick []leaf
	within  []*[512]leaf // by brick; made when first needed
}

// A leaf is the level of a cube, whose side is 2^level, and what it holds.
type leaf uint8

const (
	levelBits leaf = 15
	hasFree   leaf = 16
	hasSolid  leaf = 32
	mixed          = hasFree | hasSolid

	brickLevel = 4
)

// NewOctree returns the octree of m. It is not safe for use by several goroutines at once.
func NewOctree(m *Map) *Octree {
	o := &Octree{m: m, byBrick: make([]leaf, len(m.bricks)), within: make([]*[512]leaf, len(m.bricks))}
	columns, rows, layers := (m.width+15)>>4, (m.height+15)>>4, (m.depth+15)>>4
	kinds := make([]leaf, 0, columns*rows*layers)
	for _, p := range m.corners {
		switch solid, free := m.Uniform(p); {
		case solid:
			kinds = append(kinds, hasSolid|brickLevel)
		case free:
			kinds = append(kinds, hasFree|brickLevel)
		default:
			kinds = append(kinds, mixed)
		}
	}
	mergeLeaves(kinds, columns, rows, layers, brickLevel)
	for i := range m.corners {
		o.byBrick[i], kinds = kinds[0], kinds[1:]
	}
	return o
}

// mergeLeaves takes a box of cubes of one level, and raises each to the largest cube round
// it that is not mixed.
func mergeLeaves(cubes []leaf, columns, rows, layers int, level leaf) {
	if len(cubes) == 1 {
		return
	}
	halfColumns, halfRows, halfLayers := (columns+1)/2, (rows+1)/2, (layers+1)/2
	parents := make([]leaf, halfColumns*halfRows*halfLayers)
	eachRow := func(visit func(cubes, parents []leaf)) {
		for z := range layers {
			for y := range rows {
				visit(cubes[columns*(y+rows*z):][:columns], parents[halfColumns*(y>>1+halfRows*(z>>1)):])
			}
		}
	}
	eachRow(func(cubes, parents []leaf) {
		for x, cube := range cubes {
			parents[x>>1] |= cube&mixed | (level + 1)
		}
	})
	mergeLeaves(parents, halfColumns, halfRows, halfLayers, level+1)
	eachRow(func(cubes, parents []leaf) {
		for x := range cubes {
			if parent := parents[x>>1]; parent&mixed != mixed {
				cubes[x] = parent
			}
		}
	})
}

func (o *Octree) split(index int, blank *brick) *[512]leaf {
	cubes := new([512]leaf)
	for row, solids := range o.m.bricks[index] {
		free, solid, line := ^solids, solids&^blank[row], cubes[row&15>>1<<3|row>>5<<6:]
		free, solid = free|free>>1, solid|solid>>1
		for x := range 8 {
			line[x] |= leaf(free>>(2*x)&1)*hasFree | leaf(solid>>(2*x)&1)*hasSolid | 1
		}
	}
	mergeLeaves(cubes[:], 8, 8, 8, 1)
	o.within[index] = cubes
	return cubes
}

// leafAt returns the leaf that holds a voxel of the map.
func (o *Octree) leafAt(x, y, z int) leaf {
	index := o.m.brickAt(x, y, z)
	if l := o.byBrick[index]; l != mixed {
		return l
	}
	cubes := o.within[index]
	if cubes == nil {
		cubes = o.split(index, o.m.blankAt(x, y, z))
	}
	if l := cubes[x>>1&7|y>>1&7<<3|z>>1&7<<6]; l&mixed != mixed {
		return l
	}
	return hasFree << (o.m.bricks[index][rowOf(y, z)] >> (x & 15) & 1)
}

func (l leaf) side() int { return 1 << (l & levelBits) }

// Layer returns the free leaves that layer z passes through, at most limit of them.
func (o *Octree) Layer(z, limit int) (cubes []search.Cube) {
	var descend func(x, y, side int)
	descend = func(x, y, side int) {
		if x >= o.m.width || y >= o.m.height || len(cubes) == limit {
			return
		}
		if l := o.leafAt(x, y, z); l.side() < side {
			for i := range 4 {
				descend(x+i&1*side/2, y+i>>1*side/2, side/2)
			}
		} else if side = l.side(); l&hasFree != 0 {
			cubes = append(cubes, search.Cube{X: uint16(x), Y: uint16(y), Z: uint16(z & -side), Side: uint16(side)})
		}
	}
	descend(0, 0, MaxSide)
	return cubes
}
