package scenario

import (
	"slices"

	"switchback/core/grid"
	"switchback/core/search"
)

// Unbury returns the strokes that, after a wall has been painted over p, give that cell back
// all that it has in w. The cell must be passable in w, which is an edited copy of unedited.
func (w World) Unbury(unedited World, p search.Point) []Stroke {
	dab := func(tool Tool, amount float64) Stroke {
		return Stroke{Tool: tool, Amount: amount, Points: []search.Point{p}}
	}
	width, _ := w.Size()
	cell := p.Y*width + p.X
	if w.Grid != nil && w.Grid.Tiles[cell] != grid.Ground {
		return []Stroke{dab(Restore, 0)}
	}
	if w.Guards == nil {
		return []Stroke{dab(Erase, 0)} // a wall hides nothing here, and terrain keeps its level and speed
	}

	m, original := w.Guards, unedited.Guards
	strokes, guarded := []Stroke{dab(Erase, 0)}, false
	switch {
	case m.Tiles[cell] == original.Tiles[cell] && m.Ground[cell] == original.Ground[cell]:
		strokes, guarded = []Stroke{dab(Restore, 0)}, slices.Contains(original.Guards, p)
	case m.Ground[cell] != plainWeight(m):
		strokes = append(strokes, dab(Cost, m.Ground[cell]))
	}
	switch wanted := slices.Contains(m.Guards, p); {
	case wanted && !guarded:
		strokes = append(strokes, dab(Guard, 0))
	case guarded && !wanted:
		strokes = append(strokes, dab(Unguard, 0))
	}
	return strokes
}
