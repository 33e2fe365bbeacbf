package race

import (
	"errors"
	"fmt"
	"math"
)

// MaxPoints is the most points in a centre line or a drawn curve.
const MaxPoints = 100_000

// fitMargin lies between a fitted centre line and the sides of the picture.
const fitMargin = 36 * px

// CentrePoint is a point on the middle of a real circuit, in metres east and north of anywhere.
type CentrePoint struct {
	East, North float64
	// Width is that of the whole road, or 0 if it is not known.
	Width float64
}

// FromCentreLine turns a circuit to its largest fit in the picture, and widens it for the car.
// The points are in racing order; the first may be repeated at the end. A line that is open,
// crosses itself or is too crowded gives a [*Fault].
func FromCentreLine(points []CentrePoint) (*Track, error) {
	if err := checkCount(len(points)); err != nil {
		return nil, err
	}
	line, metresPerPixel, err := roughFit(points)
	if err != nil {
		return nil, err
	}
	line, scale := largestFit(line)
	fit := Fit{MetresPerPixel: metresPerPixel / (float64(scale) / px)}
	for _, p := range points {
		if width := p.Width / fit.MetresPerPixel; width > 0 {
			if fit.Widest = max(fit.Widest, width); fit.Narrowest == 0 || width < fit.Narrowest {
				fit.Narrowest = width
			}
		}
	}
	fit.RoadWidth = int(min(max(fit.Narrowest, roadWidth), maxRoadWidth))
	return paveChecked(line, endsMeet(line), fit)
}

func checkCount(points int) error {
	if points < 3 || points > MaxPoints {
		return fmt.Errorf("a circuit needs from 3 to %d points, not %d", MaxPoints, points)
	}
	return nil
}

// roughFit takes the points to whole numbers, about a picture wide, with north at the top.
func roughFit(points []CentrePoint) (line polyline, metresPerPixel float64, err error) {
	const farthest = 1e12
	first, reach := points[0], 0.0
	for i, p := range points {
		if !(math.Abs(p.East) < farthest && math.Abs(p.North) < farthest && p.Width >= 0 && p.Width < farthest) {
			return nil, 0, fmt.Errorf("point %d is not a place and a width in metres", i+1)
		}
		reach = max(reach, math.Abs(p.East-first.East), math.Abs(p.North-first.North))
	}
	if reach < 1e-9 {
		return nil, 0, errors.New("the points of the circuit are all in one place")
	}
	for _, p := range points {
		line = append(line, vec{int64((p.East - first.East) / reach * (Width * px)), int64((first.North - p.North) / reach * (Width * px))})
	}
	return line, reach / Width, nil
}

// largestFit turns, scales and centres a line. It returns the scale in fixed point.
func largestFit(line polyline) (fitted polyline, scale int64) {
	fitted = make(polyline, len(line))
	turn := func(h heading) (scale int64, middle vec) {
		east := h.direction()
		for i, p := range line {
			fitted[i] = vec{(p.x*east.x - p.y*east.y) >> pxBits, (p.x*east.y + p.y*east.x) >> pxBits}
		}
		low, high := fitted.bounds()
		const across, down = Width*px - 2*fitMargin, Height*px - 2*fitMargin
		return min(across*px/(high.x-low.x+1), down*px/(high.y-low.y+1)), low.towards(high, 1, 2)
	}
	var best heading
	for h := -quarterTurn; h < quarterTurn; h += fullTurn / 512 {
		if s, _ := turn(h); s > scale {
			best, scale = h, s
		}
	}
	_, middle := turn(best)
	for i, p := range fitted {
		fitted[i] = p.minus(middle).times(scale).plus(vec{Width * px / 2, Height * px / 2})
	}
	return fitted, scale
}

// endsMeet reports whether the gap from the last point to the first could be one more step.
func endsMeet(line polyline) bool {
	longest := int64(roadWidth * px / 2)
	for i := 1; i < len(line); i++ {
		longest = max(longest, line[i-1].distance(line[i]))
	}
	return line[0].within(2*longest, line[len(line)-1])
}
