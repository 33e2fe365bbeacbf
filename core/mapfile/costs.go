package mapfile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"switchback/core/grid"
)

// impassableWeight is the Guards dataset's mark for a wall.
const impassableWeight = 1 << 24

var wallWords = []string{"@", "#", "x", "inf", "infinity"}

// ParseWeight reads a cell's weight, rounded to four decimals. A wall comes back as 0,
// and is written @, #, x, inf or 16777216.
func ParseWeight(text string) (float64, error) {
	weight, err := strconv.ParseFloat(text, 64)
	switch rounded := math.Round(weight*1e4) / 1e4; {
	case weight == impassableWeight || (err != nil || math.IsInf(weight, 1)) && slices.Contains(wallWords, strings.ToLower(text)):
		return 0, nil
	case text == "":
		return 0, errors.New("is empty; write a cost, or @ for a wall")
	case err != nil || math.IsNaN(weight):
		return 0, fmt.Errorf("is %.40q, which is not a number; write a cost, or @ for a wall", text)
	case weight <= 0:
		return 0, fmt.Errorf("is %.40s, but a cost must be above zero; write @ for a wall", text)
	case rounded == 0 || rounded > grid.MaxCellWeight:
		return 0, fmt.Errorf("is %.40s, but a cost must be from %v to %d", text, grid.MinCellWeight, grid.MaxCellWeight)
	default:
		return rounded, nil
	}
}

// FormatWeight undoes [ParseWeight].
func FormatWeight(weight float64) string {
	if weight == 0 {
		return "@"
	}
	return strconv.FormatFloat(math.Round(weight*1e4)/1e4, 'f', -1, 64)
}

// splitCosts cuts a line at its separator. Beside any other, a comma is a decimal mark.
func splitCosts(line string, separator byte) []string {
	if separator != ',' {
		line = strings.ReplaceAll(line, ",", ".")
	}
	cells := strings.Split(line, string(separator))
	if separator == ' ' {
		cells = strings.Fields(line)
	}
	for i, cell := range cells {
		cells[i] = strings.Trim(cell, " \t\"")
	}
	return cells
}

func separatorOf(line string) byte {
	for _, separator := range []byte(";\t,") {
		if strings.IndexByte(line, separator) >= 0 {
			return separator
		}
	}
	return ' '
}

// isCostRow tells a row of the map, perhaps with a fault in it, from a title or a header.
func isCostRow(line string) bool {
	separator, costs := separatorOf(line), 0
	cells := splitCosts(line, separator)
	for _, cell := range cells {
		if isNumber(cell) || slices.Contains(wallWords, strings.ToLower(cell)) {
			costs++
		}
	}
	// Titles have spaces and sometimes numbers, and headers often begin with x.
	if separator == ' ' || strings.EqualFold(cells[0], "x") && costs == 1 {
		return costs == len(cells)
	}
	return costs > 0
}

func isFaultyRow(line, next string, separator byte) bool {
	cells := splitCosts(line, separator)
	return len(cells) == len(splitCosts(next, separator)) && slices.ContainsFunc(cells, isNumber)
}

func isNumber(cell string) bool {
	_, err := strconv.ParseFloat(cell, 64)
	return err == nil
}

// numbersColumns reports whether cells are the 0, 1, 2… that pandas writes as a header.
// It puts an empty cell before them if it also numbers the rows.
func numbersColumns(cells []string) (header, numbersRows bool) {
	if numbersRows = cells[0] == ""; numbersRows {
		cells = cells[1:]
	}
	for i, cell := range cells {
		if cell != strconv.Itoa(i) {
			return false, false
		}
	}
	return len(cells) > 2 || numbersRows && len(cells) > 0, numbersRows
}

// decimalMarks notices a file in which a point or a comma must be marking thousands.
type decimalMarks struct{ point, comma bool }

func (d *decimalMarks) see(line string) error {
	if d.point, d.comma = d.point || strings.Contains(line, "."), d.comma || strings.Contains(line, ","); d.point && d.comma {
		return errors.New("the numbers have both points and commas: save them with one decimal mark and no thousands separator")
	}
	return nil
}

// ReadCosts reads a CSV file with a line for each row of the map and a cost for each cell.
// Cells may be separated by commas, semicolons, tabs or spaces. Title and header rows
// above the costs are skipped.
func ReadCosts(data []byte) (*grid.Weighted, error) {
	m := &grid.Weighted{}
	var separator byte
	var marks decimalMarks
	numbersRows, skipped, skippedNumber := false, "", 0
	for number, line := range lines(data) {
		if strings.Trim(line, ",;") == "" {
			continue
		}
		if separator == 0 && !isCostRow(line) {
			skipped, skippedNumber = line, number
			continue
		}
		if separator == 0 {
			// A line as wide as the map with any number in it was no title, but a faulty row.
			if separator = separatorOf(line); isFaultyRow(skipped, line, separator) {
				return nil, errorAt(skippedNumber, "%v", addCostRow(m, splitCosts(skipped, separator)))
			}
			var header bool
			if header, numbersRows = numbersColumns(splitCosts(line, separator)); header {
				continue
			}
		}
		if strings.Count(line, string(separator)) > 16*grid.MaxWeightedSide || m.Height == grid.MaxWeightedSide {
			return nil, errorAt(number, "a weighted map can have at most %d cells to a side", grid.MaxWeightedSide)
		}
		if separator != ',' {
			if err := marks.see(line); err != nil {
				return nil, errorAt(number, "%v", err)
			}
		}
		cells := splitCosts(line, separator)
		if numbersRows {
			cells = cells[1:]
		}
		if err := addCostRow(m, cells); err != nil {
			return nil, errorAt(number, "%v", err)
		}
	}
	if m.Height == 0 {
		return nil, errorAt(0, "the file holds no row of costs")
	}
	return m, nil
}

func addCostRow(m *grid.Weighted, cells []string) error {
	if last := len(cells) - 1; last > 0 && cells[last] == "" && (m.Height == 0 || last == m.Width) {
		cells = cells[:last] // a separator at the end of the line
	}
	if m.Height == 0 {
		m.Width = len(cells)
	}
	if m.Width < 1 || m.Width > grid.MaxWeightedSide {
		return fmt.Errorf("a weighted map must have from 1 to %d cells to a side", grid.MaxWeightedSide)
	}
	if len(cells) != m.Width {
		return fmt.Errorf("row %d has %d cells, but the first has %d", m.Height, len(cells), m.Width)
	}
	for x, cell := range cells {
		weight, err := ParseWeight(cell)
		if err != nil {
			return fmt.Errorf("cell %d,%d %w", x, m.Height, err)
		}
		m.Weights = append(m.Weights, weight)
	}
	m.Height++
	return nil
}

// WriteCosts returns m as a CSV file, with inf for a wall, which numeric tools can read.
func WriteCosts(m *grid.Weighted) (data []byte) {
	for cell, weight := range m.Weights {
		data = append(data, strings.Replace(FormatWeight(weight), "@", "inf", 1)...)
		if data = append(data, ','); cell%m.Width == m.Width-1 {
			data[len(data)-1] = '\n'
		}
	}
	return data
}
