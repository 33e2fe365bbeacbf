package guardsview

import (
	"fmt"
	"slices"
	"strings"

	"switchback/core/mapfile"
	"switchback/core/world"
	"switchback/web/internal/form"
	"switchback/web/internal/worlds/plain"
)

// Table implements [state.Settings].
func (w *World) Table() *form.Table {
	return &form.Table{
		Rows: w.tableRows(), Add: w.letterControl(),
		Hint: "A weight of @ is impassable. Sight multiplies the range of a guard who stands there. You can also drop a Metadata.txt on the page.",
	}
}

// tableRows edit the terrain table.
func (w *World) tableRows() (rows []form.TableRow) {
	s := w.Session
	table := s.Wanted().TerrainTable()
	for _, terrain := range table {
		letter := string(terrain.Letter)
		cells := []string{letter, mapfile.FormatWeight(terrain.Weight), fmt.Sprint(terrain.Sight), fmt.Sprintf("%06x", terrain.Colour)}
		control := func(name string, column int) form.Control {
			return form.Control{ID: fmt.Sprint(name, "-", terrain.Letter), Label: name + " of " + letter, Value: cells[column], Disabled: s.Locked("map"), Set: func(value string) {
				w.setTerrain(slices.Replace(slices.Clone(cells), column, column+1, strings.TrimSpace(value)))
			}}
		}
		rows = append(rows, form.TableRow{
			Letter: letter, Name: plain.TileName(terrain.Letter), Colour: "#" + cells[3],
			Weight: control("Weight", 1), Sight: control("Sight", 2),
		})
	}
	return rows
}

// letterControl adds a row to the terrain table.
func (w *World) letterControl() form.Control {
	s := w.Session
	return form.Control{ID: "letter", Label: "New letter", Disabled: s.Locked("map"), Set: func(letter string) {
		letter = strings.TrimSpace(letter)
		if !slices.ContainsFunc(w.tableRows(), func(row form.TableRow) bool { return row.Letter == letter }) {
			w.setTerrain([]string{letter, "1", "1"})
		}
	}}
}

func (w *World) setTerrain(cells []string) {
	s := w.Session
	terrain, err := mapfile.ParseTerrain(cells)
	if err != nil {
		s.Refuse(err.Error())
		return
	}
	s.SetField("table", world.FormatTable(s.Wanted().TerrainTable().With(terrain)))
}
