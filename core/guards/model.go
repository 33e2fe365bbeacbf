package guards

import "math"

// Model is the paper's law of an algorithm's mean search time at a WCF of x: A·e^(Bx) + C.
type Model struct{ A, B, C float64 }

// MaxExponent bounds a model's B either way.
const MaxExponent = 30

// Time is the mean search time at a WCF. It is the same on every platform, so a choice of
// algorithm may rest on it.
func (m Model) Time(wcf float64) float64 { return float64(m.A*exp(m.B*wcf)) + m.C }

// Slope is the derivative of [Model.Time]: the algorithm's sensitivity to the map's weights.
func (m Model) Slope(wcf float64) float64 { return m.A * m.B * exp(m.B*wcf) }

// exp stands in for math.Exp, whose last bits differ between platforms. The conversions
// keep a compiler from fusing a multiplication with an addition.
func exp(x float64) float64 {
	const halvings = 8
	small, sum := x/(1<<halvings), 1.0
	for n := 12.0; n > 0; n-- {
		sum = 1 + float64(sum*small)/n
	}
	for range halvings {
		sum = float64(sum * sum)
	}
	return sum
}

// Fit finds the model with the least squared error at the points (wcfs[i], times[i]). It
// reports false unless they are finite and at three different WCFs or more.
func Fit(wcfs, times []float64) (Model, bool) {
	distinct := map[float64]bool{}
	for _, wcf := range wcfs {
		distinct[wcf] = true
	}
	if len(distinct) < 3 || len(times) != len(wcfs) {
		return Model{}, false
	}
	// Given B, the rest is linear. So scan B, and then ever more finely round the best.
	best, least := Model{}, math.Inf(1)
	for step, reach := 0.25, 4*MaxExponent; step > 1e-7; step, reach = step/8, 8 {
		centre := best.B
		for n := -reach; n <= reach; n++ {
			// Towards B = 0 the curve is a straight line, and A and C grow without bound.
			if b := centre + float64(n)*step; math.Abs(b) >= 0.01 && math.Abs(b) <= MaxExponent {
				if m, squares := fitWith(b, wcfs, times); squares < least {
					best, least = m, squares
				}
			}
		}
	}
	return best, !math.IsInf(least, 1)
}

// fitWith regresses the times on e^(b·wcf), and returns the squared error that is left.
func fitWith(b float64, wcfs, times []float64) (m Model, squares float64) {
	count, growths := float64(len(wcfs)), make([]float64, len(wcfs))
	var meanGrowth, meanTime, variance, covariance float64
	for i, wcf := range wcfs {
		growths[i] = exp(b * wcf)
		meanGrowth, meanTime = meanGrowth+growths[i]/count, meanTime+times[i]/count
	}
	for i, growth := range growths {
		variance += (growth - meanGrowth) * (growth - meanGrowth)
		covariance += (growth - meanGrowth) * (times[i] - meanTime)
	}
	m = Model{A: covariance / variance, B: b}
	m.C = meanTime - m.A*meanGrowth
	for i, growth := range growths {
		residual := m.A*growth + m.C - times[i]
		squares += residual * residual
	}
	return m, squares
}
