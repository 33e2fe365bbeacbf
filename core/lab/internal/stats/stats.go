// Package stats is the few statistics that the Lab needs. Each is 0 where it is undefined,
// so that a run which has hardly begun can be charted.
package stats

import (
	"math"
	"slices"
)

// Sample is values in ascending order, so no statistic depends on the order they came in.
type Sample []float64

// Of sorts values in place.
func Of(values []float64) Sample {
	slices.Sort(values)
	return values
}

// Quantile interpolates between the two nearest values, as R, pandas and spreadsheets do.
func (s Sample) Quantile(share float64) float64 {
	if len(s) == 0 {
		return 0
	}
	position := share * float64(len(s)-1)
	below := int(position)
	return s[below] + (position-float64(below))*(s[min(below+1, len(s)-1)]-s[below])
}

// Median is the middle quantile.
func (s Sample) Median() float64 { return s.Quantile(0.5) }

// Sum adds the values.
func (s Sample) Sum() (sum float64) {
	for _, value := range s {
		sum += value
	}
	return sum
}

// Mean is the arithmetic mean.
func (s Sample) Mean() float64 { return Ratio(s.Sum(), float64(len(s))) }

// Deviation is the sample standard deviation.
func (s Sample) Deviation() float64 {
	mean, squares := s.Mean(), 0.0
	for _, value := range s {
		squares += (value - mean) * (value - mean)
	}
	return math.Sqrt(squares / float64(max(len(s)-1, 1)))
}

// Trimmed drops what lies below the 5th percentile or above the 95th. Two values are both kept.
func (s Sample) Trimmed() Sample {
	low, high := s.Quantile(0.05), s.Quantile(0.95)
	for len(s) > 2 && s[0] < low {
		s = s[1:]
		if s[len(s)-1] > high {
			s = s[:len(s)-1]
		}
	}
	for len(s) > 2 && s[len(s)-1] > high {
		s = s[:len(s)-1]
	}
	return s
}

// Ratio is a/b, or 0 if b is.
func Ratio(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return a / b
}

// Pearson is the correlation of paired values. It is defined for three finite pairs or more,
// if both sides vary.
func Pearson(xs, ys []float64) (r float64, defined bool) {
	meanX, meanY := Sample(xs).Mean(), Sample(ys).Mean()
	var xx, xy, yy float64
	for i := range xs {
		dx, dy := xs[i]-meanX, ys[i]-meanY
		xx, xy, yy = xx+dx*dx, xy+dx*dy, yy+dy*dy
	}
	if r = xy / math.Sqrt(xx*yy); len(xs) < 3 || math.IsNaN(r) {
		return 0, false
	}
	return r, true
}
