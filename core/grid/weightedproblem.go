package grid

import (
	"cmp"
	"math/bits"

	"switchback/core/internal/plane"
	"switchback/core/internal/tree"
	"switchback/core/search"
	"switchback/core/textbook"
)

// weightedProblem is a query on a weighted map.
type weightedProblem struct {
	cellProblem
	solver      *WeightedSolver
	heuristic   Heuristic
	thousandths int64 // the weight of the heuristic
	rates       octileRates
	// formula, if not nil, takes the place of the heuristic. It gives a cost, and is not scaled.
	formula func(search.Point) float64
}

// Problem poses a query for the algorithms of package textbook. Of the options it takes the
// formula, or else the heuristic, which it scales by the lowest cell weight. It checks the weight.
func (s *WeightedSolver) Problem(q search.Query, o AStarOptions) (textbook.Reversible, error) {
	p, err := s.problem(q, o)
	if err != nil {
		return nil, err
	}
	return p, nil
}

func (s *WeightedSolver) problem(q search.Query, o AStarOptions) (*weightedProblem, error) {
	err := cmp.Or(q.Check(s.m), s.checkEstimates(o.Weight))
	if err != nil {
		return nil, err
	}
	p := &weightedProblem{cellProblem: s.newCellProblem(q), solver: s, heuristic: o.Heuristic.under(s.rules)}
	p.Inflate(1000)
	if o.Formula == "" {
		return p, nil
	}
	p.formula, err = o.Formula.valueToward(q.Goals()...)
	if err != nil {
		return nil, err
	}
	p.formula = remembered(p.formula, &s.layout)
	return p, nil
}

// Inflate implements [textbook.Inflatable].
func (p *weightedProblem) Inflate(thousandths int64) {
	p.thousandths = thousandths
	p.rates = p.solver.inflated(thousandths)
}

func (p *weightedProblem) Setting() textbook.Setting {
	setting := p.setting(p.solver.step())
	setting.Grain = 4 * p.solver.lightest * ((p.thousandths + 999) / 1000)
	return setting
}

func (p *weightedProblem) Successors(n textbook.Node, into []textbook.Edge) []textbook.Edge {
	for moves := p.moves[p.around[n]]; moves != 0; moves &= moves - 1 {
		d := bits.TrailingZeros8(moves) & 7
		into = append(into, textbook.Edge{To: n + p.layout.Offset[d], Cost: p.solver.chargedCost(n, d)})
	}
	return into
}

// Predecessors are the same cells as the successors, but under [ChargeEnter] the way back has another cost.
func (p *weightedProblem) Predecessors(n textbook.Node, into []textbook.Edge) []textbook.Edge {
	for moves := p.moves[p.around[n]]; moves != 0; moves &= moves - 1 {
		d := bits.TrailingZeros8(moves) & 7
		before := n + p.layout.Offset[d]
		into = append(into, textbook.Edge{To: before, Cost: p.solver.chargedCost(before, plane.Opposite(d))})
	}
	return into
}

func (p *weightedProblem) Estimate(n textbook.Node) int64 {
	if p.formula != nil {
		perCost := p.unit * float64(p.thousandths) / 1000
		value := min(p.formula(p.layout.Point(n)), maxEstimate)
		return roundEstimate(min(value*perCost, tree.MaxCost/2)) // which leaves room to add g
	}
	here := p.layout.Point(n)
	lowest := p.between(here, p.query.To)
	for _, goal := range p.query.MoreGoals {
		lowest = min(lowest, p.between(here, goal))
	}
	return lowest
}

func (p *weightedProblem) EstimateFromStart(n textbook.Node) int64 {
	return p.between(p.layout.Point(n), p.query.From)
}

func (p *weightedProblem) between(a, b search.Point) int64 {
	if p.heuristic > Octile {
		return 4 * p.heuristic.estimate(a, b) * p.thousandths / 1000 * p.solver.lightest
	}
	return p.rates.over(b.X-a.X, b.Y-a.Y)
}
