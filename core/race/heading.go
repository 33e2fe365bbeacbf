package race

import (
	"math"
	"sync"
)

// heading is an angle in 4096ths of a turn, clockwise on the screen from east.
type heading int

const (
	fullTurn    heading = 4096
	halfTurn            = fullTurn / 2
	quarterTurn         = fullTurn / 4
	eighthTurn          = fullTurn / 8
)

// directions holds a vector one pixel long for each heading. It is made by turning a whole
// number vector step by step, because math.Sin differs between platforms.
var directions = sync.OnceValue(func() *[fullTurn]vec {
	const bits, cosStep, sinStep = 30, 1073740561, 1647099 // of one 4096th of a turn, times 2³⁰
	var table [fullTurn]vec
	fine := vec{1 << bits, 0}
	for h := range quarterTurn {
		v := vec{fine.x >> (bits - pxBits), fine.y >> (bits - pxBits)}
		for quarter := range heading(4) {
			table[h+quarter*quarterTurn], v = v, v.right()
		}
		fine = vec{(fine.x*cosStep - fine.y*sinStep) >> bits, (fine.x*sinStep + fine.y*cosStep) >> bits}
	}
	return &table
})

func (h heading) direction() vec { return directions()[h&(fullTurn-1)] }

// signed returns the same angle from minus half a turn to half a turn.
func (h heading) signed() heading { return (h+halfTurn)&(fullTurn-1) - halfTurn }

func (h heading) size() heading { return max(h, -h) }

func (h heading) radians() float64 { return float64(h) * (2 * math.Pi / float64(fullTurn)) }

// headingOf finds the heading of v by bisection, rounded anticlockwise.
func headingOf(v vec) (h heading) {
	if v.y < 0 || v.y == 0 && v.x < 0 {
		h = halfTurn
	}
	table := directions()
	for step := quarterTurn; step > 0; step /= 2 {
		if table[h+step].cross(v) >= 0 {
			h += step
		}
	}
	return h
}

// turned rotates a clockwise by h.
func (a vec) turned(h heading) vec {
	d := h.direction()
	return d.times(a.x).plus(d.right().times(a.y))
}
