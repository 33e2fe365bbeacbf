package explain

import (
	"math"
	"strconv"
	"strings"

	"switchback/core/scenario"
)

// Number keeps two decimals, or three figures of a very large number.
func Number(value float64) string { return rounded(value, 2) }

func rounded(value float64, decimals int) string {
	if value >= 1e7 {
		return strconv.FormatFloat(value, 'e', 2, 64)
	}
	const nudge = 1e-9 // makes a half round up, though binary may hold it as a little less
	return strings.Replace(strconv.FormatFloat(value+nudge, 'f', decimals, 64), "-", "−", 1)
}

// cellNumber drops the decimals that a cell has no room for.
func cellNumber(value float64) string {
	switch size := math.Abs(value); {
	case size >= 10_000:
		return rounded(value, 0)
	case size >= 1000:
		return rounded(value, 1)
	}
	return Number(value)
}

// figures returns an entry's g, h and f, each "" if the algorithm has none. The h includes any weight.
func (t *Teller) figures(e Entry) (g, h, f string) {
	switch t.Order {
	case scenario.ByWalking:
		return "", "", ""
	case scenario.ByAge, scenario.ByCost:
		return Number(e.G), "", ""
	case scenario.ByEstimate:
		return Number(e.G), Number(e.F), ""
	}
	return Number(e.G), Number(e.F - e.G), Number(e.F)
}

// Key is what the open list is in order of, as an entry's cell shows it. A walk has none.
// The text does not depend on the zoom, because [Teller.Judge] goes by it.
func (t *Teller) Key(e Entry) string {
	switch t.Order {
	case scenario.ByWalking:
		return ""
	case scenario.ByAge:
		return "#" + strconv.Itoa(e.Joined)
	}
	return cellNumber(e.F)
}

// Corners returns the g and h that a large cell shows below its key. Each is "" if it is the
// key itself, or the algorithm has none.
func (t *Teller) Corners(e Entry) (g, h string) {
	switch t.Order {
	case scenario.ByWalking, scenario.ByCost:
		return "", ""
	case scenario.ByAge, scenario.ByEstimate:
		return cellNumber(e.G), ""
	}
	return cellNumber(e.G), cellNumber(e.F - e.G)
}

// KeyName says what [Teller.Key] is.
func (t *Teller) KeyName() string {
	switch t.Order {
	case scenario.ByWalking:
		return ""
	case scenario.ByAge:
		return "number in the queue"
	case scenario.ByCost:
		return "g"
	case scenario.ByEstimate:
		return "h"
	}
	return "f"
}
