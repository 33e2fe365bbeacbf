package mapfile

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Cost is a published cost, kept as printed because its digits tell its precision.
type Cost string

// ParseCost checks that text is a cost.
func ParseCost(text string) (Cost, error) {
	if value, err := strconv.ParseFloat(text, 64); err != nil || !(value >= 0 && value < 1e18) || len(text) > 32 {
		return "", fmt.Errorf("%.40q is not a cost, such as 41.25", text)
	}
	return Cost(text), nil
}

// Value returns the cost as a number.
func (c Cost) Value() float64 {
	value, _ := strconv.ParseFloat(string(c), 64)
	return value
}

// Matches reports whether cost could have been printed as c. The published files keep
// eight decimals, two decimals, or six significant digits. To judge a search's answer, use
// [Query.Compare], which also knows what a cost of 0 means.
func (c Cost) Matches(cost float64) bool {
	tolerance := 1e-5 * c.Value()
	switch _, decimals, _ := strings.Cut(string(c), "."); {
	case len(decimals) >= 8:
		tolerance = 1e-6
	case len(decimals) == 2:
		tolerance = max(tolerance, 0.0051)
	}
	return math.Abs(cost-c.Value()) <= tolerance
}

// GivesCost reports whether the query states what its path costs. Between different cells,
// files write 0 both where there is no path and where nobody has worked the cost out.
func (q Query) GivesCost() bool {
	return q.Optimum != "" && (q.Optimum.Value() > 0 || q.From == q.To)
}

// Agreement is how a search's answer compares with a query's published cost.
type Agreement int

const (
	// NotCompared means that the query gives no cost to compare with.
	NotCompared Agreement = iota
	// Agrees means that the costs match, or that the file says 0 and there is no path.
	Agrees
	// Differs means that the query gives a cost, and the search found another or no path.
	Differs
)

// Compare judges the answer of a search that ran to its end. It reads only the query's From,
// To and Optimum. The cost is ignored if no path was found.
func (q Query) Compare(found bool, cost float64) Agreement {
	switch {
	case q.Optimum == "":
		return NotCompared
	case !q.GivesCost() && found:
		return NotCompared
	case !q.GivesCost():
		return Agrees
	case found && q.Optimum.Matches(cost):
		return Agrees
	}
	return Differs
}
