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

// parseSize reads "N" for a square, or "WxH".
func parseSize(text string) (width, height int, err error) {
	widthText, heightText, oblong := strings.Cut(strings.NewReplacer("×", "x", "X", "x", " ", "").Replace(text), "x")
	if !oblong {
		heightText = widthText
	}
	if width, err = strconv.Atoi(widthText); err == nil {
		height, err = strconv.Atoi(heightText)
	}
	if err != nil {
		return 0, 0, fmt.Errorf("%.40q is not a size, such as 64 or 96x64", text)
	}
	return width, height, nil
}

func formatSize(width, height int) string {
	if width == height {
		return strconv.Itoa(width)
	}
	return strconv.Itoa(width) + "x" + strconv.Itoa(height)
}
