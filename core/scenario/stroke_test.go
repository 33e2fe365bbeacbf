package scenario

import (
	"testing"

	"switchback/core/search"
	"switchback/core/terrain"
)

func TestStrokeIsTheUnionOfItsDabs(t *testing.T) {
	points := []search.Point{{X: 3, Y: 30}, {X: 25, Y: 4}, {X: 38, Y: 21}, {X: 5, Y: 12}}
	for radius := range 7 {
		m, _ := terrain.New(40, 34)
		if err := (World{Terrain: m}).Paint(Stroke{Tool: Raise, Amount: 3, Radius: radius, Points: points}); err != nil {
			t.Fatal(err)
		}
		want := make([]uint8, len(m.Columns))
		Stroke{Points: points}.CoverWithin(40, 34, func(x, y int) {
			for cell := range want {
				if dx, dy := cell%40-x, cell/40-y; dx*dx+dy*dy <= radius*radius+radius {
					want[cell] = 3 // once, however often the brush passes
				}
			}
		})
		for cell, column := range m.Columns {
			if column.Level != want[cell] {
				t.Fatalf("radius %d: cell %d,%d is at level %d, not %d", radius, cell%40, cell/40, column.Level, want[cell])
			}
		}
	}
}
