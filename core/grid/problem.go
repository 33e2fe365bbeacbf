package grid

import (
	"math/bits"
	"slices"

	"switchback/core/search"
	"switchback/core/textbook"
)

// cellProblem is the part of a [textbook.Reversible] that plain and weighted grids share. Its
// nodes are the cells.
type cellProblem struct {
	*board
	query       search.Query
	start, goal int
	moreGoals   []int
}

func (b *board) newCellProblem(q search.Query) cellProblem {
	return cellProblem{board: b, query: q, start: b.layout.Cell(q.From), goal: b.layout.Cell(q.To), moreGoals: b.layout.CellsOf(q.MoreGoals)}
}

func (p *cellProblem) Start() textbook.Node { return p.start }
func (p *cellProblem) IsGoal(n textbook.Node) bool {
	return n == p.goal || slices.Contains(p.moreGoals, n)
}
func (p *cellProblem) Goals() []textbook.Node             { return append([]textbook.Node{p.goal}, p.moreGoals...) }
func (p *cellProblem) Point(n textbook.Node) search.Point { return p.layout.Point(n) }

// setting takes the cost of a usual move.
func (p *cellProblem) setting(step int64) textbook.Setting {
	return textbook.Setting{Nodes: p.layout.Cells(), Unit: p.unit, Step: step, Trace: p.query.Trace, Memory: &p.Memory}
}

// problem is a query on a grid without weights.
type problem struct {
	cellProblem
	heuristic Heuristic
	formula   func(search.Point) int64 // if not nil, in place of the heuristic
}

// Problem poses a query for the algorithms of package textbook. Of the options it takes the
// heuristic or the formula; the rest are the algorithm's.
func (s *Solver) Problem(q search.Query, o AStarOptions) (textbook.Reversible, error) {
	err := q.Check(s.m)
	if err != nil {
		return nil, err
	}
	p := &problem{cellProblem: s.newCellProblem(q), heuristic: o.Heuristic.under(s.rules)}
	if o.Formula == "" {
		return p, nil
	}
	p.formula, err = o.Formula.toward(q.Goals()...)
	if err != nil {
		return nil, err
	}
	p.formula = remembered(p.formula, &s.layout)
	return p, nil
}

func (p *problem) Setting() textbook.Setting { return p.setting(straightCost) }

func (p *problem) Successors(n textbook.Node, into []textbook.Edge) []textbook.Edge {
	for moves := p.moves[p.around[n]]; moves != 0; moves &= moves - 1 {
		d := bits.TrailingZeros8(moves) & 7
		into = append(into, textbook.Edge{To: n + p.layout.Offset[d], Cost: moveCost[d]})
	}
	return into
}

// Predecessors are the successors, since every move can be undone at the same cost.
func (p *problem) Predecessors(n textbook.Node, into []textbook.Edge) []textbook.Edge {
	return p.Successors(n, into)
}

func (p *problem) Estimate(n textbook.Node) int64 {
	if p.formula != nil {
		return p.formula(p.layout.Point(n))
	}
	return p.heuristic.toNearest(p.layout.Point(n), &p.query)
}

func (p *problem) EstimateFromStart(n textbook.Node) int64 {
	return p.heuristic.estimate(p.layout.Point(n), p.query.From)
}
