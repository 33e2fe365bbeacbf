package voxel

import "testing"

func TestAHalvedVoxelStandsForItsEight(t *testing.T) {
	for seed := range 40 {
		m := newDice(seed).volume(30000).build()
		if seed%2 == 0 {
			m = m.Inverted()
		}
		v, size := modelOf(m), at((m.width+1)/2, (m.height+1)/2, (m.depth+1)/2)
		anySolid, firstSolid := newModel(size), newModel(size)
		for p := range v.all {
			if half := at(p.X/2, p.Y/2, p.Z/2); !v.Passable(p) {
				anySolid.set(half, true)
				firstSolid.set(half, !v.Passable(corner(p, 2)))
			}
		}
		checkSame(t, "the half with thin things", m.Halved(true), anySolid)
		checkSame(t, "the half without", m.Halved(false), firstSolid)
	}
}
