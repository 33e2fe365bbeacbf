package voxel

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"switchback/core/search"
)

func TestMapsHoldWhatWasDrawn(t *testing.T) {
	for seed := range 40 {
		d := newDice(seed)
		v := d.volume(30000)
		m := v.build()
		checkSame(t, "the binary form", must(FromBinary(m.Binary())), v)

		b, edited := m.Edit(), model{v.size, slices.Clone(v.solid)}
		near := func() point {
			p := d.within(at(v.size.X+8, v.size.Y+8, v.size.Z+8))
			return at(p.X-4, p.Y-4, p.Z-4)
		}
		for range 3 {
			p, q, radius, solid := near(), near(), d.Below(7), d.Below(2) == 0
			b.Box(p, q, solid)
			b.Ball(q, radius, !solid)
			b.Set(p, !solid)
			for r := range between(p, q) {
				edited.set(r, solid)
			}
			for r := range about(q, radius) {
				if search.Distance(q, r) < float64(radius)+0.5 {
					edited.set(r, !solid)
				}
			}
			edited.set(p, !solid)
		}
		after := must(b.Map())
		b.Box(point{}, v.size, true) // the builder must not reach into a map that it has given out
		checkSame(t, "the edited map", after, edited)
		checkSame(t, "the original", m, v)

		inverse, changed := newModel(v.size), map[point]bool{}
		for p := range v.all {
			if inverse.set(p, v.Passable(p)); v.Passable(p) != edited.Passable(p) {
				changed[corner(p, BrickSide)] = true
			}
		}
		checkSame(t, "the inverse", m.Inverted(), inverse)
		if got := after.Changes(m); len(got) != len(changed) || slices.ContainsFunc(got, func(p point) bool { return !changed[p] }) {
			t.Fatalf("seed %d: the changes are %v, not %v", seed, got, changed)
		}
		if m.Dense() != (len(inverse.free()) > len(v.free())) {
			t.Fatalf("seed %d: dense is %v", seed, m.Dense())
		}
	}
}

func TestASweepCanBeTravelledAndKeepsToItsLine(t *testing.T) {
	for seed := range 40 {
		d, size := newDice(seed), at(37, 20, 33)
		from, to, radius := d.within(size), d.within(size), seed%3
		v := modelOf(drawn(size, true, func(b *Builder) { b.Sweep(from, to, radius, false) }))
		if tunnel, _ := v.region(from); !v.Passable(from) || !slices.Contains(tunnel, to) || len(tunnel) != len(v.free()) {
			t.Fatalf("the tunnel from %v to %v is broken", from, to)
		}
		for _, p := range v.free() {
			gap := 99.0
			for i := range 101 {
				gap = min(gap, search.Distance(at(100*p.X, 100*p.Y, 100*p.Z), at(from.X*i+to.X*(100-i), from.Y*i+to.Y*(100-i), from.Z*i+to.Z*(100-i)))/100)
			}
			if gap > float64(radius)+2 {
				t.Fatalf("%v is %v from the line between %v and %v", p, gap, from, to)
			}
		}
	}
}

func TestSizesAndDetailAreBounded(t *testing.T) {
	for _, size := range []point{{}, at(5, -1, 5), at(8193, 1, 1), at(2048, 2048, 1025), at(1<<32, 1<<32, 1)} {
		if _, err := NewBuilder(size.X, size.Y, size.Z, false); err == nil {
			t.Errorf("%v was accepted", size)
		}
	}
	b := must(NewBuilder(8192, 8192, 1, false))
	for _, p := range b.m.corners {
		b.Set(p, true)
	}
	if _, err := b.Map(); err == nil || !strings.Contains(err.Error(), "too much detail") {
		t.Errorf("a voxel in every brick gave %v", err)
	}
}

