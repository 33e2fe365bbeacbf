package race

import (
	"fmt"

	"switchback/core/search"
)

// The most obstacles in a race, and their greatest radius in pixels.
const (
	MaxObstacles = 200
	MaxRadius    = 100
)

// Obstacle is a disc, centred on a pixel. A car that overlaps one has a collision, and ploughs
// through it at half speed: so a hit costs time, but cannot trap a driver that is blind to it.
type Obstacle struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Radius int `json:"radius"`
	// Frame is when it appears. The poses up to and including that frame's are as without it.
	Frame int `json:"frame"`
}

func (o Obstacle) check() error {
	switch {
	case o.Radius < 1 || o.Radius > MaxRadius:
		return fmt.Errorf("its radius must be from 1 to %d px, not %d", MaxRadius, o.Radius)
	case min(o.X, o.Y) < 0 || max(o.X, o.Y) >= MaxSide:
		return fmt.Errorf("%d,%d is outside the track", o.X, o.Y)
	case o.Frame < 0:
		return fmt.Errorf("it cannot appear at frame %d, before the start", o.Frame)
	}
	return nil
}

// disc is an obstacle that has appeared.
type disc struct {
	centre vec
	radius int64
	index  int // in the race's obstacles
}

func (o Obstacle) disc(index int) disc {
	return disc{centreOf(search.Point{X: o.X, Y: o.Y}), int64(o.Radius) * px, index}
}

// touches reports whether the disc overlaps the body of a car.
func (d disc) touches(at, ahead vec) bool {
	offset := d.centre.minus(at)
	along, across := ahead.dot(offset)/px, ahead.cross(offset)/px
	beyond := vec{max(0, along-halfLength, -along-halfLength), max(0, across-halfWidth, -across-halfWidth)}
	return beyond.within(d.radius, vec{})
}

// clearRun returns how far a ray goes, up to limit, before it comes within margin of the
// disc. From inside the margin, only rays that lead away are clear.
func (d disc) clearRun(from, direction vec, margin, limit int64) int64 {
	offset, reach := d.centre.minus(from), d.radius+margin
	along, across := direction.dot(offset)/px, direction.cross(offset)/px
	if along <= 0 || across*across >= reach*reach {
		return limit
	}
	return min(limit, max(0, along-root(reach*reach-across*across)))
}
