package grid

import (
	"cmp"
	"math/bits"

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
}

// Problem poses a query for the algorithms of package textbook. Of the options it takes the
// heuristic, which it scales by the lowest cell weight, and it checks the weight.
func (s *WeightedSolver) Problem(q search.Query, o AStarOptions) (textbook.Reversible, error) {
	err := cmp.Or(q.Check(s.m), s.checkEstimates(o.Weight))
	if err != nil {
		return nil, err
	}
	p := &weightedProblem{cellProblem: s.newCellProblem(q), solver: s, heuristic: o.Heuristic}
	p.Inflate(1000)
	return p, nil
}

// Inflate implements [textbook.Inflatable].
func (p *weightedProblem) Inflate(thousandths int64) {
	p.thousandths = thousandths
	p.rates = p.solver.inflated(thousandths)
}

func (p *weightedProblem) Setting() textbook.Setting { return p.setting(p.solver.step()) }

func (p *weightedProblem) Successors(n textbook.Node, into []textbook.Edge) []textbook.Edge {
	for moves := p.moves[p.around[n]]; moves != 0; moves &= moves - 1 {
		d := bits.TrailingZeros8(moves) & 7
		into = append(into, textbook.Edge{To: n + p.layout.Offset[d], Cost: p.solver.moveCost(n, d)})
	}
	return into
}

// Predecessors are the successors, since every move can be undone at the same cost.
func (p *weightedProblem) Predecessors(n textbook.Node, into []textbook.Edge) []textbook.Edge {
	return p.Successors(n, into)
}

func (p *weightedProblem) Estimate(n textbook.Node) int64 {
	return p.between(p.layout.Point(n), p.query.To)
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
