package race

const (
	// A planning driver checks its body some legs of steady steering ahead: enough for a quarter
	// turn, or near an obstacle enough to see whether a gap leads anywhere.
	legFrames, edgeLegs, obstacleLegs = 2, 4, 7
	// escapeBudget bounds the legs tried for one turn, since a trap has thousands of dead ends.
	escapeBudget = 400
	// bodyMargin covers the corners of pixels that sampling an outline could miss.
	bodyMargin = px / 2
)

// safeTurn returns the turn nearest to the wanted one that keeps the car's body on the road
// and, if it can, off the given obstacles. A plan leaves room for the body on a straight,
// but aiming ahead cuts the corners, and the tail swings out in a turn.
func (c *Car) safeTurn(wanted heading, avoid []disc) heading {
	wanted = wanted.limited()
	if len(avoid) > 0 {
		for _, legs := range [...]int{obstacleLegs, edgeLegs} {
			if turn, ok := c.nearestEscape(wanted, legs, avoid); ok {
				return turn
			}
		}
	}
	turn, _ := c.nearestEscape(wanted, edgeLegs, nil)
	return turn
}

func (c *Car) nearestEscape(wanted heading, legs int, avoid []disc) (turn heading, found bool) {
	const notch = maxTurn / 6
	for change := heading(0); change <= 2*maxTurn+notch; change += notch {
		for _, turn := range [...]heading{wanted + change, wanted - change} {
			e := escape{field: c.course.field, avoid: avoid, budget: escapeBudget}
			if turn.size() < maxTurn+notch && e.exists(c.at, c.heading, turn.limited(), 1, legs) {
				return turn.limited(), true
			}
		}
	}
	return wanted, false
}

// escape is a depth-first search for steering that keeps a car's body clear.
type escape struct {
	field  *field
	avoid  []disc
	budget int
}

// exists reports whether a car can hold a turn for some frames, and then go on for some legs.
// Straight on, the first try, nearly always works.
func (e *escape) exists(at vec, h, turn heading, frames, legs int) bool {
	e.budget--
	for range frames {
		h += turn
		if at = at.plus(h.direction().times(topSpeed)); !e.fits(at, h) {
			return false
		}
	}
	if legs == 0 {
		return true
	}
	for _, next := range [...]heading{0, maxTurn, -maxTurn} {
		if e.budget > 0 && e.exists(at, h, next, legFrames, legs-1) {
			return true
		}
	}
	return false
}

func (e *escape) fits(at vec, h heading) bool {
	for _, o := range e.avoid {
		if o.touches(at, h.direction()) {
			return false
		}
	}
	return e.field.holdsBody(at, h, bodyMargin)
}
