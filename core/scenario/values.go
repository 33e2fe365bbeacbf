package scenario

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// The parsers of single values. Their errors say what would have been right.

func parseWhole(text string, lowest, highest int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < lowest || n > highest {
		return 0, fmt.Errorf("%.40q is not a whole number from %d to %d", text, lowest, highest)
	}
	return n, nil
}

func parseDecimal(text string, lowest, highest float64, places int) (float64, error) {
	value, err := strconv.ParseFloat(text, 64)
	scale := math.Pow10(places)
	if err != nil || !(value >= lowest && value <= highest) || math.Round(value*scale)/scale != value {
		return 0, fmt.Errorf("%.40q is not a number from %s to %s in steps of %v", text, formatNumber(lowest), formatNumber(highest), 1/scale)
	}
	return value, nil
}

func formatNumber(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// parseName returns the position of text among names.
func parseName(text string, names []string) (int, error) {
	if i := slices.Index(names, text); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("%.40q is not one of %s", text, strings.Join(names, ", "))
}

// nameAt undoes parseName. A position out of range comes back as a number, which
// parseName then refuses.
func nameAt(position int, names []string) string {
	if position < len(names) {
		return names[position]
	}
	return strconv.Itoa(position)
}

// parseSize reads "N" for a square or a cube, or "WxH", or for voxels "WxHxD". A flat
// map's depth is 0.
func parseSize(text string, world Kind) (width, height, depth int, err error) {
	axes, example := 2, "96x64"
	if world == Voxel {
		axes, example = 3, "96x96x48"
	}
	parts := strings.Split(strings.NewReplacer("×", "x", "X", "x", " ", "").Replace(text), "x")
	var sides [3]int
	for axis := range axes {
		if sides[axis], err = strconv.Atoi(parts[axis%len(parts)]); err != nil || len(parts) != 1 && len(parts) != axes {
			return 0, 0, 0, fmt.Errorf("%.40q is not a size, such as 64 or %s", text, example)
		}
	}
	return sides[0], sides[1], sides[2], nil
}

func formatSize(width, height, depth int) string {
	text := strconv.Itoa(width)
	if width == height && (depth == 0 || depth == width) {
		return text
	}
	if text += "x" + strconv.Itoa(height); depth != 0 {
		text += "x" + strconv.Itoa(depth)
	}
	return text
}
