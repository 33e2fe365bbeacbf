// Package guards measures maps as in Moghadam, Ebrahimi and Harabor, "Guards: Benchmarks
// for weighted grid-based pathfinding" (2024).
package guards

import (
	"math"

	"switchback/core/grid"
	"switchback/core/search"
)

// WCF returns the map's weight correlation factor: roughly, the share of passable cells
// at which the weight changes. Passable cells weigh 1 and blocked ones 0. A map with no
// passable cell gives 0.
func WCF(m *grid.Map) float64 {
	weight := func(x, y int) float64 {
		if m.Passable(search.Point{X: x, Y: y}) {
			return 1
		}
		return 0
	}
	sum, passable := 0.0, 0
	for y := range m.Height {
		for x := range m.Width {
			if weight(x, y) == 0 {
				continue
			}
			passable++
			if x == 0 || y == 0 || x == m.Width-1 || y == m.Height-1 {
				continue
			}
			// The Sobel operator.
			gx := weight(x+1, y-1) + 2*weight(x+1, y) + weight(x+1, y+1) - weight(x-1, y-1) - 2*weight(x-1, y) - weight(x-1, y+1)
			gy := weight(x-1, y+1) + 2*weight(x, y+1) + weight(x+1, y+1) - weight(x-1, y-1) - 2*weight(x, y-1) - weight(x+1, y-1)
			if gradient := math.Sqrt(gx*gx + gy*gy); gradient > 0 {
				sum += 1 - 0.01*math.Log2(gradient)
			}
		}
	}
	return sum / float64(max(passable, 1))
}
