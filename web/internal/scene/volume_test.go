package scene

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"switchback/core/search"
)

func loadVolume(t *testing.T, fields string) *Scene {
	t.Helper()
	sc := load(t, "world=voxel&size=40x36x24&alg=astar&"+fields)
	path := sc.Runs[0].Path
	sc.Blocks, sc.Dense, sc.From, sc.To = true, sc.World.Voxels.Dense(), path[0], path[len(path)-1]
	sc.SetSubject(sc.From, sc.To)
	return sc
}

var volumeCameras = []Camera{{}, {Yaw: 2, Pitch: 0.6, Zoom: 0.5}, {Yaw: -1, Pitch: -1.2, Shift: Vec{5, -3}, Rise: 2}}

func TestPickingOnTheCutOrTheSliceFindsWhatWasProjected(t *testing.T) {
	sc := loadVolume(t, "preset=debris&cut=11")
	for _, sc.Blocks = range []bool{true, false} {
		for _, sc.Camera = range volumeCameras {
			lens := sc.Lenses()[0]
			for i := range 40 * 36 {
				p := search.Point{X: i % 40, Y: i / 40, Z: 11}
				if got, ok := lens.Pick(sc.World, lens.Locate(sc.World, p)); got != p || !ok {
					t.Fatalf("with %v, %v was picked as %v, %v", sc.Camera, p, got, ok)
				}
			}
		}
	}
}

// plainCast looks between every two planes that the ray crosses.
func plainCast(sc *Scene, lens Lens, position Vec) (Hit, bool) {
	m, eye := sc.World.Voxels, lens.EyePlace()
	direction, crossings := lens.onScreen(position).Plus(-1, eye), []float64{0}
	for axis, extent := range extentOf(m) {
		for plane := -1.0; plane <= extent+1; plane++ {
			crossings = append(crossings, max(0, (plane-eye[axis])/direction[axis]))
		}
	}
	slices.Sort(crossings)
	free := func(p search.Point) bool { return m.Passable(p) || !sc.Dense && !m.Contains(p) }
	before := eye.Cell()
	for i, t := range crossings[1:] {
		p := eye.Plus((crossings[i]+t)/2, direction).Cell()
		if free(before) && !free(p) {
			return Hit{before, p}, true
		}
		before = p
	}
	return Hit{}, false
}

func TestARayMeetsTheFirstFaceOnItsWay(t *testing.T) {
	for _, preset := range []string{"debris", "sandstone"} {
		sc, random, hits := loadVolume(t, "preset="+preset), rand.New(rand.NewPCG(1, 0)), 0
		for _, sc.Camera = range volumeCameras {
			lens := sc.Lenses()[0]
			for range 1000 {
				position := Vec{900 * random.Float64(), 700 * random.Float64()}
				got, ok := lens.Cast(sc.World.Voxels, position)
				if want, found := plainCast(sc, lens, position); ok != found || ok && got != want {
					t.Fatalf("in %s at %v the ray met %v, %v; want %v, %v", preset, position, got, ok, want, found)
				}
				if ok {
					hits++
				}
			}
		}
		if hits < 100 {
			t.Fatalf("only %d rays met the %s", hits, preset)
		}
	}
}

func TestTheFirstViewHoldsTheWholeVolume(t *testing.T) {
	sc := loadVolume(t, "preset=sandstone")
	for _, sc.Stage = range []Rect{{Width: 900, Height: 400}, {Width: 390, Height: 700}} {
		for corner := range 8 {
			at := sc.Lenses()[0].Place(Vec3{40 * float64(corner&1), 36 * float64(corner>>1&1), 24 * float64(corner>>2)})
			if at.X < 0 || at.Y < 0 || at.X > sc.Stage.Width || at.Y > sc.Stage.Height {
				t.Fatalf("a corner is at %v, outside %v", at, sc.Stage)
			}
		}
	}
}

func TestAFlightKeepsTheAgentInTheMiddle(t *testing.T) {
	sc, seconds := loadVolume(t, "preset=debris"), 0.0
	for sc.Fly(); sc.Timeline.Playing; seconds += 0.1 {
		sc.Advance(0.1)
		sc.Sync()
		cost, _ := sc.Timeline.Travelled()
		if off := sc.Lenses()[0].Place(sc.Runs[0].PlaceAt(cost)).Minus(sc.Stage.Centre()).Length(); off > 100 {
			t.Fatalf("after %.1f s the agent is %.0f px off", seconds, off)
		}
	}
	if want := shortestFlight + sc.Runs[0].Cost/flightSpeed; math.Abs(seconds-want) > 0.2 {
		t.Fatalf("the flight took %.1f s, not %.1f", seconds, want)
	}
}
