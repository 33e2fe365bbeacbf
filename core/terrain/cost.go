package terrain

import (
	"math"

	"switchback/core/internal/plane"
	"switchback/core/search"
)

// Searches count distance and time in whole ticks, 2³⁰ to a voxel or a millisecond.
const tick = 1 << 30

// stall is the climb at which the paper's speed, 1 - climb/10, reaches zero.
const stall = 10

// lengthTicks is the paper's d, by direction and by drop in level plus Levels. It is
// rounded up, and straightLine down, which keeps that heuristic consistent.
var lengthTicks = func() (table [8][2 * Levels]int64) {
	for d := range table {
		for i := range table[d] {
			drop := i - Levels
			squared := plane.DX[d]*plane.DX[d] + plane.DY[d]*plane.DY[d] + drop*drop
			table[d][i] = int64(math.Ceil(math.Sqrt(float64(squared)) * tick))
		}
	}
	return table
}()

func moveLength(a, b Column, d int) int64 {
	return lengthTicks[d&7][(a.Level-b.Level+Levels)%(2*Levels)]
}

// speedScale turns the result of edgeSpeed into voxels per millisecond.
const speedScale = 2 * 100 * stall

// edgeSpeed is the paper's e(a,b) = (s(a)+s(b))/2 · (1 + (z(a)-z(b))/10), times speedScale.
func edgeSpeed(a, b Column) uint64 {
	return uint64(a.Speed+b.Speed) * uint64(stall+a.Level-b.Level)
}

// timeAt returns the ticks it takes to cover a length at an edgeSpeed.
func timeAt(length int64, speed uint64) int64 {
	return int64(uint64(length) * speedScale / speed)
}

// moveTime is the paper's t(a,b) = d(a,b) / e(a,b).
func moveTime(a, b Column, d int) int64 {
	return timeAt(moveLength(a, b, d), edgeSpeed(a, b))
}

func straightLine(dx, dy, dz int) int64 {
	return int64(math.Sqrt(float64(dx*dx+dy*dy+dz*dz)) * tick)
}

// Trip measures a path as it is travelled. The zero value has not moved.
type Trip struct {
	arrivals  []float64
	time      int64
	distance  int64
	paperCost int64
}

// Follow adds the moves of a path that a search found on m.
func (t *Trip) Follow(m *Map, path []search.Point) {
	for i, p := range path {
		if i > 0 {
			a, b := m.At(path[i-1]), m.At(p)
			d := plane.Toward(p.X-path[i-1].X, p.Y-path[i-1].Y)
			length := moveLength(a, b, d)
			t.time += moveTime(a, b, d)
			t.distance += length
			t.paperCost += length * int64(b.Speed) * int64(stall+a.Level-b.Level) / (100 * stall)
		}
		if i > 0 || len(t.arrivals) == 0 {
			t.arrivals = append(t.arrivals, t.Time())
		}
	}
}

// Time is the traversal time in milliseconds.
func (t *Trip) Time() float64 { return float64(t.time) / tick }

// Distance is the length in voxels, in three dimensions.
func (t *Trip) Distance() float64 { return float64(t.distance) / tick }

// PaperCost is the paper's Equation 2, the sum of speed times distance. The paper
// calls it a time, but it grows with speed.
func (t *Trip) PaperCost() float64 { return float64(t.paperCost) / tick }

// Arrivals gives the time at which each point was reached.
func (t *Trip) Arrivals() []float64 { return t.arrivals }
