// Package linkvalue reads the single values of a link. Its errors say what would have been right.
package linkvalue

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Whole reads a whole number within bounds.
func Whole(text string, lowest, highest int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < lowest || n > highest {
		return 0, fmt.Errorf("%.40q is not a whole number from %d to %d", text, lowest, highest)
	}
	return n, nil
}

// Decimal reads a number within bounds, of at most so many decimal places.
func Decimal(text string, lowest, highest float64, places int) (float64, error) {
	value, err := strconv.ParseFloat(text, 64)
	scale := math.Pow10(places)
	if err != nil || !(value >= lowest && value <= highest) || math.Round(value*scale)/scale != value {
		return 0, fmt.Errorf("%.40q is not a number from %s to %s in steps of %v", text, Format(lowest), Format(highest), 1/scale)
	}
	return value, nil
}

// Format writes a number with no more digits than it needs.
func Format(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// Name returns the position of text among names.
func Name(text string, names []string) (int, error) {
	i := slices.Index(names, text)
	if i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("%.40q is not one of %s", text, strings.Join(names, ", "))
}

// NameAt undoes [Name]. A position out of range comes back as a number, which
// Name then refuses.
func NameAt(position int, names []string) string {
	if position < len(names) {
		return names[position]
	}
	return strconv.Itoa(position)
}
