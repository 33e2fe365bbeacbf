package guards

import (
	"math"
	"testing"

	"switchback/core/grid"
)

func TestWCFByHand(t *testing.T) {
	for tiles, want := range map[string]float64{".........": 0, ".....@...": 0.99 / 8, "@@@@@@@@@": 0} {
		if got := WCF(&grid.Map{Width: 3, Height: 3, Tiles: []byte(tiles)}); math.Abs(got-want) > 1e-12 {
			t.Errorf("%s has WCF %v, not %v", tiles, got, want)
		}
	}
}
