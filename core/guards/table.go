package guards

import (
	"slices"

	"switchback/core/grid"
)

// MaxSight is the greatest [Terrain.Sight].
const MaxSight = 4

// Terrain is what a letter of a Moving AI map stands for on a weighted one.
type Terrain struct {
	Letter byte
	// Weight is 0 for impassable.
	Weight float64
	// Sight multiplies the range of a guard who stands on it.
	Sight float64
	// Colour is 0xRRGGBB, for exported pictures.
	Colour uint32
}

// Table is the paper's Metadata.txt: a row for each letter.
type Table []Terrain

// DefaultTable returns the table that the dataset was made with. Trees are passable.
func DefaultTable() Table {
	return Table{
		{grid.Ground, 1, 1, 0xffffff},
		{grid.Tree, 2, 0.5, 0x267928},
		{grid.Swamp, 4, 1.25, 0x5eadd2},
		{grid.Water, 0, 0, 0x0019d4},
		{grid.Wall, 0, 0, 0x2d2d2d},
	}
}

// With returns a copy of the table with rows added, or put in place of their letters' rows.
func (t Table) With(rows ...Terrain) Table {
	t = slices.Clone(t)
	for _, row := range rows {
		if i := slices.IndexFunc(t, func(old Terrain) bool { return old.Letter == row.Letter }); i >= 0 {
			t[i] = row
		} else {
			t = append(t, row)
		}
	}
	return t
}

// Find returns a letter's row. G and O, if they have none, are ground and wall as in any
// Moving AI map.
func (t Table) Find(letter byte) (Terrain, bool) {
	for _, row := range t {
		if row.Letter == letter {
			return row, true
		}
	}
	switch letter {
	case 'G':
		return t.Find(grid.Ground)
	case 'O':
		return t.Find(grid.Wall)
	}
	return Terrain{}, false
}
