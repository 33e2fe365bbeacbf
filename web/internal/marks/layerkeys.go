package marks

import (
	"image/color"
	"slices"

	"switchback/core/grid"
	"switchback/core/guards"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

// Keys says what a layer's colours mean, at the opacity that it is drawn with. It reads the
// whole map, so it is for a legend and not for every frame.
func (l Layer) Keys(sc *scene.Scene, theme *paint.Theme, opacity float64) []Key {
	tint := func(meaning string, c color.NRGBA) Key {
		colour := paint.Colour(c.R)<<16 | paint.Colour(c.G)<<8 | paint.Colour(c.B)
		return Key{Meaning: meaning, Swatches: []Ink{{Colour: colour, Opacity: opacity * float64(c.A) / 255}}}
	}
	switch l.Kind {
	case SearchLayer:
		colours := StateColours(sc.Runs[l.Run], theme)
		return []Key{tint("Frontier", colours[scene.Frontier]), tint("Expanded", colours[scene.Closed])}
	case FlawLayer:
		colours := FlawColours(theme)
		return []Key{tint("h too high", colours[grid.Overestimates]), tint("h inconsistent", colours[grid.Inconsistent])}
	}
	return groundKeys(sc, theme)
}

func swatches(meaning string, colours ...paint.Colour) Key {
	key := Key{Meaning: meaning}
	for _, colour := range colours {
		key.Swatches = append(key.Swatches, opaque(colour))
	}
	return key
}

func groundKeys(sc *scene.Scene, theme *paint.Theme) []Key {
	world, view := sc.Shown(), sc.Scenario.View
	switch {
	case world.Track != nil:
		return []Key{swatches("Road", theme.Ground), swatches("Off the road", theme.Grass)}
	case world.Voxels != nil:
		return []Key{swatches("Solid", theme.Wall), swatches("Solid just below", theme.SolidBelow()...)}
	case world.Terrain != nil && view.Heights:
		return []Key{swatches("Level 0 to 15", theme.Heights...), swatches("Blocked", theme.Barrier)}
	case world.Terrain != nil:
		return []Key{swatches("Speed 0.5 to 3", theme.Speeds[:]...), swatches("Blocked", theme.Barrier)}
	case world.Guards != nil && view.Edges:
		return []Key{swatches("Edge between weights", theme.Heat[2]), swatches("Blocked", theme.Wall)}
	case world.Guards != nil:
		return weightKeys(world.Guards, theme)
	}
	keys := []Key{swatches("Blocked", theme.Wall)}
	add := func(tile byte, meaning string, colour paint.Colour) {
		if slices.Contains(world.Grid.Tiles, tile) {
			keys = append(keys, swatches(meaning, colour))
		}
	}
	add(grid.Tree, "Trees", theme.Tree)
	add(grid.Water, "Water", theme.Water)
	add(grid.Swamp, "Swamp", theme.Swamp)
	return keys
}

func weightKeys(m *guards.Map, theme *paint.Theme) []Key {
	keys := []Key{swatches("Weight, low to high", theme.Heat...), swatches("Blocked", theme.Wall)}
	for _, terrain := range m.Table {
		colour := theme.TerrainColour(terrain)
		if colour != theme.Ground && colour != theme.Wall && slices.Contains(m.Tiles, terrain.Letter) {
			keys = append(keys, swatches("Terrain "+string(terrain.Letter), colour))
		}
	}
	if slices.ContainsFunc(m.Weights, func(weight float64) bool { return weight > 0 && weight < 1 }) {
		keys = append(keys, swatches("Cheap", theme.Cheap))
	}
	return keys
}
