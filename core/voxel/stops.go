package voxel

import "math/bits"

// stopRows marks, for each straight direction by turn, the voxels of a brick where a jump
// must stop: the solid ones, and those with a forced neighbour. A row is a line through the
// brick, with its first voxel in the jump's direction as bit 0.
type stopRows [6][BrickSide * BrickSide]uint16

var noStops = new(stopRows)

// scan returns how far a straight jump from a voxel can go, up to most steps, and whether
// it may turn or go on from there. If not, it has met a wall.
func (s *surveyor) scan(x, y, z int, m *move, most int) (steps int, turns bool) {
	index, stride := s.m.brickAt(x, y, z), m.dx+m.dy*s.m.strideY+m.dz*s.m.strideZ
	along, line := x, rowOf(y, z)
	if m.dy != 0 {
		along, line = y, rowOf(x, z)
	} else if m.dz != 0 {
		along, line = z, rowOf(x, y)
	}
	passed := (along^(m.dx+m.dy+m.dz)>>1)&15 + 1 // voxels of the first brick
	for steps = 1; steps <= most; steps, index, passed = steps+BrickSide-passed, index+stride, 0 {
		v := s.byBrick[index]
		if v == nil || v.stops == nil {
			if s.m.bricks[index] == full {
				return steps - 1, false
			}
			v = s.survey(index)
			v.markStops()
		}
		if v.open {
			open := s.openRun(index, stride, m.turn-1)
			steps, index = steps+BrickSide*(open-1), index+stride*(open-1)
		} else if stops := uint64(v.stops[m.turn-1][line]) >> (passed & 31); stops != 0 {
			if steps += bits.TrailingZeros64(stops); steps > most {
				break
			}
			if s.m.solid(x+steps*m.dx, y+steps*m.dy, z+steps*m.dz) {
				return steps - 1, false
			}
			return steps, true
		}
	}
	return most, true
}

// openRun returns how many bricks in a row are open, from one that is, up to the longest jump.
func (s *surveyor) openRun(index, stride int, turn uint8) int {
	if s.openRuns == nil {
		s.openRuns = make([][8]uint8, len(s.byBrick))
	}
	run := &s.openRuns[index][turn&7]
	if *run == 0 {
		// The brick after an open one is still inside the map.
		for *run = 1; *run <= maxSteps/BrickSide && s.survey(index+stride*int(*run)).open; {
			*run++
		}
	}
	return int(*run)
}

// markStops finds forced neighbours a line at a time. A straight jump has one where a
// sideways move becomes legal that was not legal a voxel earlier.
func (v *survey) markStops() {
	if v.stops != nil {
		return
	}
	if v.stops = noStops; v.open {
		return
	}
	v.stops = new(stopRows)
	var alongY, alongZ [haloSide * haloSide]uint32
	for row, voxels := range v.halo {
		for y, z := row%haloSide, row/haloSide; voxels != 0; voxels &= voxels - 1 {
			x := bits.TrailingZeros32(voxels)
			alongY[x+haloSide*z] |= 1 << y
			alongZ[x+haloSide*y] |= 1 << z
		}
	}
	for axis, lines := range [3]*[haloSide * haloSide]uint32{&v.halo, &alongY, &alongZ} {
		step := [3]int{1, 3, 9}[axis]
		forward, backward := &v.stops[moves[nowhere+step].turn-1], &v.stops[moves[nowhere-step].turn-1]
		for line := range forward {
			near := (*[2*haloSide + 3]uint32)(lines[line&15+haloSide*(line>>4):])
			north, west, east, south := near[1], near[haloSide], near[haloSide+2], near[2*haloSide+1]
			ahead, back := near[haloSide+1], near[haloSide+1]
			for _, barred := range [8]uint32{
				north, west, east, south,
				north | west | near[0], north | east | near[2], south | west | near[2*haloSide], south | east | near[2*haloSide+2],
			} {
				ahead, back = ahead|barred<<1&^barred, back|barred>>1&^barred
			}
			forward[line], backward[line] = uint16(ahead>>1), bits.Reverse16(uint16(back>>1))
		}
	}
}
