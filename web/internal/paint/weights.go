package paint

import (
	"image"
	"math"

	"switchback/core/grid"
	"switchback/core/guards"
)

// HeatDoublings is how many doublings of a cell's weight the heat map spans.
const HeatDoublings = 10

// paintWeights colours each cell by its terrain, and warms it by how much more than that
// terrain it weighs. A cell that weighs less is cooled.
func paintWeights(picture *image.NRGBA, m *guards.Map, style Style, cells image.Rectangle) {
	theme, k := style.Theme, style.Detail
	var lastTile byte
	var lastWeight float64
	var c Colour
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			switch tile, weight := m.Tiles[y*m.Width+x], m.Weights[y*m.Width+x]; {
			case style.Edges && weight != 0:
				c, lastTile = theme.Ground.mix(theme.Heat[2], int(200*min(1, guards.Edge(&m.Weighted, x, y)))), 0
			case tile != lastTile || weight != lastWeight:
				terrain, _ := m.Table.Find(tile)
				c, lastTile, lastWeight = weightColour(theme, terrain, weight), tile, weight
			}
			fill(picture, x*k, y*k, k, k, c)
		}
	}
}

func weightColour(theme *Theme, terrain guards.Terrain, weight float64) Colour {
	if weight == 0 && terrain.Letter == grid.Water {
		return theme.Water
	}
	if weight == 0 {
		return theme.Wall
	}
	c := theme.Ground
	if terrain.Letter != grid.Ground {
		c = c.mix(Colour(terrain.Colour), 96)
	}
	switch doublings := math.Log2(weight / terrain.Weight); {
	case doublings < 0:
		return c.mix(theme.Cool, int(256*min(-doublings/3, 1)))
	case doublings < 1:
		return c.mix(theme.Heat[0], int(220*doublings))
	default:
		return c.mix(theme.Heat.at(int(16*min(doublings, HeatDoublings))-16, 16*(HeatDoublings-1)), 220)
	}
}
