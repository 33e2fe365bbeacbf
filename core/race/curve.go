package race

import (
	"fmt"

	"switchback/core/search"
)

const (
	// maxGap is the farthest that a hand may stop from where it began.
	maxGap = 2 * roadWidth * px
	// maxOvershoot is the farthest that it may run on past there, in points of the centre line.
	maxOvershoot = 200 * px / paveSpacing
	// smoothingPasses blur the line over about 10 px, which hides a tremor and keeps a hairpin.
	smoothingPasses = 12
)

// FromCurve makes a track from a closed curve drawn by hand in a picture of [Width] × [Height].
// The curve is smoothed but not moved, and is raced the way it was drawn. One whose ends are
// over 80 px apart, that crosses itself or that is too crowded gives a [*Fault].
func FromCurve(points []search.Point) (*Track, error) {
	if err := checkCount(len(points)); err != nil {
		return nil, err
	}
	line := make(polyline, len(points))
	for i, p := range points {
		if p.X < 0 || p.Y < 0 || p.X >= Width || p.Y >= Height {
			return nil, fmt.Errorf("the curve's point %v is outside the picture, which runs from 0,0 to %d,%d", p, Width-1, Height-1)
		}
		line[i] = centreOf(p)
	}
	if line.length() > maxLap {
		return nil, errTooLong
	}
	fit := Fit{RoadWidth: roadWidth}
	ring := withoutOverlap(line.spaced(paveSpacing))
	if len(ring) < 2*sameStretch || !ring[0].within(maxGap, ring[len(ring)-1]) {
		return paveChecked(line, false, fit)
	}
	return paveChecked(smoothed(ring.closed().spaced(paveSpacing)), true, fit)
}

// withoutOverlap trims both ends of a line back to where they come nearest to each other.
func withoutOverlap(line polyline) polyline {
	reach := min(maxOvershoot, len(line)/4)
	first, last := 0, len(line)-1
	for i := range reach {
		for j := len(line) - 1; j >= len(line)-reach; j-- {
			if line[i].distance(line[j]) < line[first].distance(line[last]) {
				first, last = i, j
			}
		}
	}
	return line[first : last+1]
}

func smoothed(ring polyline) polyline {
	next := make(polyline, len(ring))
	for range smoothingPasses {
		for i, p := range ring {
			next[i] = p.towards(ring.around(i-1).towards(ring.around(i+1), 1, 2), 1, 2)
		}
		ring, next = next, ring
	}
	return ring
}
