package voxelworld

import (
	"switchback/core/voxel"
	"switchback/core/world"
)

type model struct{ *voxel.Map }

func modelOf(m world.Map) world.Model {
	if m.Voxels == nil {
		return nil
	}
	return model{m.Voxels}
}

// Copy shares the bricks, which painting replaces and never changes.
func (m model) Copy() world.Map { return world.Map{Voxels: new(*m.Map)} }

// Paint fails if the map would have too much detail.
func (m model) Paint(_ world.Map, strokes []world.Stroke) error {
	if len(strokes) == 0 {
		return nil
	}
	builder := m.Edit()
	for _, stroke := range strokes {
		from := stroke.Points[0]
		for _, to := range stroke.Points {
			builder.Sweep(from, to, stroke.Radius, stroke.Tool == world.Wall)
			from = to
		}
	}
	edited, err := builder.Map()
	if err != nil {
		return err
	}
	*m.Map = *edited
	return nil
}

func (m model) Detach() (world.Map, [][]byte) {
	return world.Map{Voxels: new(voxel.Map)}, [][]byte{m.Binary()}
}

func (m model) Attach(buffers [][]byte) {
	whole, _ := voxel.FromBinary(buffers[0]) // it was a map a moment ago
	*m.Map = *whole
}
