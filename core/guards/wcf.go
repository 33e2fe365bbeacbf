package guards

import (
	"math"

	"switchback/core/grid"
)

// Edge returns the paper's C at x,y: 0 where the weight is level, and close to 1 wherever
// the Sobel operator finds it changing. As in the published values, a wall weighs 0, and
// walls and the map's outer ring have no edge.
func Edge(m *grid.Weighted, x, y int) float64 {
	if x < 1 || y < 1 || x > m.Width-2 || y > m.Height-2 || m.Weights[y*m.Width+x] == 0 {
		return 0
	}
	above, here, below := m.Weights[(y-1)*m.Width+x-1:][:3], m.Weights[y*m.Width+x-1:][:3], m.Weights[(y+1)*m.Width+x-1:][:3]
	gx := (above[2] - above[0]) + 2*(here[2]-here[0]) + (below[2] - below[0])
	gy := (below[0] - above[0]) + 2*(below[1]-above[1]) + (below[2] - above[2])
	// Fractional weights that cancel can leave a rounding error, far below any real gradient.
	if squared := gx*gx + gy*gy; squared > grid.MinCellWeight*grid.MinCellWeight/4 {
		return 1 - 0.005*math.Log2(squared)
	}
	return 0
}

// WCF returns the weight correlation factor: the mean [Edge] of the passable cells, or 0
// if there are none. It is rounded to eight decimals, above where platforms differ.
func WCF(m *grid.Weighted) float64 {
	sum, passable := 0.0, 0
	for y := range m.Height {
		for x, weight := range m.Weights[y*m.Width:][:m.Width] {
			if weight != 0 {
				sum, passable = sum+Edge(m, x, y), passable+1
			}
		}
	}
	return math.Round(sum/float64(max(passable, 1))*1e8) / 1e8
}
