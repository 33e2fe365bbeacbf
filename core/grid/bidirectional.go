package grid

import (
	"cmp"
	"math/bits"
	"slices"

	"switchback/core/internal/tree"
	"switchback/core/search"
)

// Bidirectional runs A* from both ends in turn, each side guided by half the
// difference of the estimates to the two ends (Ikeda et al., 1994). The frontiers may
// first meet on a dearer route, so it goes on until no cheaper one can exist. The path
// is optimal if the heuristic is consistent; with [Zero] it is two-way Dijkstra.
func (s *Solver) Bidirectional(q search.Query, heuristic Heuristic) (search.Search, error) {
	if err := q.Check(s.m); err != nil {
		return nil, err
	}
	cost := func(_, d int) int64 { return moveCost[d] }
	return s.bidirectional(q, straightCost, cost, heuristic.under(s.rules).estimate), nil
}

// Bidirectional is [Solver.Bidirectional] with the weighted map's own heuristic. The path is optimal.
func (s *WeightedSolver) Bidirectional(q search.Query) (search.Search, error) {
	if err := cmp.Or(q.Check(s.m), s.checkEstimates(1)); err != nil {
		return nil, err
	}
	return s.bidirectional(q, s.step(), s.moveCost, s.estimate), nil
}

// bidirectional needs moves that cost the same both ways.
func (s *board) bidirectional(q search.Query, step int64, cost func(cell, d int) int64, h func(from, to search.Point) int64) search.Search {
	b := &bidirectional{board: s, moveCost: cost, h: h, cost: tree.Unreached, sides: [2]side{
		{tree: &s.forward, from: q.From, to: q.To},
		{tree: &s.backward, from: q.To, to: q.From},
	}}
	s.forward.Reset(&s.layout, q.Trace, 2*step)
	s.backward.Reset(&s.layout, q.Trace, 2*step)
	for turn, side := range b.sides {
		side.tree.Units = tree.Units{PerCost: s.unit, PerPriority: 2 * s.unit, Backward: turn == 1}
		root := s.layout.Cell(side.from)
		b.open(turn, root, root, 0)
	}
	return b
}

type side struct {
	tree     *tree.Tree
	from, to search.Point
}

type bidirectional struct {
	*board
	moveCost func(cell, d int) int64
	h        func(from, to search.Point) int64
	sides    [2]side
	turn     int
	cost     int64 // of the best path so far, which passes through meeting
	meeting  int
	done     bool
}

func (b *bidirectional) open(turn, cell, parent int, g int64) {
	side, p := b.sides[turn], b.layout.Point(cell)
	// Priorities are doubled so that the halves stay whole.
	side.tree.Open(cell, parent, g, 2*g+b.h(p, side.to)-b.h(p, side.from))
	if rest := b.sides[1-turn].tree.G(cell); rest != tree.Unreached && g <= tree.MaxCost && g+rest < b.cost {
		b.cost, b.meeting = g+rest, cell
	}
}

func (b *bidirectional) Step(budget int) bool {
	for ; budget > 0 && !b.done; budget-- {
		t := b.sides[b.turn].tree
		cell, _ := t.Expand()
		for moves := b.moves[b.around[cell]]; moves != 0; moves &= moves - 1 {
			d := bits.TrailingZeros8(moves) & 7
			if next, g := cell+b.layout.Offset[d], t.G(cell)+b.moveCost(cell, d); g < t.G(next) && !t.Closed(next) {
				b.open(b.turn, next, cell, g)
			}
		}
		b.turn = 1 - b.turn
		forward, forwardOpen := b.sides[0].tree.Best()
		backward, backwardOpen := b.sides[1].tree.Best()
		b.done = !forwardOpen || !backwardOpen || b.cost != tree.Unreached && forward-b.cost >= b.cost-backward
	}
	return b.done
}

func (b *bidirectional) Result() search.Result {
	forward, backward := b.sides[0].tree, b.sides[1].tree
	result, other := forward.Counts(), backward.Counts()
	result.Expanded += other.Expanded
	result.Generated += other.Generated
	// Each side's limit hides only paths that cost more than it.
	if result.TooDear = (result.TooDear || other.TooDear) && b.cost > tree.MaxCost; b.done && b.cost != tree.Unreached && !result.TooDear {
		rest := backward.PathTo(b.meeting)
		slices.Reverse(rest)
		result.Found, result.Path = true, append(forward.PathTo(b.meeting), rest[1:]...)
	}
	return result
}
