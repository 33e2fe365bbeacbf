package terrain

import (
	"math/bits"
	"slices"

	"switchback/core/internal/plane"
	"switchback/core/search"
	"switchback/core/textbook"
)

// Measure is what a move costs.
type Measure uint8

const (
	// ByTime costs a move its traversal time. Its estimate is the straight line at top speed.
	ByTime Measure = iota
	// ByDistance costs a move its length. Its estimate is the straight line.
	ByDistance
)

// problem is a query on terrain. Its nodes are the cells.
type problem struct {
	*Solver
	query search.Query
	goals []textbook.Node
	model costModel
}

// Problem poses a query for the algorithms of package textbook. Its estimates are consistent.
func (s *Solver) Problem(q search.Query, measure Measure) (textbook.Reversible, error) {
	err := q.Check(s.m)
	if err != nil {
		return nil, err
	}
	return &problem{Solver: s, query: q, goals: s.layout.CellsOf(q.Goals()), model: costModel{timed: measure == ByTime}}, nil
}

func (p *problem) Start() textbook.Node               { return p.layout.Cell(p.query.From) }
func (p *problem) IsGoal(n textbook.Node) bool        { return slices.Contains(p.goals, n) }
func (p *problem) Goals() []textbook.Node             { return p.goals }
func (p *problem) Point(n textbook.Node) search.Point { return p.layout.Point(n) }

func (p *problem) Estimate(n textbook.Node) int64 {
	lowest := p.between(n, p.query.To)
	for _, goal := range p.query.MoreGoals {
		lowest = min(lowest, p.between(n, goal))
	}
	return lowest
}

func (p *problem) EstimateFromStart(n textbook.Node) int64 { return p.between(n, p.query.From) }

func (p *problem) between(cell int, end search.Point) int64 {
	if p.model.timed {
		return p.leastTime(end, cell)
	}
	return p.distanceTo(end, cell)
}

func (p *problem) Setting() textbook.Setting {
	return textbook.Setting{Nodes: p.layout.Cells(), Unit: tick, Step: tick / 2, Trace: p.query.Trace, Memory: &p.memory}
}

func (p *problem) Successors(n textbook.Node, into []textbook.Edge) []textbook.Edge {
	columns := p.m.Columns
	for moves := p.moves[n]; moves != 0; moves &= moves - 1 {
		d := bits.TrailingZeros8(moves) & 7
		next := n + p.layout.Offset[d]
		into = append(into, textbook.Edge{To: next, Cost: p.model.edge(columns[n], columns[next], d)})
	}
	return into
}

// Predecessors differ from successors: a slope is slower up than down, and may be too steep to climb.
func (p *problem) Predecessors(n textbook.Node, into []textbook.Edge) []textbook.Edge {
	columns, here := p.m.Columns, p.layout.Point(n)
	for d := range 8 {
		before, back := n+p.layout.Offset[d], plane.Opposite(d)
		passable := p.m.Passable(search.Point{X: here.X + plane.DX[d], Y: here.Y + plane.DY[d]})
		if passable && p.moves[before]&(1<<back) != 0 {
			into = append(into, textbook.Edge{To: before, Cost: p.model.edge(columns[before], columns[n], back)})
		}
	}
	return into
}
