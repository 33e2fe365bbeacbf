package grid

import (
	"math/bits"
	"slices"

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
	t, table, width, h := &s.Forward, s.jumpTable, s.layout.Width, s.rules.naturalRates()
	moreGoals := q.MoreGoals
	plus, err := s.bestFirst(q, ranking{step: jumpStep, first: h.toNearest(q.From, q)}, func(cell int) {
		p, from, gHere := s.layout.Point(cell), s.layout.Point(t.Parent(cell)), t.G(cell)
		directions := s.moves[s.around[cell]]
		if p != from {
			directions &= s.pruning.successors(s.rules.lastLeg(p.X-from.X, p.Y-from.Y), s.around[cell])
		}
		toGoalX, toGoalY := q.To.X-p.X, q.To.Y-p.Y
		ways := table.successors(cell, directions, toGoalX, toGoalY)
		for _, goal := range moreGoals { // a way that comes again improves nothing
			ways = slices.Clone(ways) // the table is about to use its memory again
			ways = append(ways, table.successors(cell, directions, goal.X-p.X, goal.Y-p.Y)...)
		}
		for _, way := range ways {
			dx, dy := way.split()
			// Without weights, h is also what two legs cost.
			if next, g := cell+dy*width+dx, gHere+h.over(dx, dy); t.Improves(next, g) == 1 {
				rest := h.over(toGoalX-dx, toGoalY-dy)
				for _, goal := range moreGoals {
					rest = min(rest, h.over(goal.X-p.X-dx, goal.Y-p.Y-dy))
				}
				t.Open(next, cell, g, g+rest)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return unpacked{plus, s.rules, q.Room}, nil
}

// A way is dx + dy<<16, so that one multiplication takes it any number of steps.
type way int32

var stepWay = [8]way{1, 1 << 16, -1, -1 << 16, 1 + 1<<16, -1 + 1<<16, -1 - 1<<16, 1 - 1<<16}

func (w way) split() (dx, dy int) { return int(int16(w)), int(w+1<<15) >> 16 }

// successors returns the ways from cell to the jump points in these directions. It writes down
// every candidate, and counts one only if its jump is positive: a processor cannot guess which are.
func (j *jumpTable) successors(cell int, directions uint8, toGoalX, toGoalY int) []way {
	s, table, found, count := j.solver, j.cells, j.found, 0
	note := func(jump int, w way) {
		found[count] = w
		count -= -jump >> 63
	}
	toGoal, stepsToTurn := s.rules.firstLeg(toGoalX, toGoalY)
	clearance := 0 // the steps towards the goal before a wall or a forced turn
	for ; directions != 0; directions &= directions - 1 {
		d := bits.TrailingZeros8(directions) & 7
		steps, jump := 0, int(table[cell][d])
		if a, b := s.pruning.branches[d][0]&7, s.pruning.branches[d][1]&7; j.sweeps>>d&1 == 1 {
			for jump > 0 {
				at := cell + (steps+jump)*s.layout.Offset[d]
				if s.rules.Corners != AvoidCorners && s.pruning.forced[d][s.around[at]] != 0 {
					break
				}
				steps += jump
				there, sweep := &table[at], way(steps)*stepWay[d]
				note(int(there[a]), sweep+way(there[a])*stepWay[a])
				note(int(there[b]), sweep+way(there[b])*stepWay[b])
				jump = int(there[d])
			}
		}
		note(jump, way(steps+jump)*stepWay[d])
		if reach := steps + max(jump, -jump); d == toGoal {
			clearance = reach
		}
	}
	// The table knows no goal, so the two legs to it are tried apart.
	if d := toGoal & 7; stepsToTurn <= clearance {
		restX, restY := toGoalX-stepsToTurn*plane.DX[d], toGoalY-stepsToTurn*plane.DY[d]
		if plane.Abs(restX+restY) <= plane.Abs(int(table[cell+stepsToTurn*s.layout.Offset[d]][plane.Toward(restX, restY)&7])) {
			note(1, way(toGoalX+toGoalY<<16))
		}
	}
	return found[:count]
}

// JPSPlusScript is the pseudocode of [JPSPlus].
func JPSPlusScript() search.Script {
	return search.Script{Ranking: search.LowestF, Successor: "jump point", Lines: []search.Line{
		{Text: "open ← the start, with g = 0", Does: search.Start},
		{Text: "while open is not empty:"},
		{Indent: 1, Text: "n ← take from open the lowest f = g + h", Does: search.Expand},
		{Indent: 1, Text: "if n is the goal, return its path", Does: search.Succeed},
		{Indent: 1, Text: "for each jump point m that the table gives for n:"},
		{Indent: 2, Text: "if m is new, open it with parent n", Does: search.Open},
		{Indent: 2, Text: "if m is open and the way through n is cheaper, update it", Does: search.Improve},
		{Text: "return no path", Does: search.Fail},
	}}
}
