package mapfile

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"switchback/core/guards"
)

// tableCells leaves out empty columns at either side.
func tableCells(line string) []string {
	separator := separatorOf(line)
	return withDecimalPoints(filledCells(strings.TrimLeft(line[:min(len(line), maxSheetLine)], string(separator)), separator))
}

// isTableRow looks for a colour at the end, or a letter that no row of costs begins with.
func isTableRow(line string) bool {
	cells := tableCells(line)
	if len(cells) < 3 || len(cells) > 4 || len(cells[0]) != 1 {
		return false
	}
	return len(cells) == 4 && len(cells[3]) == 7 && cells[3][0] == '#' || strings.ContainsAny(cells[0], ".TSW") && slices.ContainsFunc(cells, isNumber)
}

// ReadTable reads the Guards paper's Metadata.txt: for each letter a line with the letter,
// its weight, its sight factor and its colour. Lines above the first such are skipped, and
// so are comments.
func ReadTable(data []byte) (table guards.Table, err error) {
	if data, err = Content(data, nil); err != nil {
		return nil, err
	}
	for number, line := range lines(data) {
		if cells := tableCells(line); len(cells) == 0 || table == nil && len(cells[0]) != 1 || line[0] == '#' && (len(cells) < 3 || !isNumber(cells[2])) {
			continue
		}
		terrain, err := ParseTerrain(tableCells(line))
		if err != nil {
			return nil, errorAt(number, "%v", err)
		}
		if slices.ContainsFunc(table, func(t guards.Terrain) bool { return t.Letter == terrain.Letter }) {
			return nil, errorAt(number, "%c already has a row", terrain.Letter)
		}
		table = append(table, terrain)
	}
	if table == nil {
		return nil, errorAt(0, "the file holds no row of a terrain table: a letter, a weight, a sight factor and a colour")
	}
	return table, nil
}

// ParseTerrain reads a row of a terrain table. The colour may be left out.
func ParseTerrain(cells []string) (t guards.Terrain, err error) {
	if len(cells) < 3 || len(cells) > 4 {
		return t, fmt.Errorf("a terrain has a letter, a weight, a sight factor and a colour, but %.40q has %d parts", strings.Join(cells, " "), len(cells))
	}
	if len(cells[0]) != 1 || cells[0][0] <= ' ' || cells[0][0] > '~' || strings.ContainsAny(cells[0], "0123456789,:") {
		return t, fmt.Errorf("%.40q cannot be a terrain's letter: it must be one ASCII character, and not a digit, a comma or a colon", cells[0])
	}
	t.Letter, t.Colour = cells[0][0], 0x999999
	if t.Weight, err = ParseWeight(cells[1]); err != nil {
		return t, fmt.Errorf("the weight of %c %w", t.Letter, err)
	}
	if t.Sight, err = strconv.ParseFloat(cells[2], 64); err != nil || !(t.Sight >= 0 && t.Sight <= guards.MaxSight) {
		return t, fmt.Errorf("the sight factor of %c is %.40q, but must be a number from 0 to %d", t.Letter, cells[2], guards.MaxSight)
	}
	if t.Sight = math.Round(t.Sight*100) / 100; len(cells) == 4 {
		digits := strings.TrimPrefix(cells[3], "#")
		colour, err := strconv.ParseUint(digits, 16, 24)
		if t.Colour = uint32(colour); err != nil || len(digits) != 6 {
			return t, fmt.Errorf("the colour of %c is %.40q, but must be like #267928", t.Letter, cells[3])
		}
	}
	return t, nil
}
