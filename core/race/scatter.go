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
	untried, stream := line.path.spaced(2*px), random.Stream(seed)
	var placed []Obstacle
	for last := len(untried) - 1; last >= 0 && len(placed) < count; last-- {
		choice := stream.Below(last + 1)
		p := untried[choice].pixel()
		untried[choice] = untried[last]
		o := Obstacle{X: p.X, Y: p.Y, Radius: smallestScattered + stream.Below(largestScattered-smallestScattered+1)}
		d := o.disc(0)
		crowded := slices.ContainsFunc(placed, func(other Obstacle) bool { return d.centre.within(scatterSpacing, other.disc(0).centre) })
		if !crowded && !d.centre.within(startRoom, c.gate.centre) && c.leavesGap(d) {
			placed = append(placed, o)
		}
	}
	if len(placed) < count {
		return nil, fmt.Errorf("with this seed only %d obstacles fit on the track, %d px apart, not %d", len(placed), scatterSpacing/px, count)
	}
	return placed, nil
}

// leavesGap reports whether one edge of the road keeps the gap from a disc all the way past
// it. Measuring square to the line would overstate the room in a bend.
func (c *Course) leavesGap(d disc) bool {
	for _, beyond := range [...]region{c.shape.infield, c.shape.outside} {
		edge := centreOf(beyond.nearest(d.centre.pixel()))
		width := d.centre.distance(edge) - d.radius - px // the edge is nearer than its pixel's centre
		if width < scatterGap {
			continue
		}
		// An island might stand in the gap.
		middle := d.centre.towards(edge, d.radius+width/2, d.centre.distance(edge))
		if c.field.clearance(middle) >= scatterGap/2 {
			return true
		}
	}
	return false
}
