package voxel

import "switchback/core/search"

// Halved returns the map at half its resolution, for a coarser view. A voxel is solid if any
// of the eight that it stands for is, or without keepThin if the first is.
func (m *Map) Halved(keepThin bool) *Map {
	b, _ := NewBuilder((m.width+1)/2, (m.height+1)/2, (m.depth+1)/2, false) // smaller than a sound size
	for i, corner := range b.m.corners {
		var parts []search.Point
		allSolid := true
		for octant := range 8 {
			p := search.Point{X: 2*corner.X + octant&1*BrickSide, Y: 2*corner.Y + octant>>1&1*BrickSide, Z: 2*corner.Z + octant>>2*BrickSide}
			if m.Contains(p) {
				solid, free := m.Uniform(p)
				if allSolid = allSolid && solid; !free {
					parts = append(parts, p)
				}
			}
		}
		if allSolid {
			b.m.bricks[i] = full
			continue
		}
		for _, p := range parts {
			m.halveBrick(b, p, keepThin)
		}
	}
	return b.finish()
}

func (m *Map) halveBrick(into *Builder, p search.Point, keepThin bool) {
	blank := m.blankAt(p.X, p.Y, p.Z)
	for row, solids := range m.bricks[m.brickAt(p.X, p.Y, p.Z)] {
		y, z := p.Y+row&15, p.Z+row>>4
		if solids &^= blank[row]; keepThin {
			solids |= solids >> 1
		}
		if solids != 0 && (keepThin || (y|z)&1 == 0) {
			into.paint(p.X/2, y/2, z/2, evenBits(solids)<<(p.X/2&15), true)
		}
	}
}

// evenBits packs bits 0, 2, 4… into the low byte.
func evenBits(row uint16) uint16 {
	row &= 0x5555
	row = (row | row>>1) & 0x3333
	row = (row | row>>2) & 0x0f0f
	return (row | row>>4) & 0x00ff
}
