package scenario

import (
	"switchback/core/grid"
	"switchback/core/search"
	"switchback/core/terrain"
	"switchback/core/voxel"
)

// Preset is a generator of maps.
type Preset struct {
	World       Kind
	Name, Title string

	generate func(Source, search.Checkpoint) (World, error)
}

var presets = []Preset{
	{Terrain, "hills", "Hills", relief(terrain.Hills)},
	{Terrain, "paper", "As in the paper", relief(terrain.Paper)},
	{Grid, "caves", "Caves", tiles(func(s Source) (*grid.Map, error) { return grid.Caves(s.Width, s.Height, s.Seed) })},
	{Grid, "maze", "Maze", tiles(func(s Source) (*grid.Map, error) { return grid.Maze(s.Width, s.Height, s.Seed, s.Corridor) })},
	{Grid, "rooms", "Rooms", tiles(func(s Source) (*grid.Map, error) { return grid.Rooms(s.Width, s.Height, s.Seed, s.Room) })},
	{Grid, "random", "Random obstacles", tiles(func(s Source) (*grid.Map, error) { return grid.Scatter(s.Width, s.Height, s.Seed, s.Density) })},
	{Grid, "empty", "Empty", tiles(func(s Source) (*grid.Map, error) { return grid.New(s.Width, s.Height) })},
	{Voxel, "debris", "Debris field", volume(voxel.Debris)},
	{Voxel, "sandstone", "Sandstone", volume(voxel.Sandstone)},
	{Voxel, "mine", "Mine", volume(voxel.Mine)},
	{Voxel, "plant", "Industrial plant", volume(voxel.Plant)},
	{Race, "circuit", "Seeded circuit", seededCircuit},
}

// Presets lists a world's generators. The guards world has the grid's.
func Presets(world Kind) (list []Preset) {
	for _, preset := range presets {
		if preset.World == world || preset.World == Grid && world == Guards {
			list = append(list, preset)
		}
	}
	return list
}

func relief(kind terrain.Relief) func(Source, search.Checkpoint) (World, error) {
	return func(s Source, checkpoint search.Checkpoint) (World, error) {
		m, err := terrain.New(s.Width, s.Height)
		if err != nil {
			return World{}, err
		}
		return World{Terrain: m}, m.DrawHeights(kind, s.Seed, checkpoint)
	}
}

func volume(family voxel.Family) func(Source, search.Checkpoint) (World, error) {
	return func(s Source, checkpoint search.Checkpoint) (World, error) {
		m, err := family.Generate(s.Width, s.Height, s.Depth, s.Seed, checkpoint)
		return World{Voxels: m}, err
	}
}

func tiles(generate func(Source) (*grid.Map, error)) func(Source, search.Checkpoint) (World, error) {
	return func(s Source, _ search.Checkpoint) (World, error) {
		m, err := generate(s)
		return World{Grid: m}, err
	}
}
