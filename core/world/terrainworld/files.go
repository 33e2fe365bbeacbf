package terrainworld

import (
	"switchback/core/mapfile"
	"switchback/core/world"
)

// files reads images as height maps.
func files() *world.Files {
	return &world.Files{Suits: suits, Read: read, CompactImage: compactImage}
}

func suits(file []byte, format mapfile.Format, _ bool) world.Suitability {
	if !format.IsImage() {
		return world.Unsuited
	}
	data, _ := mapfile.Content(file, nil) // a fault shows again on reading
	if mapfile.ShowsHeights(data) {
		return world.Likely
	}
	return world.Unsuited
}

func read(_ world.Source, data []byte, format mapfile.Format, _ world.Tasks) (world.Map, error) {
	if !format.IsImage() {
		return world.Map{}, world.ErrOtherFormat
	}
	m, err := mapfile.ReadHeights(data)
	return world.Map{Terrain: m}, err
}

// compactImage reduces a height map to its sixteen levels.
func compactImage(data []byte) ([]byte, error) {
	m, err := mapfile.ReadHeights(data)
	if err != nil {
		return nil, err
	}
	return mapfile.WriteHeights(m), nil
}
