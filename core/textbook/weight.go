package textbook

import (
	"math"
	"strconv"
)

// Thousandths returns a weight of h as a whole number. A weight of 0 means 1.
func Thousandths(weight float64) int64 {
	if weight == 0 {
		return 1000
	}
	return int64(math.Round(weight * 1000))
}

// EstimateName writes h with its weight, for a script.
func EstimateName(weight float64) string {
	if Thousandths(weight) == 1000 {
		return "h"
	}
	return strconv.FormatFloat(weight, 'f', -1, 64) + "·h"
}

// weighting keeps g + weight·h a whole number, by multiplying both parts.
type weighting struct{ ofCost, ofEstimate int64 }

func (w weighting) f(g, h int64) int64 { return w.ofCost*g + w.ofEstimate*h }

// weigh returns the weighting for a problem, which may take the weight on itself.
func weigh(p Problem, weight float64) weighting {
	thousandths := Thousandths(weight)
	if thousandths == 1000 {
		return weighting{ofCost: 1, ofEstimate: 1}
	}
	tree, ok := p.(*unfolded)
	if ok {
		p = tree.graph
	}
	inflatable, ok := p.(Inflatable)
	if ok {
		inflatable.Inflate(thousandths)
		return weighting{ofCost: 1, ofEstimate: 1}
	}
	return weighting{ofCost: 1000, ofEstimate: thousandths}
}