func TestEditsCountTheDetailThatIsThere(t *testing.T) {
	b, placed := must(NewBuilder(8192, 4096, 1, false)), 0
	for _, p := range b.m.corners {
		if placed++; placed <= MaxBricks {
			b.Set(p, true)
		}
	}
	atLimit := must(b.Map())
	within, beyond := atLimit.Edit(), atLimit.Edit()
	if within.Set(at(1, 1, 0), true); within.Err() != nil {
		t.Errorf("a second voxel in a brick gave %v", within.Err())
	}
	if beyond.Set(at(8191, 4095, 0), true); beyond.Err() == nil {
		t.Error("an edit took the map past the limit")
	}
	if _, err := atLimit.Region(at(1, 1, 0), nil); err != nil {
		t.Errorf("flooding it gave %v", err)
	}
}

func TestACutOrPaddedBinaryIsRefused(t *testing.T) {
	data := drawn(at(33, 5, 17), false, func(b *Builder) { b.Box(at(10, 0, 0), at(31, 4, 15), true) }).Binary()
	for end := range len(data) {
		if _, err := FromBinary(data[:end]); err == nil {
			t.Fatalf("the first %d of %d bytes were accepted", end, len(data))
		}
	}
	if _, err := FromBinary(append(data, 0)); err == nil {
		t.Error("an extra byte was accepted")
	}
}

func FuzzFromBinary(f *testing.F) {
	for seed := range 6 {
		f.Add(newDice(seed).volume(2000).build().Binary())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := FromBinary(data)
		if err != nil {
			return
		}
		if !bytes.Equal(must(FromBinary(m.Binary())).Binary(), m.Binary()) || m.Free()+m.Inverted().Free() != m.width*m.height*m.depth {
			t.Fatal("the map is not sound")
		}
	})
}

func TestALayersLeavesTileItsFreeVoxels(t *testing.T) {
	for seed := range 40 {
		d := newDice(seed)
		m := d.volume(30000).build()
		if seed%8 == 0 {
			m = d.sparse(at(100, 70, 90), seed/8)
		}
		o, v := NewOctree(m), modelOf(m)
		anySolid := func(first point, side int) bool {
			for p := range between(first, at(min(first.X+side, m.width)-1, min(first.Y+side, m.height)-1, min(first.Z+side, m.depth)-1)) {
				if !v.Passable(p) {
					return true
				}
			}
			return false
		}
		for range 3 {
			z, covers := d.Below(m.depth), map[point]int{}
			cubes := o.Layer(z, 1<<30)
			for _, cube := range cubes {
				first, side := at(int(cube.X), int(cube.Y), int(cube.Z)), int(cube.Side)
				largest := side >= max(m.width, m.height, m.depth) || anySolid(corner(first, 2*side), 2*side)
				if first != corner(first, side) || first.Z != z&-side || anySolid(first, side) || !largest {
					t.Fatalf("seed %d: %v is not a largest free cube in layer %d", seed, cube, z)
				}
				for p := range between(at(first.X, first.Y, z), at(min(first.X+side, m.width)-1, min(first.Y+side, m.height)-1, z)) {
					covers[p]++
				}
			}
			for p := range between(at(0, 0, z), at(m.width-1, m.height-1, z)) {
				if covers[p] > 1 || (covers[p] == 1) != v.Passable(p) {
					t.Fatalf("seed %d: %v is in %d leaves", seed, p, covers[p])
				}
			}
			if few := o.Layer(z, 3); !slices.Equal(few, cubes[:min(3, len(cubes))]) {
				t.Fatalf("seed %d: a limit of 3 gave %v", seed, few)
			}
		}
	}
}

func TestBricksThatEndUpSolidAreNotDetail(t *testing.T) {
	b := must(NewBuilder(8192, 4096, 1, false))
	b.Box(at(1, 0, 0), at(8191, 4095, 0), true)
	if m, err := b.Map(); err != nil || m.Free() != 4096 {
		t.Errorf("a slab of more bricks than the limit gave %v", err)
	}
}
