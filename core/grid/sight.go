package grid

import (
	"switchback/core/internal/plane"
	"switchback/core/search"
)

// LineOfSight reports whether the segment between the centres of a and b touches no
// blocked cell, not even at a corner.
func (m *Map) LineOfSight(a, b search.Point) bool {
	if !m.Passable(a) || !m.Passable(b) {
		return false
	}
	dx, dy := plane.Abs(b.X-a.X), plane.Abs(b.Y-a.Y)
	stepX, stepY := plane.Sign(b.X-a.X), plane.Sign(b.Y-a.Y)*m.Width
	cell, end := a.Y*m.Width+a.X, b.Y*m.Width+b.X
	// lead is positive if the segment leaves this cell by a side, negative if by the
	// top or bottom, and zero if exactly through the corner.
	for lead := dx - dy; cell != end; {
		switch {
		case lead > 0:
			cell, lead = cell+stepX, lead-2*dy
		case lead < 0:
			cell, lead = cell+stepY, lead+2*dx
		case passableTile[m.Tiles[cell+stepX]]&passableTile[m.Tiles[cell+stepY]] == 0:
			return false
		default:
			cell, lead = cell+stepX+stepY, 2*(dx-dy)
		}
		if passableTile[m.Tiles[cell]] == 0 {
			return false
		}
	}
	return true
}

// Smooth drops each point of path that can be skipped by a clear sight line from the
// last point kept. The result is waypoints, and is never longer than path.
func (m *Map) Smooth(path []search.Point) []search.Point {
	var kept []search.Point
	for i, p := range path {
		if i == 0 || i == len(path)-1 || !m.LineOfSight(kept[len(kept)-1], path[i+1]) {
			kept = append(kept, p)
		}
	}
	return kept
}
