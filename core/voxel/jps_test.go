package voxel

import (
	"cmp"
	"math"
	"testing"

	"switchback/core/internal/oracle"
)

// forcedAt is the rule in closed form: e is forced if it is not natural, reverses no axis of
// the entry d, is legal, and could not have been combined with d by the parent.
func forcedAt(v model, p point, d move) block {
	legal := func(from point, e move) bool { return !math.IsInf(oracle.VoxelMoves(v)(from, e.from(from, 1)), 1) }
	return where(func(e move) bool {
		natural := (e.dx == 0 || e.dx == d.dx) && (e.dy == 0 || e.dy == d.dy) && (e.dz == 0 || e.dz == d.dz)
		combined := move{dx: cmp.Or(d.dx, e.dx), dy: cmp.Or(d.dy, e.dy), dz: cmp.Or(d.dz, e.dz)}
		return !natural && min(d.dx*e.dx, d.dy*e.dy, d.dz*e.dz) >= 0 && legal(p, e) && !legal(d.from(p, -1), combined)
	})
}

func TestJumpsStopWhereTheRuleForcesATurn(t *testing.T) {
	forcedStops := 0
	for seed := range 40 {
		dice := newDice(seed)
		v := dice.volume(20000)
		s := newSurveyor(v.build())
		for range 40 {
			p := dice.freeIn(s.m)
			solids := s.solidsAround(p.X, p.Y, p.Z)
			for direction, d := range moves[:27] {
				entered := !math.IsInf(oracle.VoxelMoves(v)(d.from(p, -1), p), 1)
				if rules := &prunings[direction]; entered && rules.forced(solids, ^solids.shadow())&^rules.natural != forcedAt(v, p, d) {
					t.Fatalf("seed %d: the wrong directions are forced at %v, entered by %+v", seed, p, d)
				}
				if d.rank != 1 {
					continue
				}
				want, turns := 0, false
				for !turns && v.Passable(d.from(p, want+1)) {
					want++
					turns = want == glance || forcedAt(v, d.from(p, want), d) != 0
				}
				if steps, goesOn := s.scan(p.X, p.Y, p.Z, &d, glance); steps != want || goesOn != turns {
					t.Fatalf("seed %d: from %v by %+v the scan goes %d (%v), not %d (%v)", seed, p, d, steps, goesOn, want, turns)
				}
				if turns && want < glance {
					forcedStops++
				}
			}
		}
	}
	if forcedStops < 500 {
		t.Errorf("only %d scans were stopped by a forced turn", forcedStops)
	}
}

// In a narrow band every side scan meets a wall, so only its length can end a diagonal jump.
func TestADiagonalLongerThanAJump(t *testing.T) {
	s := NewSolver(drawn(at(700, 700, 1), true, func(b *Builder) {
		for y := range 700 {
			b.Box(at(y-5, y, 0), at(y+5, y, 0), false)
		}
	}))
	byJPS.check(t, s, s.m, point{}, at(699, 699, 0), 699*math.Sqrt2)
}
