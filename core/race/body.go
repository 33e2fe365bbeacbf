package race

// The size of the body, in pixels.
const (
	CarLength = 18
	CarWidth  = 12
)

const halfLength, halfWidth = CarLength * px / 2, CarWidth * px / 2

// holdsBody reports whether the outline of a car, grown by a margin of up to half a pixel, is
// all on the road.
func (f *field) holdsBody(at vec, h heading, margin int64) bool {
	if f.clearance(at) > 13*px { // beyond the corners
		return true
	}
	along, length, breadth := h.direction(), halfLength+margin, halfWidth+margin
	for range 4 {
		corner := at.minus(along.times(length)).minus(along.right().times(breadth))
		if f.clearRun(corner, along, 1, 2*length) < 2*length {
			return false
		}
		along, length, breadth = along.right(), breadth, length
	}
	return true
}
