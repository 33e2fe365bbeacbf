package race

import (
	"fmt"

	"switchback/core/search"
)

// StartLine is where a lap begins and ends.
type StartLine struct {
	// Left and Right are its ends, as the driver sees them.
	Left, Right search.Point
	// Centre is where the cars start.
	Centre search.Point
	// Heading is the direction of racing, as in a [Pose].
	Heading float64
}

// gate is a line across the road from the outside to the infield, so that no way round the
// infield can miss it. Cars pass it from its right to its left.
type gate struct {
	segment
	centre  vec
	heading heading
}

// width is the road's, in pixels.
func (g gate) width() int { return int(g.from.distance(g.to) / px) }

func (g gate) reversed() gate {
	return gate{segment{g.to, g.from}, g.centre, g.heading + halfTurn}
}

// passage is 1 for a move forwards through the gate, -1 for one backwards, and otherwise 0.
func (g gate) passage(from, to vec) int {
	switch {
	case !g.crosses(segment{from, to}):
		return 0
	case g.leftOf(to):
		return 1
	}
	return -1
}

// surveyor looks for places to put a gate. Its gates all face clockwise.
type surveyor struct {
	loop
	*field
}

// gateNear puts a gate across the road that is nearest to p.
func (s surveyor) gateNear(p search.Point) (gate, error) {
	if p.X < 0 || p.Y < 0 || p.X >= s.width || p.Y >= s.height {
		return gate{}, fmt.Errorf("the start %v is outside the track, which runs from 0,0 to %d,%d", p, s.width-1, s.height-1)
	}
	g, ok := s.gateThrough(s.middleNear(centreOf(s.road.nearest(p))))
	if !ok {
		return gate{}, fmt.Errorf("no start line can cross the whole road at %v: choose a plainer stretch", p)
	}
	return g, nil
}

// middleNear climbs away from the nearest edge, for as long as that gains nearly a pixel a pixel.
func (s surveyor) middleNear(p vec) vec {
	const stride = 3 * px
	for {
		best := p
		for h := heading(0); h < fullTurn; h += fullTurn / 32 {
			if q := p.plus(h.direction().times(stride)); s.clearance(q) > s.clearance(best) {
				best = q
			}
		}
		if s.clearance(best) < s.clearance(p)+stride/2 {
			return p
		}
		p = best
	}
}

// gateOnStraight puts a gate half way along the longest straight.
func (s surveyor) gateOnStraight() (best gate, found bool) {
	const block = 32 // one place is tried in each square of this many pixels
	columns := s.width/block + 1
	middles := make([]vec, columns*(s.height/block+1))
	for _, row := range s.road {
		for x := int(row.from); x < int(row.to) && row.y%2 == 0; x += 2 {
			p, middle := centreOf(search.Point{X: x, Y: int(row.y)}), &middles[int(row.y)/block*columns+x/block]
			if *middle == (vec{}) || s.clearance(p) > s.clearance(*middle) {
				*middle = p
			}
		}
	}
	var longest int64
	for _, p := range middles {
		if p == (vec{}) || s.middleNear(p) != p {
			continue
		}
		g, ok := s.gateThrough(p)
		if !ok {
			continue
		}
		margin, straight := max(planClearance, s.clearance(g.centre)/2), int64(MaxSide*px)
		for _, h := range [...]heading{g.heading, g.heading + halfTurn} {
			straight = s.clearRun(g.centre, h.direction(), margin, straight)
		}
		if !found || straight > longest {
			best, longest, found = g, straight, true
		}
	}
	return best, found
}

// gateThrough finds the line through p that is square to the road.
func (s surveyor) gateThrough(p vec) (g gate, found bool) {
	const rays, step, window = 128, fullTurn / 128, 12
	var runs [rays]int64
	for i := range runs {
		runs[i] = s.clearRun(p, (heading(i) * step).direction(), 1, 4*fieldReach*px)
	}
	var least int64
	for i := range rays / 2 {
		// Near the shortest line lengths differ by less than a pixel, so judge each by its neighbours.
		var width int64
		for j := i + rays - window; j <= i+rays+window; j++ {
			width += runs[j%rays] + runs[(j+rays/2)%rays]
		}
		if found && width >= least {
			continue
		}
		across := heading(i) * step
		from, to := s.edgeAlong(p, across+halfTurn), s.edgeAlong(p, across)
		if s.infield.has(from.pixel()) {
			from, to, across = to, from, across+halfTurn
		}
		if s.outside.has(from.pixel()) && s.infield.has(to.pixel()) {
			g, least, found = gate{segment: segment{from, to}, heading: across - quarterTurn}, width, true
		}
	}
	g.centre = g.from.towards(g.to, 1, 2)
	for _, q := range (polyline{g.from, g.to}).spaced(px) {
		if s.clearance(q) > s.clearance(g.centre)+2*px { // there is an island on the line
			g.centre = q
		}
	}
	return g, found
}

// edgeAlong follows a ray over any islands to the infield or the outside.
func (s surveyor) edgeAlong(p vec, h heading) vec {
	for direction := h.direction(); ; p = p.plus(direction.times(px / 2)) {
		p = p.plus(direction.times(s.clearRun(p, direction, 1, 2*MaxSide*px)))
		q := p.pixel()
		if s.infield.has(q) || s.outside.has(q) || uint(q.X) >= uint(s.width) || uint(q.Y) >= uint(s.height) {
			return p
		}
	}
}
