package mapfile

import (
	"testing"

	"switchback/core/search"
)

func TestCompare(t *testing.T) {
	here, there := search.Point{}, search.Point{X: 3}
	for _, c := range []struct {
		name      string
		to        search.Point
		published Cost
		found     bool
		cost      float64
		want      Agreement
	}{
		{"the same cost", there, "3.41421", true, 3.414213, Agrees},
		{"another cost", there, "3", true, 5, Differs},
		{"a cost, but no path", there, "3", false, 3, Differs},
		{"0, and no path", there, "0", false, 0, Agrees},
		{"0, and a path", there, "0.00000000", true, 3, NotCompared},
		{"0 to the same cell", here, "0", true, 0, Agrees},
		{"a cost to the same cell", here, "2", true, 0, Differs},
		{"nothing, and no path", there, "", false, 0, NotCompared},
	} {
		got := Query{From: here, To: c.to, Optimum: c.published}.Compare(c.found, c.cost)
		if got != c.want {
			t.Errorf("%s: got %v, not %v", c.name, got, c.want)
		}
	}
}
