package terrainworld

import (
	"math"

	"switchback/core/terrain"
	"switchback/core/world"
)

type model struct{ *terrain.Map }

func modelOf(m world.Map) world.Model {
	if m.Terrain == nil {
		return nil
	}
	return model{m.Terrain}
}

func (m model) Copy() world.Map { return world.Map{Terrain: m.Clone()} }

// At returns the terrain with its speeds redrawn.
func (m model) At(s *world.Setup, draw int) world.Map {
	later := m.Copy()
	later.Terrain.DrawSpeeds(s.SpeedPattern(), s.Seed, draw)
	return later
}

func (m model) Paint(unedited world.Map, strokes []world.Stroke) error {
	// A stroke may cover a cell twice, but must raise or lower it once.
	var lastStroke []int32
	for i, stroke := range strokes {
		number := int32(i + 1)
		adds := stroke.Tool == world.Raise || stroke.Tool == world.Lower
		if adds && lastStroke == nil {
			lastStroke = make([]int32, len(m.Columns))
		}
		stroke.CoverWithin(m.Width, m.Height, func(x, y int) {
			cell := y*m.Width + x
			if adds {
				if lastStroke[cell] == number {
					return
				}
				lastStroke[cell] = number
			}
			if stroke.Tool == world.Restore {
				m.Columns[cell] = unedited.Terrain.Columns[cell]
			}
			paintColumn(&m.Columns[cell], stroke)
		})
	}
	return nil
}

func paintColumn(column *terrain.Column, stroke world.Stroke) {
	switch stroke.Tool {
	case world.Wall:
		column.Marks |= terrain.Walled
	case world.Erase, world.Restore:
		column.Marks &^= terrain.Walled
	case world.Raise:
		column.Level = min(column.Level+uint8(stroke.Amount), terrain.Levels-1)
	case world.Lower:
		column.Level -= min(column.Level, uint8(stroke.Amount))
	case world.Speed:
		column.Speed = uint16(math.Round(stroke.Amount * 100))
		column.Marks |= terrain.Pinned
	}
}

func (m model) Detach() (world.Map, [][]byte) {
	shell := &terrain.Map{Width: m.Width, Height: m.Height}
	return world.Map{Terrain: shell}, [][]byte{world.Cast[byte](m.Columns)}
}

func (m model) Attach(buffers [][]byte) { m.Columns = world.Cast[terrain.Column](buffers[0]) }
