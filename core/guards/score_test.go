package guards

import (
	"math"
	"testing"

	"switchback/core/internal/random"
)

// The paper's Tables 8 and 3, and the scores that follow from them.
func TestScoresFollowFromThePapersTables(t *testing.T) {
	for _, test := range []struct {
		model                Model
		excess, raw, overall float64
	}{
		{Model{0.57, 4.3, 4.1}, 0, 3.932369, 3.932369},
		{Model{0.3, 5.16, 0.64}, 0, 2.117330, 2.117330},
		{Model{0.012, 9.13, 2.6}, 0.0508, 1.825229, 2.088406},
		{Model{0.019, 8.5, 0.72}, 0.0457, 1.092441, 1.233536},
	} {
		if raw, overall := test.model.RawScore(), test.model.OverallScore(test.excess); math.Abs(raw-test.raw) > 1e-6 || math.Abs(overall-test.overall) > 1e-6 {
			t.Errorf("%v scores %v and %v, want %v and %v", test.model, raw, overall, test.raw, test.overall)
		}
	}
	flat := Model{A: 1, C: 1}
	for excess, penalty := range map[float64]float64{0.1: 0.2957, 0.2: 0.6415, 0.3: 1.0405} {
		if got := flat.OverallScore(excess)/flat.RawScore() - 1; !(math.Abs(got-penalty) < 1e-4) {
			t.Errorf("the penalty for %v is %v, want %v", excess, got, penalty)
		}
	}
	if slope := (Model{0.57, 4.3, 4.1}).Slope(0); math.Abs(slope-2.45) > 0.005 {
		t.Errorf("A*'s slope at 0 is %v, where Table 8 has 2.45", slope)
	}
}

func TestExpAgreesWithTheLibrary(t *testing.T) {
	for x := -40.0; x <= 40; x += 0.37 {
		if got := exp(x); math.Abs(got/math.Exp(x)-1) > 1e-12 {
			t.Errorf("exp(%v) = %v, want %v", x, got, math.Exp(x))
		}
	}
}

func TestFitRecoversCoefficientsFromNoisyData(t *testing.T) {
	stream := random.Stream(1)
	for _, want := range []Model{{0.57, 4.3, 4.1}, {0.3, 5.16, 0.64}, {0.012, 9.13, 2.6}, {-3, -2, 5}} {
		for _, noise := range []float64{0, 0.03} {
			var wcfs, times []float64
			for wcf := 0.1; wcf < 0.8; wcf += 0.01 {
				wcfs, times = append(wcfs, wcf), append(times, want.Time(wcf)+noise*float64(stream.Below(2001)-1000)/1000)
			}
			got, ok := Fit(wcfs, times)
			worst := max(math.Abs(got.A/want.A-1), math.Abs(got.B/want.B-1), math.Abs(got.C/want.C-1))
			if !ok || !(worst < 1e-5+2*noise) {
				t.Errorf("with noise of %v, got %v, want %v", noise, got, want)
			}
		}
	}
}

func TestFitNeedsThreeFinitePoints(t *testing.T) {
	for _, test := range [][2][]float64{{}, {{0.1, 0.2, 0.2}, {1, 2, 3}}, {{0.1, 0.2, 0.3}, {1, math.Inf(1), 3}}, {{0.1, 0.2, 0.3}, {1}}} {
		if m, ok := Fit(test[0], test[1]); ok {
			t.Errorf("%v gave %v", test, m)
		}
	}
}
