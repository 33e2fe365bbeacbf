package chart

import (
	"math"
	"strconv"
)

// Axis is one side of a chart.
type Axis struct {
	// Label says what is measured, and in which unit.
	Label string
	Log   bool
	// Names makes it an axis of categories, which lie at 0, 1, 2…
	Names []string
}

// scale maps an axis to pixels. On a log axis, low, high and ticks are logarithms.
type scale struct {
	Axis
	low, high, from, to float64
	ticks               []float64
}

func newScale(axis Axis, values []float64, from, to float64) scale {
	s := scale{Axis: axis, low: math.Inf(1), high: math.Inf(-1), from: from, to: to}
	if axis.Names != nil {
		s.low, s.high = -0.5, float64(max(len(axis.Names), 1))-0.5
		for i := range axis.Names {
			s.ticks = append(s.ticks, float64(i))
		}
		return s
	}
	for _, value := range values {
		if value = s.warp(value); math.Abs(value) < 1e100 {
			s.low, s.high = min(s.low, value), max(s.high, value)
		}
	}
	if s.low > s.high {
		s.low, s.high = 0, 1
	}
	if size := max(math.Abs(s.high), 1e-6); s.high-s.low < 1e-3*size {
		s.low, s.high = s.low-max(size/10, 0.1), s.high+max(size/10, 0.1)
	}
	margin := (s.high - s.low) / 25
	if s.high += margin; s.low != 0 || s.Log {
		s.low -= margin
	}
	s.placeTicks()
	return s
}

// placeTicks chooses round numbers: powers of ten, with 2 and 5 if there is room, or else even steps.
func (s *scale) placeTicks() {
	if span := s.high - s.low; s.Log && span > 1 {
		multiples := []float64{1, 2, 5}
		if span > 3 {
			multiples = multiples[:1]
		}
		for power := math.Floor(s.low); power <= s.high; power += math.Ceil(span / 8) {
			for _, multiple := range multiples {
				if tick := power + math.Log10(multiple); tick >= s.low && tick <= s.high {
					s.ticks = append(s.ticks, tick)
				}
			}
		}
		return
	}
	low, high := s.unwarp(s.low), s.unwarp(s.high)
	step := math.Pow(10, math.Floor(math.Log10((high-low)/7)))
	for _, factor := range [...]float64{2, 2.5, 2} {
		if (high-low)/step > 7 {
			step *= factor
		}
	}
	for n := math.Ceil(low / step); n*step <= high; n++ {
		s.ticks = append(s.ticks, s.warp(n*step))
	}
}

func (s *scale) warp(value float64) float64 {
	if s.Log {
		return math.Log10(value)
	}
	return value
}

func (s *scale) unwarp(value float64) float64 {
	if s.Log {
		return math.Pow(10, value)
	}
	return value
}

// at returns a value's pixel. What the axis cannot show, such as 0 on a log scale, is put at its end.
func (s *scale) at(value float64) float64 {
	share := (s.warp(value) - s.low) / (s.high - s.low)
	if !(share > 0) {
		share = 0
	}
	if s.Names == nil {
		share = min(share, 1)
	}
	return s.from + share*(s.to-s.from)
}

func tickText(value float64) string {
	suffix := ""
	for _, larger := range [...]string{"k", "M", "G"} {
		if size := math.Abs(value); size >= 9999.5 || suffix != "" && size >= 999.95 {
			value, suffix = value/1000, larger
		}
	}
	if value == 0 {
		return "0" // never -0
	}
	return strconv.FormatFloat(value, 'g', 5, 64) + suffix
}

func (c *canvas) axes() {
	for _, tick := range c.y.ticks {
		value := c.y.unwarp(tick)
		c.printf(`<path d="M%d %fH%d" stroke="currentColor" opacity=".13"/>`, left, c.y.at(value), right)
		c.text(left-6, c.y.at(value)+4, `text-anchor="end"`, tickText(value))
	}
	every := 1 + len(c.x.ticks)/13
	for i := 0; i < len(c.x.ticks); i += every {
		value := c.x.unwarp(c.x.ticks[i])
		text := tickText(value)
		if c.x.Names != nil {
			text = shorten(c.x.Names[i], int((c.x.at(1)-c.x.at(0))*float64(every)/letterWidth))
		}
		c.printf(`<path d="M%f %dv4" stroke="currentColor" opacity=".6"/>`, c.x.at(value), bottom)
		c.text(c.x.at(value), bottom+lineHeight, `text-anchor="middle"`, text)
	}
	c.printf(`<path d="M%d %fV%dH%d" fill="none" stroke="currentColor" opacity=".6"/>`, left, c.y.to, bottom, right)
	c.text((left+right)/2, height-8, `text-anchor="middle"`, c.x.caption())
	c.text(-(bottom+c.y.to)/2, 15, `text-anchor="middle" transform="rotate(-90)"`, c.y.caption())
}

func (a Axis) caption() string {
	if a.Log {
		return a.Label + ", log scale"
	}
	return a.Label
}
