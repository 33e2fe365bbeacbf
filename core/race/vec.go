package race

import (
	"math"

	"switchback/core/search"
)

// px is one pixel in fixed point. Pixel x covers the lengths from x·px up to (x+1)·px.
const (
	pxBits = 16
	px     = 1 << pxBits
)

// vec is a place or a displacement in fixed point, with y downwards.
type vec struct{ x, y int64 }

func centreOf(p search.Point) vec { return vec{int64(p.X)*px + px/2, int64(p.Y)*px + px/2} }

func (a vec) pixel() search.Point {
	return search.Point{X: int(a.x >> pxBits), Y: int(a.y >> pxBits)}
}

func (a vec) plus(b vec) vec  { return vec{a.x + b.x, a.y + b.y} }
func (a vec) minus(b vec) vec { return vec{a.x - b.x, a.y - b.y} }
func (a vec) dot(b vec) int64 { return a.x*b.x + a.y*b.y }

// cross is positive if b points clockwise of a, as seen on the screen.
func (a vec) cross(b vec) int64 { return a.x*b.y - a.y*b.x }

// right is a quarter turn clockwise.
func (a vec) right() vec { return vec{-a.y, a.x} }

// times multiplies by a fixed-point number. It rounds towards zero, so a step is never too long.
func (a vec) times(factor int64) vec { return vec{a.x * factor / px, a.y * factor / px} }

// towards returns the place part/whole of the way from a to b.
func (a vec) towards(b vec, part, whole int64) vec {
	return vec{a.x + (b.x-a.x)*part/whole, a.y + (b.y-a.y)*part/whole}
}

func (a vec) distance(b vec) int64 { return root(b.minus(a).dot(b.minus(a))) }

func (a vec) within(reach int64, b vec) bool {
	dx, dy := a.x-b.x, a.y-b.y
	return dx*dx+dy*dy < reach*reach
}

// root is the same everywhere, because IEEE 754 fixes the rounding of a square root.
func root(n int64) int64 { return int64(math.Sqrt(float64(n))) }

func inPixels(length int64) float32 { return float32(length) / px }

// segment is a straight line between two places.
type segment struct{ from, to vec }

// leftOf reports whether p is to the left of someone looking along s. The line itself is not.
func (s segment) leftOf(p vec) bool { return s.to.minus(s.from).cross(p.minus(s.from)) < 0 }

func (s segment) crosses(other segment) bool {
	return s.leftOf(other.from) != s.leftOf(other.to) && other.leftOf(s.from) != other.leftOf(s.to)
}
