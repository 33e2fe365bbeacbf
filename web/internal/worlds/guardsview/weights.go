package guardsview

import (
	"image"
	"math"

	"switchback/core/grid"
	"switchback/core/guards"
	"switchback/web/internal/paint"
)

// heatDoublings is what the heat map spans: up to the dataset's cap.
const heatDoublings = 20

// paintWeights colours each cell by its terrain. One that weighs more than its terrain does
// is heated by its weight, and one that weighs less is marked as cheap.
func paintWeights(picture *image.NRGBA, m *guards.Map, style paint.Style, cells image.Rectangle) {
	theme, k := style.Theme, style.Detail
	var lastTile byte
	var lastWeight float64
	var c paint.Colour
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			switch tile, weight := m.Tiles[y*m.Width+x], m.Weights[y*m.Width+x]; {
			case style.Edges && weight != 0:
				c, lastTile = theme.Ground.Mix(theme.Heat[2], int(200*min(1, guards.Edge(&m.Weighted, x, y)))), 0
			case tile != lastTile || weight != lastWeight:
				terrain, _ := m.Table.Find(tile)
				c, lastTile, lastWeight = weightColour(theme, terrain, weight), tile, weight
			}
			paint.Fill(picture, x*k, y*k, k, k, c)
		}
	}
}

func weightColour(theme *paint.Theme, terrain guards.Terrain, weight float64) paint.Colour {
	if weight == 0 && terrain.Letter == grid.Water {
		return theme.Water
	}
	if weight == 0 {
		return theme.Wall
	}
	c := theme.Ground
	if terrain.Letter != grid.Ground {
		c = c.Mix(paint.Colour(terrain.Colour), 96)
	}
	switch doublings := math.Log2(weight / terrain.Weight); {
	case doublings < 0:
		return c.Mix(theme.Cheap, int(256*min(0.3-doublings/3, 1)))
	case doublings > 0:
		// The root keeps the first few guards apart, and still reaches a million.
		heat := math.Sqrt(min(max(math.Log2(weight)-1, 0)/(heatDoublings-1), 1))
		return c.Mix(theme.Heat.At(int(1000*heat), 1000), int(220*min(0.3+doublings, 1)))
	}
	return c
}
