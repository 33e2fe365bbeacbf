package chart

import "fmt"

// MaxDots is about the most dots that a chart should be given, to stay legible and light.
const MaxDots = 400

// series draws the nth of count series.
func (c *canvas) series(s Series, n, count int) {
	c.pen(s.Pen)
	slot, shift := 0.0, 0.0
	if c.x.Names != nil && (s.Kind == Bars || s.Kind == Boxes) {
		slot = min(0.8*(c.x.at(1)-c.x.at(0))/float64(count), 44)
		shift = slot * (float64(n) - float64(count-1)/2)
	}
	if s.Kind <= Curve && len(s.Points) > 1 {
		path := []byte{'M'}
		for _, p := range s.Points {
			path = fmt.Appendf(path, "%.1f %.1f ", c.x.at(p.X), c.y.at(p.Y))
		}
		c.stroke(string(path), s.Pen)
	}
	for i := 0; i < len(s.Points) && s.Kind != Curve; i++ {
		p, element := s.Points[i], "g"
		if p.Link == "" {
			c.printf("<g>")
		} else {
			element = "a"
			c.printf(`<a href="#%s" style="color:inherit">`, escape(p.Link)) // or Firefox makes the point blue
		}
		c.printf("<title>%s</title>", escape(p.Note))
		c.mark(s.Kind, p, c.x.at(p.X)+shift, 0.4*slot)
		c.printf("</%s>", element)
	}
	c.printf("</g>")
}

// mark draws a point at x. A bar or a box reaches half to each side.
func (c *canvas) mark(kind Kind, p Point, x, half float64) {
	y, low, high := c.y.at(p.Y), c.y.at(p.Low), c.y.at(p.High)
	switch kind {
	case Boxes:
		q1, q3 := c.y.at(p.Q1), c.y.at(p.Q3)
		if p.Low != p.High {
			c.printf(`<path d="M%f %fV%fM%f %fV%fM%f %fh%fM%f %fh%f"/>`, x, low, q1, x, q3, high, x-half/2, low, half, x-half/2, high, half)
		}
		c.printf(`<path d="M%f %fh%fV%fh%fz" fill-opacity=".25"/><path d="M%f %fh%f" stroke-width="2.5"/>`, x-half, q1, 2*half, q3, -2*half, x-half, y, 2*half)
		return
	case Bars:
		c.printf(`<path d="M%f %fh%fV%fh%fz" fill-opacity=".6"/>`, x-half, c.y.at(c.base), 2*half, y, -2*half)
	case Dots:
		c.printf(`<circle cx="%f" cy="%f" r="3" fill-opacity=".55" stroke-width=".5"/>`, x, y)
	default:
		c.printf(`<circle cx="%f" cy="%f" r="3"/>`, x, y)
	}
	if p.Low != p.High {
		c.printf(`<path d="M%f %fV%fM%f %fh6M%f %fh6" opacity=".7"/>`, x, low, high, x-3, low, x-3, high)
	}
}
