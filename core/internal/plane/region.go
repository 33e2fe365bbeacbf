package plane

import "switchback/core/search"

// LargestRegion marks the largest 4-connected set of passable cells. Of two of the
// same size it takes the one met first, row by row.
func LargestRegion(space search.Space) []bool {
	layout := NewLayout(space.Size())
	seen := make([]bool, layout.Cells())
	// Regions are flooded one after another, so each is a stretch of this queue.
	var flooded, largest []int32
	visit := func(p search.Point) {
		if cell := layout.Cell(p); space.Passable(p) && !seen[cell] {
			seen[cell] = true
			flooded = append(flooded, int32(cell))
		}
	}
	for cell := range seen {
		first := len(flooded)
		visit(layout.Point(cell))
		for i := first; i < len(flooded); i++ {
			p := layout.Point(int(flooded[i]))
			for d := range 4 {
				visit(search.Point{X: p.X + DX[d], Y: p.Y + DY[d]})
			}
		}
		if len(flooded)-first > len(largest) {
			largest = flooded[first:]
		}
	}
	clear(seen)
	for _, cell := range largest {
		seen[cell] = true
	}
	return seen
}
