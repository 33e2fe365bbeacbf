package job

import (
	"switchback/core/grid"
	"switchback/core/guards"
	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/core/terrain"
	"switchback/core/voxel"
)

// encodeWorld returns a world's small parts as JSON, and then its slices.
func encodeWorld(w scenario.World) Message {
	switch {
	case w.Terrain != nil:
		return Message{marshal(scenario.World{Terrain: &terrain.Map{Width: w.Terrain.Width, Height: w.Terrain.Height}}), cast[byte](w.Terrain.Columns)}
	case w.Track != nil:
		shell := *w.Track
		shell.Road = nil
		return Message{marshal(scenario.World{Track: &shell}), w.Track.Road}
	case w.Voxels != nil:
		return Message{marshal(scenario.World{Voxels: new(voxel.Map)}), w.Voxels.Binary()}
	case w.Grid != nil:
		return Message{marshal(scenario.World{Grid: &grid.Map{Width: w.Grid.Width, Height: w.Grid.Height}}), w.Grid.Tiles}
	}
	m := w.Guards
	shell := &guards.Map{Weighted: grid.Weighted{Width: m.Width, Height: m.Height}, Settings: m.Settings, Table: m.Table}
	return Message{marshal(scenario.World{Guards: shell}), m.Tiles, cast[byte](m.Weights), cast[byte](m.Ground), cast[byte](m.Guards), cast[byte](m.Seen)}
}

func decodeWorld(message Message) *scenario.World {
	var w scenario.World
	switch unmarshal(message[0], &w); {
	case w.Terrain != nil:
		w.Terrain.Columns = cast[terrain.Column](message[1])
	case w.Track != nil:
		w.Track.Road = message[1]
	case w.Voxels != nil:
		w.Voxels, _ = voxel.FromBinary(message[1]) // it was a map a moment ago
	case w.Grid != nil:
		w.Grid.Tiles = message[1]
	default:
		m := w.Guards
		m.Tiles, m.Weights, m.Ground = message[1], cast[float64](message[2]), cast[float64](message[3])
		m.Guards, m.Seen = cast[search.Point](message[4]), cast[uint16](message[5])
	}
	return &w
}
