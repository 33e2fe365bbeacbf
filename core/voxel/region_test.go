package voxel

import (
	"errors"
	"slices"
	"testing"
)

func TestRegionsAgreeWithAPlainFlood(t *testing.T) {
	for seed := range 50 {
		d := newDice(seed)
		v := d.volume(20000)
		if seed%10 == 0 { // a sealed room that holds whole blank bricks
			v = modelOf(drawn(at(50, 36, 35), seed%20 == 0, func(b *Builder) {
				b.Box(at(14, 14, 14), at(49, 33, 33), true)
				b.Box(at(15+seed/10%2, 16, 15), at(47+seed/20, 31, 32), false)
			}))
		}
		m, sizes := v.build(), map[point]int{}
		s, largest := NewSolver(m), map[bool]int{}
		for _, p := range v.free() {
			if sizes[p] > 0 {
				continue
			}
			voxels, outer := v.region(p)
			for _, q := range voxels {
				sizes[q] = len(voxels)
			}
			if largest[false] = max(largest[false], len(voxels)); !outer {
				largest[true] = max(largest[true], len(voxels))
			}
		}
		for _, enclosed := range []bool{false, true} {
			region := must(m.LargestRegion(enclosed, nil))
			if (region == nil) != (largest[enclosed] == 0) || region != nil && (region.Free() != largest[enclosed] || sizes[d.freeIn(region)] != region.Free()) {
				t.Fatalf("seed %d, enclosed %v: the largest region should have %d voxels", seed, enclosed, largest[enclosed])
			}
		}
		from := d.freeIn(m)
		only := model{v.size, slices.Repeat([]bool{true}, len(v.solid))}
		voxels, _ := v.region(from)
		for _, p := range voxels {
			only.set(p, false)
		}
		checkSame(t, "a region", must(m.Region(from, nil)), only)
		for range 8 {
			if to := d.freeIn(m); must(s.Connected(to, from, nil)) != only.Passable(to) {
				t.Fatalf("seed %d: wrong about %v and %v", seed, from, to)
			}
		}
	}
}

func TestNearestAgreesWithLookingEverywhere(t *testing.T) {
	for seed := range 40 {
		d := newDice(seed)
		m := d.volume(20000).build()
		if seed%2 == 0 {
			m = m.Inverted()
		}
		v := modelOf(m)
		free, p := v.free(), d.within(v.size)
		distance := func(q point) int { return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y) + max(p.Z-q.Z, q.Z-p.Z) }
		got, ok := m.Nearest(p)
		if ok != (len(free) > 0) || ok != v.Passable(got) || slices.ContainsFunc(free, func(q point) bool { return distance(q) < distance(got) }) {
			t.Fatalf("seed %d: the nearest to %v is not %v (%v)", seed, p, got, ok)
		}
	}
}

func TestAFloodCanBeCancelled(t *testing.T) {
	m, from, to := baffled()
	s := NewSolver(m)
	if _, err := s.Connected(from, to, stopAt(t, 1)); !errors.Is(err, errStop) {
		t.Errorf("Connected gave %v", err)
	}
	if _, err := s.LargestRegion(stopAt(t, 1)); !errors.Is(err, errStop) {
		t.Errorf("LargestRegion gave %v", err)
	}
	if !must(s.Connected(from, to, nil)) {
		t.Error("half a flood was remembered")
	}
}
