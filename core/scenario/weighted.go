package scenario

import (
	"fmt"
	"slices"
	"strings"

	"switchback/core/grid"
	"switchback/core/guards"
	"switchback/core/mapfile"
)

// Watch is the part of a [Source] that puts guards on a map.
type Watch struct {
	Guards    int
	GuardSeed uint64
	guards.Settings
	// Table is the rows that differ from the default terrain table, as [FormatTable] writes them.
	Table string
}

// TerrainTable returns the table in force: the default with the scenario's own rows.
func (w Watch) TerrainTable() guards.Table {
	table, _ := parseTable(w.Table) // a fault is Check's to report
	return table
}

func parseTable(text string) (guards.Table, error) {
	table := guards.DefaultTable()
	for row := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		terrain, err := mapfile.ParseTerrain(strings.Split(row, ":"))
		if err != nil {
			return guards.DefaultTable(), err
		}
		if known, ok := table.Find(terrain.Letter); ok && strings.Count(row, ":") == 2 {
			terrain.Colour = known.Colour
		}
		table = table.With(terrain)
	}
	return table, nil
}

// FormatTable writes letter:weight:sight:colour for each row that is not the default's.
func FormatTable(table guards.Table) string {
	var rows []string
	for _, t := range table {
		if !slices.Contains(guards.DefaultTable(), t) {
			rows = append(rows, fmt.Sprintf("%c:%s:%s:%06x", t.Letter, mapfile.FormatWeight(t.Weight), formatNumber(t.Sight), t.Colour))
		}
	}
	return strings.Join(rows, ",")
}

// weigh reads a map file for the guards world, without its guards.
func (w Watch) weigh(data []byte, format mapfile.Format) (World, error) {
	if format == mapfile.GridMap {
		tiles, err := mapfile.ReadTiles(data, w.TerrainTable())
		if err != nil {
			return World{}, err
		}
		return w.weighTiles(tiles)
	}
	world, err := readWorld(data, format, false)
	if err == nil && world.Grid != nil {
		return w.weighTiles(world.Grid)
	}
	if err == nil && world.Guards != nil {
		world.Guards.Table, world.Guards.Settings = w.TerrainTable(), w.Settings
	}
	return world, err
}

func (w Watch) weighTiles(tiles *grid.Map) (World, error) {
	m, err := guards.FromTiles(tiles, w.TerrainTable(), w.Settings)
	return World{Guards: m}, err
}

// withoutGuards returns a map's ground under other settings, which saves reading its file again.
func withoutGuards(m *guards.Map, settings guards.Settings) *guards.Map {
	bare := guards.FromWeights(&grid.Weighted{Width: m.Width, Height: m.Height, Weights: m.Ground}, m.Table, settings)
	copy(bare.Tiles, m.Tiles)
	return bare
}
