package stats

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"switchback/core/internal/random"
)

func near(t *testing.T, name string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v", name, got, want)
	}
}

func TestAgainstGonum(t *testing.T) {
	stream := random.Stream(1)
	for n := 3; n < 60; n++ {
		var xs, ys []float64
		for range n {
			xs, ys = append(xs, float64(stream.Below(1000))/7), append(ys, float64(stream.Below(1000)))
		}
		r, _ := Pearson(xs, ys)
		near(t, "r", r, stat.Correlation(xs, ys, nil), 1e-9)
		s := Of(xs)
		near(t, "the mean", s.Mean(), stat.Mean(xs, nil), 1e-9)
		near(t, "the deviation", s.Deviation(), stat.StdDev(xs, nil), 1e-9)
		for _, share := range []float64{0, 0.05, 0.25, 0.5, 0.75, 1} {
			// gonum puts the kth of n values at k/n, and we at (k-1)/(n-1).
			near(t, "a quantile", s.Quantile(share), stat.Quantile((share*float64(n-1)+1)/float64(n), stat.LinInterp, xs, nil), 1e-9)
		}
	}
}

func TestTrimmed(t *testing.T) {
	var hundred Sample
	for i := range 100 {
		hundred = append(hundred, float64(i))
	}
	for _, test := range [][2]Sample{{hundred, hundred[5:95]}, {{1, 2}, {1, 2}}, {{1, 2, 9}, {2}}, {{1, 1, 1, 9}, {1, 1, 1}}, {}} {
		if got := test[0].Trimmed(); !slices.Equal(got, test[1]) {
			t.Errorf("%v trims to %v, want %v", test[0], got, test[1])
		}
	}
}

// The Guards paper's Table 5, from which its Table 6 follows.
func TestCorrelationsFollowFromThePapersTable(t *testing.T) {
	astar := []float64{1.96, 2.35, 2.68, 3.86, 6.17, 8.42, 13.77}
	jpsw := []float64{0.47, 0.70, 0.91, 1.60, 3.63, 6.11, 13.38}
	chunked := []float64{1.00, 1.16, 1.35, 1.73, 2.92, 5.90, 104.08}
	wcf := []float64{0.14, 0.18, 0.21, 0.27, 0.37, 0.50, 0.66}
	ratio := []float64{1.00, 1.27, 1.47, 1.92, 2.67, 3.55, 4.69}
	for want, pair := range map[float64][2][]float64{
		0.862201: {chunked, astar}, 0.919370: {chunked, jpsw}, 0.989700: {wcf, astar}, 0.963151: {wcf, jpsw},
		0.989527: {ratio, astar}, 0.962051: {ratio, jpsw}, 0.784781: {chunked, ratio},
	} {
		r, _ := Pearson(pair[0], pair[1])
		near(t, "r", r, want, 1e-6)
	}
	for _, xs := range [][]float64{{1, 1, 1}, {1, 2, math.Inf(1)}} {
		if r, defined := Pearson(xs, []float64{1, 2, 3}); defined {
			t.Errorf("%v has a correlation of %v", xs, r)
		}
	}
}
