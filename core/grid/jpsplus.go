package grid

import (
	"math/bits"

	"switchback/core/internal/plane"
	"switchback/core/search"
)

// JPSPlus is JPS+ with intermediate pruning (Harabor and Grastien, 2014). It looks each jump
// up in a table, where [Solver.JPS] scans for it. Nor does it open the cells at which a sweep
// only branches: the jump points along those branches become children of the expanded cell.
//
// The path is optimal under every set of rules, and is returned cell by cell. The first call
// makes the table, unless [Solver.PrepareJPSPlus] has.
func (s *Solver) JPSPlus(q search.Query) (search.Search, error) {
	if _, err := s.PrepareJPSPlus(nil); err != nil {
		return nil, err
	}
	j := &jpsPlus{Solver: s, goal: q.To, h: s.rules.naturalRates()}
	plus, err := s.bestFirst(q, ranking{jumpStep, j.h.over(q.To.X-q.From.X, q.To.Y-q.From.Y), 1}, j.expand)
	if err != nil {
		return nil, err
	}
	return unpacked{plus, s.rules}, nil
}

type jpsPlus struct {
	*Solver
	goal search.Point
	h    octileRates // with no weights, also the cost of two legs
}

// offset is the way from a cell to one of its successors.
type offset struct{ dx, dy int32 }

func (j *jpsPlus) expand(cell int) {
	t, width := &j.forward, j.layout.Width
	p, from, gHere := j.layout.Point(cell), j.layout.Point(t.Parent(cell)), t.G(cell)
	directions := j.moves[j.around[cell]]
	if p != from {
		directions &= j.pruning.successors(j.rules.lastLeg(p.X-from.X, p.Y-from.Y), j.around[cell])
	}
	toGoalX, toGoalY := j.goal.X-p.X, j.goal.Y-p.Y
	for _, o := range j.successors(cell, directions, toGoalX, toGoalY) {
		dx, dy := int(o.dx), int(o.dy)
		if next, g := cell+dy*width+dx, gHere+j.h.over(dx, dy); t.Improves(next, g) == 1 {
			t.Open(next, cell, g, g+j.h.over(toGoalX-dx, toGoalY-dy))
		}
	}
}

// successors writes every candidate down, and counts it only if its jump is positive: which are
// is hard for a processor to guess.
func (j *jpsPlus) successors(cell int, directions uint8, toGoalX, toGoalY int) []offset {
	table, found, count := j.jumpTable, j.offsets, 0
	note := func(jump, dx, dy int) {
		found[count] = offset{int32(dx), int32(dy)}
		count -= -jump >> 63
	}
	var clear [8]int // how far each direction goes without a wall or a forced turn
	for ; directions != 0; directions &= directions - 1 {
		d := bits.TrailingZeros8(directions) & 7
		stepX, stepY, steps, jump := plane.DX[d], plane.DY[d], 0, int(table[cell][d])
		for j.pruning.natural[d] != 1<<d && jump > 0 {
			at := cell + (steps+jump)*j.layout.Offset[d]
			if j.pruning.forced[d][j.around[at]] != 0 {
				break
			}
			steps += jump
			a, b := j.pruning.branches[d][0]&7, j.pruning.branches[d][1]&7
			alongA, alongB := int(table[at][a]), int(table[at][b])
			note(alongA, steps*stepX+alongA*plane.DX[a], steps*stepY+alongA*plane.DY[a])
			note(alongB, steps*stepX+alongB*plane.DX[b], steps*stepY+alongB*plane.DY[b])
			jump = int(table[at][d])
		}
		note(jump, (steps+jump)*stepX, (steps+jump)*stepY)
		clear[d] = steps + max(jump, -jump)
	}
	// The table knows no goal, so the two legs to it are tried apart.
	if d, steps := j.rules.firstLeg(toGoalX, toGoalY); steps <= clear[d&7] {
		restX, restY := toGoalX-steps*plane.DX[d&7], toGoalY-steps*plane.DY[d&7]
		if plane.Abs(restX+restY) <= plane.Abs(int(table[cell+steps*j.layout.Offset[d&7]][plane.Toward(restX, restY)&7])) {
			note(1, toGoalX, toGoalY)
		}
	}
	return found[:count]
}
