package world

import (
	"fmt"
	"slices"
	"strings"

	"switchback/core/guards"
	"switchback/core/internal/linkvalue"
	"switchback/core/mapfile"
)

// Guarding is the part of a [Source] that puts guards on a map.
type Guarding struct {
	Guards    int
	GuardSeed uint64
	guards.Settings
	// Table is the rows that differ from the default terrain table, as [FormatTable] writes them.
	Table string
}

// TerrainTable returns the table in force: the default with the scenario's own rows.
func (g Guarding) TerrainTable() guards.Table {
	table, _ := ParseTable(g.Table) // a fault is Check's to report
	return table
}

// ParseTable undoes [FormatTable].
func ParseTable(text string) (guards.Table, error) {
	table := guards.DefaultTable()
	for row := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		terrain, err := mapfile.ParseTerrain(strings.Split(row, ":"))
		if err != nil {
			return guards.DefaultTable(), err
		}
		known, ok := table.Find(terrain.Letter)
		if ok && strings.Count(row, ":") == 2 {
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
			rows = append(rows, fmt.Sprintf("%c:%s:%s:%06x", t.Letter, mapfile.FormatWeight(t.Weight), linkvalue.Format(t.Sight), t.Colour))
		}
	}
	return strings.Join(rows, ",")
}
