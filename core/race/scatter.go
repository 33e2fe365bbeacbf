package race

import (
	"fmt"
	"slices"

	"switchback/core/internal/random"
)

const (
	smallestScattered, largestScattered = 4, 8 // radii, in pixels
	scatterSpacing                      = 120 * px
	// scatterGap is left between an obstacle and the edge, on at least one side.
	scatterGap = 20 * px
	// startRoom keeps obstacles away from where the cars stand.
	startRoom = 60 * px
)

// Scatter places obstacles on the line of [Course.LineOfSight], there from the start. They
// have radii of 4 to 8 px, are at least 120 px apart, and each leaves a gap of 20 px. A
// larger count with the same seed adds obstacles and moves none.
func (c *Course) Scatter(count int, seed uint64) ([]Obstacle, error) {
	if count < 0 || count > MaxObstacles {
		return nil, fmt.Errorf("the number of obstacles must be from 0 to %d, not %d", MaxObstacles, count)
	}
	line, err := c.prunedPlan(Race{})
	if err != nil {
		return nil, err
	}
	route, stream := line.path.spaced(2*px), random.Stream(seed)
	untried := make([]int, len(route)-1)
	for i := range untried {
		untried[i] = i
	}
	var placed []Obstacle
	for last := len(untried) - 1; last >= 0 && len(placed) < count; last-- {
		choice := stream.Below(last + 1)
		i := untried[choice]
		untried[choice] = untried[last]
		p := route[i].pixel()
		o := Obstacle{X: p.X, Y: p.Y, Radius: smallestScattered + stream.Below(largestScattered-smallestScattered+1)}
		d := o.disc(0)
		crowded := slices.ContainsFunc(placed, func(other Obstacle) bool { return d.centre.within(scatterSpacing, other.disc(0).centre) })
		if !crowded && !d.centre.within(startRoom, c.gate.centre) && c.leavesGap(d, headingOf(route[i+1].minus(route[i]))) {
			placed = append(placed, o)
		}
	}
	if len(placed) < count {
		return nil, fmt.Errorf("with this seed only %d obstacles fit on the track, %d px apart, not %d", len(placed), scatterSpacing/px, count)
	}
	return placed, nil
}

// leavesGap reports whether a circle as wide as the gap fits on the road beside a disc.
func (c *Course) leavesGap(d disc, along heading) bool {
	aside := along.direction().right().times(d.radius + scatterGap/2)
	for _, beside := range [...]vec{d.centre.plus(aside), d.centre.minus(aside)} {
		// The extra pixel allows for the field measuring between pixels' centres.
		if c.field.clearance(beside) >= scatterGap/2+px && c.field.sees(d.centre, beside, px) {
			return true
		}
	}
	return false
}
