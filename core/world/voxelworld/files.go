package voxelworld

import (
	"switchback/core/mapfile"
	"switchback/core/world"
)

// files reads voxel maps. A stack of images has become one on loading.
func files() *world.Files { return &world.Files{Suits: suits, Read: read} }

func suits(_ []byte, format mapfile.Format, _ bool) world.Suitability {
	if format == mapfile.VoxelMap {
		return world.Certain
	}
	return world.Unsuited
}

func read(_ world.Source, data []byte, format mapfile.Format, _ world.Tasks) (world.Map, error) {
	if format != mapfile.VoxelMap {
		return world.Map{}, world.ErrOtherFormat
	}
	m, err := mapfile.ReadVoxels(data)
	return world.Map{Voxels: m}, err
}
