package stats

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

const tail = (1 - Confidence) / 2

func TestTheJackknifeOfAMeanIsStudentsInterval(t *testing.T) {
	all := []float64{3, 1, 4, 1, 5, 9, 2, 6, 5, 3.5}
	for count := MinFolds; count <= MaxFolds; count++ {
		values := all[:count]
		var partial []float64
		for i := range values {
			partial = append(partial, stat.Mean(slices.Concat(values[:i], values[i+1:]), nil))
		}
		mean, deviation := stat.MeanStdDev(values, nil)
		margin := distuv.StudentsT{Sigma: 1, Nu: float64(count - 1)}.Quantile(1-tail) * deviation / math.Sqrt(float64(count))
		got := Jackknife(mean, partial)
		if math.Abs(got.Low-(mean-margin)) > 1e-3 || math.Abs(got.High-(mean+margin)) > 1e-3 {
			t.Errorf("%d values gave %+v, want %v ± %v", count, got, mean, margin)
		}
	}
	for _, partial := range [][]float64{nil, {1, 2}, {1, 2, math.NaN()}, {1, 2, math.Inf(1)}} {
		if got := Jackknife(1, partial); got.Bounded() {
			t.Errorf("%v gave %+v", partial, got)
		}
	}
}

func TestAShareHasTheExactInterval(t *testing.T) {
	for _, c := range [][2]int{{0, 5}, {3, 5}, {5, 5}, {1, 240}, {900, 8000}} {
		successes, failures := float64(c[0]), float64(c[1]-c[0])
		low, high := 0.0, 1.0
		if successes > 0 {
			low = distuv.Beta{Alpha: successes, Beta: failures + 1}.Quantile(tail)
		}
		if failures > 0 {
			high = distuv.Beta{Alpha: successes + 1, Beta: failures}.Quantile(1 - tail)
		}
		got := Share(c[0], c[1])
		if math.Abs(got.Low-low) > 1e-6 || math.Abs(got.High-high) > 1e-6 {
			t.Errorf("%v gave %+v, want %v to %v", c, got, low, high)
		}
	}
}
