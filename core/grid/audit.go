package grid

import (
	"cmp"
	"slices"

	"switchback/core/internal/tree"
	"switchback/core/search"
)

// Flaw is what is wrong with a heuristic at a cell.
type Flaw uint8

const (
	// Inconsistent is an h that falls by more than the cost of some move from the cell.
	Inconsistent Flaw = 1 << iota
	// Overestimates is an h above the true cost to the goal.
	Overestimates
)

// Audit sets a heuristic, with its weight, against the true costs to one goal.
type Audit struct {
	// Cells counts those that can reach the goal, and the next two those of them with each flaw.
	Cells         int `json:"cells"`
	Overestimated int `json:"overestimated"`
	Inconsistent  int `json:"inconsistent"`
	// Excess is the most by which h exceeds a true cost, at Worst.
	Excess float64       `json:"excess,omitzero"`
	Worst  *search.Point `json:"worst,omitempty"`

	// Flaws and Costs are by cell. A cell that cannot reach the goal has a negative cost.
	Flaws []Flaw    `json:"-"`
	Costs []float32 `json:"-"`
	// Best is an optimal path from the query's start, if there is one.
	Best []search.Point `json:"-"`
}

// Audit finds the true cost from every cell to the goal, by Dijkstra's algorithm from there,
// and checks A*'s heuristic against it.
func (s *Solver) Audit(q search.Query, o AStarOptions, checkpoint search.Checkpoint) (*Audit, error) {
	o.Heuristic = o.Heuristic.under(s.rules)
	h, err := o.estimator(q.To)
	if err := cmp.Or(err, q.Check(s.m), checkWeight(o.Weight)); err != nil {
		return nil, err
	}
	t, goal, weight := &s.Backward, s.layout.Cell(q.To), o.thousandths()
	audit := &Audit{Flaws: make([]Flaw, s.layout.Cells()), Costs: slices.Repeat([]float32{-1}, s.layout.Cells())}
	estimates := make([]int64, s.layout.Cells()) // in thousandths, of the cells reached
	t.Reset(&s.layout, nil, straightCost)
	t.Open(goal, goal, 0, 0)
	estimates[goal] = weight * h(q.To)
	for cell, ok := t.Expand(); ok; cell, ok = t.Expand() {
		g := t.G(cell)
		for next, cost := range s.neighbours(cell) {
			if t.G(next) == tree.Unreached {
				estimates[next] = weight * h(s.layout.Point(next))
			}
			if g+cost < t.G(next) {
				t.Open(next, cell, g+cost, g+cost)
			}
			if estimates[cell] > 1000*cost+estimates[next] {
				audit.Flaws[cell] = Inconsistent
			}
		}
		audit.count(cell, s.layout.Point(cell), g, estimates[cell]-1000*g)
		if audit.Cells%4096 == 0 {
			if err := checkpoint.Reach(audit.Cells, 0); err != nil {
				return nil, err
			}
		}
	}
	if start := s.layout.Cell(q.From); t.Closed(start) {
		audit.Best = t.PathTo(start)
		slices.Reverse(audit.Best)
	}
	return audit, nil
}

// count takes a cell's true cost, and the thousandths by which h exceeds it.
func (a *Audit) count(cell int, p search.Point, cost, over int64) {
	a.Cells, a.Inconsistent, a.Costs[cell] = a.Cells+1, a.Inconsistent+int(a.Flaws[cell]), float32(float64(cost)/straightCost)
	if over <= 0 {
		return
	}
	a.Overestimated, a.Flaws[cell] = a.Overestimated+1, a.Flaws[cell]|Overestimates
	if excess := float64(over) / (1000 * straightCost); excess > a.Excess {
		a.Excess, a.Worst = excess, &p
	}
}
