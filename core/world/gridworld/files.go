package gridworld

import (
	"switchback/core/mapfile"
	"switchback/core/world"
)

// Files reads Moving AI maps, and images as floor plans.
func Files() *world.Files {
	return &world.Files{Suits: suits, Read: read, CompactImage: compactImage}
}

func suits([]byte, mapfile.Format, bool) world.Suitability { return world.LastResort }

func read(_ world.Source, data []byte, format mapfile.Format, _ world.Tasks) (m world.Map, err error) {
	switch {
	case format == mapfile.GridMap:
		m.Grid, err = mapfile.ReadGrid(data)
	case format.IsImage():
		m.Grid, err = mapfile.ReadPlan(data)
	default:
		err = world.ErrOtherFormat
	}
	return m, err
}

func compactImage(data []byte) ([]byte, error) {
	plan, err := mapfile.ReadPlan(data)
	if err != nil {
		return nil, err
	}
	return mapfile.WriteGrid(plan), nil
}
