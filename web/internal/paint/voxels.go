package paint

import "switchback/core/search"

// Material returns the colours of a voxel map's surfaces, from its floor to its top.
func (t *Theme) Material(dense bool) Ramp {
	if dense {
		return t.Pores
	}
	return t.Rock
}

// Face returns the colour of the face between a solid voxel and a free one.
func (t *Theme) Face(solid, free search.Point, depth int, dense bool) Colour {
	colour := t.Material(dense).At(min(max(solid.Z, 0), depth), depth)
	switch {
	case solid.X != free.X:
		return colour.Mix(t.Shadow, 100)
	case solid.Y != free.Y:
		return colour.Mix(t.Shadow, 50)
	}
	return colour
}

// SolidBelow returns the colours of a free voxel with a solid one 1, 2 and 3 layers beneath it.
func (t *Theme) SolidBelow() []Colour {
	return []Colour{t.Ground.Mix(t.Wall, 56), t.Ground.Mix(t.Wall, 34), t.Ground.Mix(t.Wall, 16)}
}
