package race

import (
	"cmp"
	"fmt"
)

// Distances from the car's centre to the feelers, in pixels.
const (
	DefaultProbe = 32
	MaxProbe     = 200
)

// Feelers is the paper's dynamic algorithm, which has no plan. Two probes lie ahead of where
// the car will next be, in line with its sides, and it turns at its full rate away from one
// that is off the road or on an obstacle. If both are, probes at 45° decide; if those agree,
// it turns towards the longer clear ray. A probe distance of 0 means [DefaultProbe].
func (c *Course) Feelers(r Race, probe int) (*Lap, error) {
	if probe < 0 || probe > MaxProbe {
		return nil, fmt.Errorf("the probe distance must be from 1 to %d px, not %d", MaxProbe, probe)
	}
	if err := r.check(); err != nil {
		return nil, err
	}
	f := feelers{car: c.NewCar(), reach: int64(cmp.Or(probe, DefaultProbe)) * px}
	return f.car.race(r, f.steer)
}

type feelers struct {
	car   *Car
	reach int64
}

func (f feelers) steer() heading {
	ahead := f.car.heading.direction()
	next := f.car.at.plus(ahead.times(topSpeed))
	front, side := next.plus(ahead.times(f.reach)), ahead.right().times(halfWidth)
	left, right := f.probe(front.minus(side)), f.probe(front.plus(side))
	if left && right {
		toLeft, toRight := (f.car.heading - eighthTurn).direction(), (f.car.heading + eighthTurn).direction()
		left, right = f.probe(next.plus(toLeft.times(f.reach))), f.probe(next.plus(toRight.times(f.reach)))
		if left == right {
			left = f.clearRun(next, toLeft) <= f.clearRun(next, toRight)
			right = !left
		}
	}
	switch {
	case left:
		return maxTurn
	case right:
		return -maxTurn
	}
	return 0
}

// probe reports whether p is blocked.
func (f feelers) probe(p vec) bool {
	blocked := f.car.course.field.clearance(p) == 0
	for _, o := range f.car.present {
		blocked = blocked || p.within(o.radius, o.centre)
	}
	f.car.showRay(p, blocked)
	return blocked
}

func (f feelers) clearRun(from, direction vec) int64 {
	run := f.car.course.field.clearRun(from, direction, 1, 4*f.reach)
	for _, o := range f.car.present {
		run = o.clearRun(from, direction, 0, run)
	}
	return run
}
