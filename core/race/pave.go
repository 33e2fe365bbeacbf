package race

import (
	"errors"
	"fmt"

	"switchback/core/internal/plane"
)

const (
	// paveSpacing is the distance between the points of a centre line as it is drawn.
	paveSpacing = 4 * px
	// sameStretch is 80 px in such points. Places farther apart along the lap must not join.
	sameStretch = 80 * px / paveSpacing
	// wallWidth, in pixels, is more than the car moves in a frame.
	wallWidth = 4
	// maxRoadWidth keeps a squared radius, in eighths of a pixel, within 16 bits.
	maxRoadWidth = 62
	// maxLap is more road than fits side by side in the picture.
	maxLap = 40_000 * px
)

var errTooLong = fmt.Errorf("the line winds too much to fit in %d × %d pixels", Width, Height)

// pave draws a road along points that are paveSpacing apart, and walls off stretches that touch.
func pave(centre polyline, width int) *Track {
	t := newTrack(Width, Height)
	t.Anticlockwise, t.Fit.RoadWidth = centre.anticlockwise(), width
	claims := claimPixels(centre, width)
	var walls []int
	for cell, claim := range claims[:len(claims)-Width] {
		if claim == 0 {
			continue
		}
		t.Road[cell] = 1
		for _, other := range [...]uint32{claims[cell+1], claims[cell+Width]} {
			apart := plane.Abs(int(uint16(claim)) - int(uint16(other)))
			if other != 0 && min(apart, len(centre)-apart) > sameStretch {
				walls = append(walls, cell)
			}
		}
	}
	for _, cell := range walls {
		left, top := cell%Width+1-wallWidth/2, cell/Width+1-wallWidth/2
		for y := max(top, 0); y < min(top+wallWidth, Height); y++ {
			clear(t.Road[y*Width:][max(left, 0):min(left+wallWidth, Width)])
		}
	}
	return t
}

// claimPixels gives each pixel of road the index of the nearest point of the centre line, in
// the low 16 bits. Nearness is in the high bits, so that the greater claim wins. The
// picture's last row and column stay empty.
func claimPixels(centre polyline, width int) []uint32 {
	const eighth = px / 8
	claims := make([]uint32, Width*Height)
	radius := 4 * width
	for i, p := range centre {
		cx, cy := int(p.x/eighth), int(p.y/eighth)
		for y := max(0, (cy-radius)/8); y <= min(Height-2, (cy+radius)/8); y++ {
			dy := 8*y + 4 - cy
			spare := radius*radius - dy*dy
			if spare <= 0 {
				continue
			}
			half, row := int(root(int64(spare-1))), claims[y*Width:][:Width]
			for x := max(0, (cx-half+3)>>3); x <= min(Width-2, (cx+half-4)>>3); x++ {
				dx := 8*x + 4 - cx
				row[x] = max(row[x], uint32(spare-dx*dx)<<16|uint32(i))
			}
		}
	}
	return claims
}

// paveChecked makes a track from a line that may not be a sound loop.
func paveChecked(line polyline, closes bool, fit Fit) (*Track, error) {
	if closes {
		line = line.closed()
	}
	if line.length() > maxLap {
		return nil, errTooLong
	}
	centre := line.spaced(paveSpacing)
	t := pave(centre, fit.RoadWidth)
	if t.Fit = fit; !closes {
		return nil, t.fault(NotClosed, line[len(line)-1].pixel())
	}
	if place, found := selfCrossing(centre); found {
		return nil, t.fault(Crosses, place.pixel())
	}
	if _, err := NewCourse(t, Settings{}, nil); err != nil {
		// The line is a simple loop, so any gap or fork is from stretches crowding each other.
		if fault, ok := errors.AsType[*Fault](err); ok {
			fault.Reason = TooNarrow
		}
		return nil, err
	}
	return t, nil
}

// selfCrossing finds where a ring crosses itself. A kink within one stretch does not count:
// the road covers it.
func selfCrossing(ring polyline) (place vec, found bool) {
	for i, p := range ring {
		for j := i + sameStretch; j < min(len(ring), len(ring)+i-sameStretch); j++ {
			if gap := p.distance(ring[j]); gap > 3*paveSpacing {
				j += int(gap/paveSpacing) - 3 // the points in between cannot be near enough
			} else if (segment{p, ring.around(i + 1)}).crosses(segment{ring[j], ring.around(j + 1)}) {
				return p, true
			}
		}
	}
	return vec{}, false
}
