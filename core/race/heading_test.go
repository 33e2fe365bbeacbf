package race

import (
	"math"
	"testing"
)

func TestHeadingsMatchTrigonometry(t *testing.T) {
	for h := range fullTurn {
		d := h.direction()
		sin, cos := math.Sincos(h.radians())
		if math.Hypot(float64(d.x)-cos*px, float64(d.y)-sin*px) > 2 || d.dot(d) > px*px || headingOf(d) != h {
			t.Fatalf("heading %d is %v, whose heading is %d", h, d, headingOf(d))
		}
	}
}
